/** Cards that are not real, for a sort of card that players name without saying which. An answer states their text. */

import type { PrintedCard } from "../../cards/printed.ts";
import type { NamedCard } from "../meaning.ts";

const standIns = new WeakSet<PrintedCard>();

/** One that is a creature is a 1/1, and one that is no land costs {2}. */
export function standIn(
  sort: string,
  type_line: string,
  oracle_text: string,
  more: Partial<PrintedCard> = {},
): NamedCard {
  const name = `Plain ${sort}`;
  const size = type_line.includes("Creature") ? { power: "1", toughness: "1" } : {};
  const printed = {
    name,
    type_line,
    oracle_text,
    ...size,
    ...(type_line.includes("Land") ? {} : { mana_cost: "{2}" }),
    ...more,
  };
  standIns.add(printed);
  return { name, printed };
}

export const isStandIn = (card: NamedCard | undefined): boolean => card !== undefined && standIns.has(card.printed);

export const UNCOUNTERABLE = standIn(
  "Uncounterable Spell",
  "Instant",
  "This spell can't be countered.\nYou gain 1 life.",
);
