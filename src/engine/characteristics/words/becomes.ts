import type { Modification } from "../../../ir/static.ts";
import { COLOR_NAMES } from "../../../ir/terms.ts";
import type { Context } from "../../context.ts";
import { flatMap } from "../../lists.ts";
import { amountOf } from "../evaluate/amount.ts";
import { listed } from "./names.ts";

/** The words of a change that can stand in "becomes a 4/4 red Dragon creature", each with its place there. */
function wordsOf(ctx: Context, change: Modification): (readonly [place: number, word: string])[] {
  if (change.kind === "setPowerToughness" && change.power !== undefined && change.toughness !== undefined) {
    return [[1, `${amountOf(ctx, change.power)}/${amountOf(ctx, change.toughness)}`]];
  }
  if (change.kind === "setColors") {
    return [[2, change.colors.length === 0 ? "colorless" : listed(change.colors.map((color) => COLOR_NAMES[color]))]];
  }
  if (change.kind !== "addTypes" && change.kind !== "setCardTypes" && change.kind !== "setSubtypes") return [];
  return [
    ...("supertypes" in change ? (change.supertypes ?? []) : []).map((word) => [0, word.toLowerCase()] as const),
    ...("subtypes" in change ? (change.subtypes ?? []) : []).map((word) => [3, word] as const),
    ...("types" in change ? (change.types ?? []) : []).map((word) => [4, word.toLowerCase()] as const),
  ];
}

/** One phrase for the changes that together give an object a new type, if there are such, and the other changes. */
export function becomesText(
  ctx: Context,
  changes: readonly Modification[],
): { text: string[]; rest: readonly Modification[] } {
  const words = flatMap(changes, (change) => wordsOf(ctx, change)).sort(([a], [b]) => a - b);
  if (!words.some(([place]) => place >= 3)) return { text: [], rest: changes };
  const noun = words.map(([, word]) => word).join(" ");
  const adds = changes.some((change) => change.kind === "addTypes" && (change.types ?? change.subtypes));
  return {
    text: [
      `becomes ${/^([aeio]|8|11\/|18\/)/i.test(noun) ? "an" : "a"} ${noun}${adds ? " in addition to its other types" : ""}`,
    ],
    rest: changes.filter((change) => wordsOf(ctx, change).length === 0),
  };
}
