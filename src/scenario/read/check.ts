import * as z from "zod/mini";
import { type ManaType, ZONES, type Zone } from "../../ir/terms.ts";
import { quoted } from "../problem.ts";
import { ACTION_FIELDS, ACTION_KEYS, ACTION_VERBS, type Action, actionOf, verbOf } from "./action.ts";
import { DECLARATION_FIELDS } from "./declaration.ts";
import { expecting, fields, flag, integer, list, name, oneOf, refined, scalar, table } from "./fields.ts";
import { answers, type Choice } from "./player.ts";
import type { ScenarioStep } from "./step.ts";
import { counters, mana, manaType, moment, readManaType } from "./terms.ts";

type Counters = Readonly<Record<string, number>>;

export interface ObjectCheck {
  readonly about: "objects";
  readonly card?: string;
  readonly zone: Zone;
  readonly player?: string;
  readonly pt?: string;
  readonly tapped?: boolean;
  readonly damage?: number;
  readonly counters?: Counters;
  readonly attachedTo?: string;
  readonly has?: readonly string[];
  readonly lacks?: readonly string[];
  readonly is?: readonly string[];
  readonly isNot?: readonly string[];
  readonly couldProduce?: readonly ManaType[];
  readonly count?: number;
}

/** How much mana of some types a pool holds. A check of the whole pool lists every type. */
export interface PoolCheck {
  readonly amounts: ReadonlyMap<ManaType, number>;
  readonly whole: boolean;
}

export interface PlayerCheck {
  readonly about: "player";
  readonly player: string;
  readonly life?: number;
  readonly counters?: Counters;
  readonly mana?: PoolCheck;
  readonly lost?: boolean;
  readonly won?: boolean;
}

export interface ActionCheck {
  readonly about: "action";
  readonly action: Action;
  readonly possible: boolean;
}

export interface CitationCheck {
  readonly about: "citation";
  readonly rules: readonly string[];
}

export interface DeclarationCheck {
  readonly about: "declaration";
  readonly step: Extract<ScenarioStep, { kind: "attack" | "block" }>;
  readonly possible: boolean;
}

export interface AnswerCheck {
  readonly about: "answer";
  /** More than one for a question that takes several names or modes. */
  readonly answers: readonly Choice[];
  readonly by?: string;
  readonly possible: boolean;
}

export interface GameCheck {
  readonly about: "game";
  readonly draw?: boolean;
  readonly active?: string;
  readonly turn?: number;
  readonly priority?: string;
}

export interface TriggeredCheck {
  readonly about: "triggered";
  readonly source: string;
  readonly ability?: string;
  readonly player?: string;
  readonly count?: number;
}

export interface RevealedCheck {
  readonly about: "revealed";
  readonly card: string;
  readonly player?: string;
  readonly count?: number;
}

export type Check =
  | ObjectCheck
  | PlayerCheck
  | ActionCheck
  | DeclarationCheck
  | AnswerCheck
  | GameCheck
  | TriggeredCheck
  | RevealedCheck
  | CitationCheck;

/** What stands under `can` or `cannot`. */
type Tried = Omit<ActionCheck, "possible"> | Omit<DeclarationCheck, "possible"> | Omit<AnswerCheck, "possible">;

const pt = scalar("power and toughness such as 4/4", (written) => {
  const [, power, toughness] = /^([+-]?\d+) *\/ *([+-]?\d+)$/.exec(written.replaceAll("−", "-")) ?? [];
  return power && toughness ? `${Number(power)}/${Number(toughness)}` : undefined;
});

const wholePool = refined(mana, (types): PoolCheck => {
  return { whole: true, amounts: new Map(types.map((type) => [type, types.filter((t) => t === type).length])) };
});

const partOfPool = refined(table("amounts of mana", integer(0)), (written, reject): PoolCheck => {
  const amounts = new Map<ManaType, number>();
  for (const [key, amount] of Object.entries(written)) {
    const type = readManaType(key);
    if (!type) return reject(`${quoted(key)} is not a type of mana. Use W, U, B, R, G or C.`, key);
    amounts.set(type, amount);
  }
  return amounts.size > 0 ? { whole: false, amounts } : reject('This checks no mana. For an empty pool, write "".');
});

const ruleNumber = scalar("a rule number such as 702.105a", (written) => {
  return /^(?:CR |rule )?(\d{3}(?:\.\d+[a-z]{0,2})?)\.?$/i.exec(written)?.[1]?.toLowerCase();
});

const TRIED_KEYS = { ...ACTION_KEYS, attack: ["by", "at"], block: ["by", "at"], answer: ["by"] };
const TRIED_FIELDS = { ...ACTION_FIELDS, ...DECLARATION_FIELDS, at: moment, answer: answers, respond: flag };

const tried = refined(fields("something to try, such as {cast: Shock}", TRIED_FIELDS), (map, reject): Tried => {
  // Whether it could be done with priority now is the same question with `respond` as without.
  const { respond: _, ...rest } = map;
  verbOf(rest, TRIED_KEYS, [...ACTION_VERBS, "attack", "block", "answer"], reject);
  const { attack: attacks, block: blocks, answer, by, at } = map;
  if (attacks) return { about: "declaration", step: { kind: "attack", attacks, by, at, attempt: false } };
  if (blocks) return { about: "declaration", step: { kind: "block", blocks, by, at, attempt: false } };
  if (answer?.length) return { about: "answer", answers: answer, by };
  return { about: "action", action: actionOf(rest) ?? reject("Say what is to be tried, as in {cast: Shock}.") };
});

const words = list("words", name);
const OBJECT_FIELDS = {
  card: name,
  zone: oneOf("a zone", [...ZONES.filter((zone) => zone !== "outside"), "sideboard"]),
  pt,
  tapped: flag,
  damage: integer(0),
  attachedTo: name,
  has: words,
  lacks: words,
  is: words,
  isNot: words,
  couldProduce: list("types of mana", manaType),
  count: integer(0),
};
const PLAYER_FIELDS = {
  life: integer(),
  mana: z.union([wholePool, partOfPool], expecting('mana such as "{G}{G}" or {G: 2}')),
  lost: flag,
  won: flag,
};
const GAME_FIELDS = { draw: flag, active: name, turn: integer(1), priority: name };
/** The keys that settle what a check is about, each with the others that it takes. */
const COMPANIONS: Readonly<Record<string, readonly string[]>> = {
  can: [],
  cannot: [],
  cites: [],
  triggered: ["ability", "player", "count"],
  revealed: ["player", "count"],
  ...Object.fromEntries(Object.keys(GAME_FIELDS).map((key) => [key, Object.keys(GAME_FIELDS)])),
};
const written = fields("a check", {
  ...OBJECT_FIELDS,
  player: name,
  counters,
  ...PLAYER_FIELDS,
  ...GAME_FIELDS,
  triggered: name,
  ability: name,
  revealed: name,
  can: tried,
  cannot: tried,
  cites: list("rule numbers", ruleNumber),
});

export const check: z.ZodMiniType<Check> = refined(written, (map, reject): Check => {
  const keys = Object.keys(map);
  const alone = keys.find((key) => key in COMPANIONS);
  const beside = alone && keys.find((key) => key !== alone && !COMPANIONS[alone]?.includes(key));
  if (alone && beside) return reject(`"${beside}" cannot stand beside "${alone}". Make them two checks.`, beside);
  if (map.can) return { ...map.can, possible: true };
  if (map.cannot) return { ...map.cannot, possible: false };
  const { ability, player, count } = map;
  if (map.triggered) return { about: "triggered", source: map.triggered, ability, player, count };
  if (ability) return reject('"ability" goes with "triggered".', "ability");
  if (map.revealed) return { about: "revealed", card: map.revealed, player, count };
  if (alone && alone in GAME_FIELDS) return { ...map, about: "game" };
  if (map.cites) return map.cites.length > 0 ? { about: "citation", rules: map.cites } : reject("Give a rule number.");
  if (map.card !== undefined || map.zone !== undefined) {
    const stray = keys.find((key) => key in PLAYER_FIELDS);
    if (stray) return reject(`"${stray}" is about a player, and this check is about objects. Make it two.`, stray);
    return { ...map, about: "objects", zone: map.zone === "sideboard" ? "outside" : (map.zone ?? "battlefield") };
  }
  const stray = keys.find((key) => key in OBJECT_FIELDS);
  if (stray) return reject(`"${stray}" is about objects. Say which, with "card" or "zone".`, stray);
  if (map.player === undefined) return reject('Say what this check is about, with "card", "zone" or "player".');
  if (keys.length === 1) return reject('This checks nothing. Add "life", "counters", "mana", "lost" or "won".');
  return { ...map, about: "player", player: map.player };
});
