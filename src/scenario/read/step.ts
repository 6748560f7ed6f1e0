import * as z from "zod/mini";
import { LIMITS } from "../limits.ts";
import { listed } from "../problem.ts";
import { ACTION_FIELDS, ACTION_KEYS, ACTION_VERBS, type Action, actionOf, verbOf } from "./action.ts";
import { type Check, check } from "./check.ts";
import { type Attack, type Block, DECLARATION_FIELDS } from "./declaration.ts";
import { fields, flag, hinted, integer, list, name, readFlag, readInteger, refined, scalar } from "./fields.ts";
import { type Moment, moment } from "./terms.ts";

interface Attempted {
  readonly by?: string;
  readonly attempt: boolean;
}

export type Deed =
  /** `respond` is the name that must be on the stack, or whether to act without waiting for it to empty. */
  | { readonly kind: "act"; readonly action: Action; readonly respond: boolean | string; readonly attempt: boolean }
  | ({ readonly kind: "effect"; readonly text: string; readonly respond: boolean | string } & Attempted &
      Pick<Action, "targets" | "x" | "modes">)
  | ({ readonly kind: "attack"; readonly attacks: readonly Attack[] } & Attempted)
  | ({ readonly kind: "block"; readonly blocks: readonly Block[] } & Attempted)
  | { readonly kind: "concede"; readonly player: string }
  | { readonly kind: "resolve"; readonly count: number | "all" }
  | { readonly kind: "expect"; readonly checks: readonly Check[] }
  | { readonly kind: "repeat"; readonly times: number; readonly steps: readonly ScenarioStep[] }
  | { readonly kind: "wait" };

export type ScenarioStep = Deed & { readonly at?: Moment };

const resolve = scalar('"all" or a number', (word): number | "all" | undefined => {
  const count = readInteger(word);
  if (count !== undefined) return count >= 0 ? count : undefined;
  return word.toLowerCase() === "all" ? "all" : undefined;
});

hinted(resolve, { anyOf: [{ const: "all" }, { type: "integer", minimum: 0 }] });

const TIMED = ["respond", "attempt"];
const KEYS = {
  cast: [...ACTION_KEYS.cast, ...TIMED],
  play: [...ACTION_KEYS.play, ...TIMED],
  activate: [...ACTION_KEYS.activate, ...TIMED],
  effect: ["by", "targets", "x", "modes", ...TIMED],
  attack: ["by", "attempt"],
  block: ["by", "attempt"],
  concede: [],
  resolve: [],
  expect: [],
  repeat: ["steps"],
};
const VERBS = [...ACTION_VERBS, "effect", "attack", "block", "concede", "resolve", "expect", "repeat"] as const;

export const steps: z.ZodMiniType<readonly ScenarioStep[]> = z.lazy(() => list("steps", step));

const written = fields('a step such as "cast: NAME" or "resolve: all"', {
  at: moment,
  ...ACTION_FIELDS,
  respond: scalar("true or a name", (word) => readFlag(word) ?? (word || undefined)),
  attempt: flag,
  effect: scalar('instructions such as "Destroy target creature."', (words) => words || undefined),
  ...DECLARATION_FIELDS,
  concede: name,
  resolve,
  expect: list("checks", check),
  repeat: integer(0, LIMITS.steps),
  steps,
});

const step: z.ZodMiniType<ScenarioStep> = refined(written, ({ at, ...map }, reject): ScenarioStep => {
  verbOf(map, KEYS, VERBS, reject);
  const { by, attempt = false, respond = false } = map;
  const action = actionOf(map);
  if (action) return { at, kind: "act", action, respond, attempt };
  if (map.effect) {
    const text = /[.)"”]$/.test(map.effect) ? map.effect : `${map.effect}.`;
    return { at, kind: "effect", text, by, targets: map.targets, x: map.x, modes: map.modes, respond, attempt };
  }
  if (map.attack) return { at, kind: "attack", attacks: map.attack, by, attempt };
  if (map.block) return { at, kind: "block", blocks: map.block, by, attempt };
  if (map.concede) return { at, kind: "concede", player: map.concede };
  if (map.resolve !== undefined) return { at, kind: "resolve", count: map.resolve };
  if (map.expect) return { at, kind: "expect", checks: map.expect };
  if (map.repeat !== undefined) {
    if (!map.steps) return reject('"repeat" needs the "steps" that are to be repeated.');
    return { at, kind: "repeat", times: map.repeat, steps: map.steps };
  }
  if (at || Object.keys(map).length > 0) return { at, kind: "wait" };
  return reject(`This step is empty. Give it one of ${listed(["at", ...VERBS], "or")}.`);
});

/** How many steps there are with each `repeat` written out. */
export function stepCount(list: readonly ScenarioStep[]): number {
  const size = (step: ScenarioStep): number => (step.kind === "repeat" ? step.times * (stepCount(step.steps) || 1) : 1);
  return list.reduce((total, step) => total + size(step), 0);
}

export function textOfEffects(list: readonly ScenarioStep[]): string {
  return list
    .map((step) => (step.kind === "repeat" ? textOfEffects(step.steps) : step.kind === "effect" ? step.text : ""))
    .join("");
}
