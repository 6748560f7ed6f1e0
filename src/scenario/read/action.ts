import type * as z from "zod/mini";
import type { ManaType } from "../../ir/terms.ts";
import { listed } from "../problem.ts";
import { fields, integer, list, name, type Reject, refined } from "./fields.ts";
import { mana } from "./terms.ts";

export const ACTION_VERBS = ["cast", "play", "activate"] as const;

/** What a step or a `can` check says of how a player casts, plays or activates something. */
interface Details {
  readonly by?: string;
  readonly targets?: readonly string[];
  readonly x?: number;
  /** Counted from 1. */
  readonly modes?: readonly number[];
  readonly using?: string;
  readonly ability?: string;
  readonly mana?: readonly ManaType[];
  /** The sources of the mana abilities that are activated as its cost is paid. */
  readonly manaFrom?: readonly string[];
}

export interface Action extends Details {
  readonly verb: (typeof ACTION_VERBS)[number];
  readonly card: string;
}

export const ACTION_FIELDS = {
  cast: name,
  play: name,
  activate: name,
  by: name,
  targets: list("names", name),
  x: integer(0),
  modes: list("numbers", integer(1, 100)),
  using: name,
  ability: name,
  mana,
  manaFrom: list("names", name),
};

export const ACTION_KEYS = {
  cast: ["by", "targets", "x", "modes", "using", "manaFrom"],
  play: ["by"],
  activate: ["by", "ability", "targets", "x", "modes", "mana", "manaFrom"],
} as const;

/** The one verb that a map has, once its other keys are known to go with that verb. */
export function verbOf<T extends object, V extends keyof T & string>(
  map: T,
  keysByVerb: Readonly<Record<V, readonly string[]>>,
  verbs: readonly V[],
  reject: Reject,
): V | undefined {
  const [verb, second] = verbs.filter((key) => map[key] !== undefined);
  if (second) return reject(`"${verb}" and "${second}" are two steps. Start each with its own "- ".`, second);
  const allowed = verb ? [verb, ...keysByVerb[verb]] : [];
  const stray = Object.keys(map).find((key) => !allowed.includes(key));
  if (stray === undefined) return verb;
  const takers = listed(
    verbs.filter((other) => keysByVerb[other].includes(stray)),
    "or",
  );
  return reject(`"${stray}" goes with ${takers}, ${verb ? `not with ${verb}` : "and none is here"}.`, stray);
}

export function actionOf(map: Details & Partial<Record<Action["verb"], string>>): Action | undefined {
  const verb = ACTION_VERBS.find((key) => map[key] !== undefined);
  const card = verb && map[verb];
  if (!verb || !card) return undefined;
  const { by, targets, x, modes, using, ability, mana, manaFrom } = map;
  return { verb, card, by, targets, x, modes, using: using?.toLowerCase(), ability, mana, manaFrom };
}

/** One item of `stack`. */
export const stackItem: z.ZodMiniType<Action> = refined(
  fields("a cast or activation such as {cast: Shock, by: B}", ACTION_FIELDS),
  (map, reject) => {
    if (verbOf(map, ACTION_KEYS, ACTION_VERBS, reject) === "play")
      return reject("A land is never on the stack.", "play");
    return actionOf(map) ?? reject('Say what is on the stack, with "cast" or "activate".');
  },
);
