/** A devotion that is told is made up by one plain permanent, with the symbols that the named ones lack (700.5). */
import type { Color } from "../../ir/terms.ts";
import type { Placement } from "./draft.ts";

function symbolsOn({ printed, name, count, entry }: Placement, colors: readonly Color[]): number {
  const cost = (printed.card_faces?.find((face) => face.name === name) ?? printed.card_faces?.[0] ?? printed).mana_cost;
  const symbols = entry.faceDown || entry.gone ? [] : (cost?.match(/\{[^}]*\}/g) ?? []);
  return count * symbols.filter((symbol) => colors.some((color) => symbol.includes(color))).length;
}

/** It is worked out last, since permanents that the story names later count towards it. */
export function withDevotionMadeUp(placed: readonly Placement[]): Placement[] {
  return placed.flatMap((filler) => {
    const { devotion, player, printed } = filler;
    if (!devotion) return filler;
    const lacking = placed
      .filter((each) => each.zone === "battlefield" && each.player === player && !each.devotion)
      .reduce((left, each) => left - symbolsOn(each, devotion.colors), devotion.amount);
    return lacking > 0
      ? { ...filler, printed: { ...printed, mana_cost: `{${devotion.colors[0]}}`.repeat(lacking) } }
      : [];
  });
}
