/** The shapes of the game's own terms, wherever they stand in a scenario. */

import type * as z from "zod/mini";
import { boostOfCounter, COLOR_NAMES, COLORS, MANA_TYPES, type ManaType, STEPS, type Step } from "../../ir/terms.ts";
import { LIMITS } from "../limits.ts";
import { quoted } from "../problem.ts";
import { hinted, integer, type Reject, readWord, refined, scalar, table } from "./fields.ts";

export interface Moment {
  /** Absent for "this turn". */
  readonly turn?: number;
  readonly step: Step;
}

export const moment: z.ZodMiniType<Moment> = scalar('a moment such as "turn 3 end" or "main2"', (written, reject) => {
  if (/^\d+$/.test(written)) return reject(`A moment names a turn or a step. Did you mean "turn ${written}"?`);
  const [, digits, rest = written] = /^turn\s*(\d+)[\s,]*(.*)$/i.exec(written) ?? [];
  const step = digits && rest === "" ? "main1" : readWord(rest, STEPS, "a step of the turn", reject);
  if (digits === undefined) return { step };
  const turn = Number(digits);
  return turn >= 1 && turn <= LIMITS.turns ? { turn, step } : reject(`Turns run from 1 to ${LIMITS.turns}.`);
});

hinted(moment, { type: "string", examples: [...STEPS, "turn 2", "turn 2 upkeep"] });

export function momentText({ turn, step }: Moment): string {
  return turn === undefined ? step : `turn ${turn} ${step}`;
}

/** `G`, `{G}` or `green`. */
export function readManaType(written: string): ManaType | undefined {
  const word = written.toLowerCase().replace(/^\{(.)\}$/, "$1");
  if (/^colou?rless$/.test(word)) return "C";
  return MANA_TYPES.find((type) => type.toLowerCase() === word) ?? COLORS.find((color) => COLOR_NAMES[color] === word);
}

export const manaType: z.ZodMiniType<ManaType> = scalar("a type of mana (W, U, B, R, G or C)", readManaType);

function readMana(written: string, reject: Reject): readonly ManaType[] {
  const symbols = written.match(/\{[^{}]*\}|\S/g) ?? [];
  const types = symbols.map(readManaType);
  if (types.every((type) => type !== undefined)) return types;
  return reject(`${quoted(written)} is not mana. Write one of {W} {U} {B} {R} {G} {C} for each mana.`);
}

/** Mana itself, not a cost: "{G}{G}{C}". */
export const mana: z.ZodMiniType<readonly ManaType[]> = scalar('mana such as "{G}{G}"', readMana);

/** What a player starts with: the mana in their pool, or enough for any cost. */
export const startingMana: z.ZodMiniType<readonly ManaType[] | "enough"> = scalar(
  '"enough", or mana such as "{G}{G}"',
  (written, reject) =>
    written.toLowerCase() === "enough" ? "enough" : readMana(written, (why) => reject(`${why} Or write "enough".`)),
);

/** The engine's name for a kind of counter. */
function counterKind(written: string): string {
  return written
    .trim()
    .toLowerCase()
    .replace(/[−–]/g, "-")
    .replace(/ counters?$/, "");
}

export const counters: z.ZodMiniType<Readonly<Record<string, number>>> = refined(
  table("counters such as {+1/+1: 2}", integer(0)),
  (amounts, reject) => {
    const unsigned = Object.keys(amounts).find((kind) => /\d\//.test(kind) && !boostOfCounter(counterKind(kind)));
    if (unsigned) return reject(`${quoted(unsigned)} is no kind of counter. Give both signs, as in +1/+1.`, unsigned);
    return Object.fromEntries(Object.entries(amounts).map(([kind, amount]) => [counterKind(kind), amount]));
  },
);
