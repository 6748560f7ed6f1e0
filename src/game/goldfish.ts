/** The opponent who does nothing. */
import type { PrintedCard } from "../cards/printed.ts";
import type { CardCount, GameFormat } from "./setup.ts";

const FILLER: PrintedCard = { name: "Goldfish Card", type_line: "Land" };

/** It never runs out of cards by itself, and still loses to a deck that mills it out. */
export const GOLDFISH_TEXT =
  "Skip your draw step.\nAt the beginning of your upkeep, if your library has no cards in it, you lose the game.";

/** 100.2a, 903.5a */
export function goldfishDeck(format: GameFormat): readonly CardCount[] {
  return [{ card: FILLER, count: format === "commander" ? 99 : 60 }];
}
