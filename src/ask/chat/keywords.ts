/** Players call a triggered ability by its keyword or ability word: "my prowess", "do i get landfall". */

import { keywordsWith } from "../../compile/keywords.ts";
import { words } from "../../oracle/combinators.ts";
import type { NamedCard } from "../meaning.ts";

export const TRIGGER_WORDS: readonly string[] = [...keywordsWith("isTriggered"), "landfall"];

export const triggerWord = words(Object.fromEntries(TRIGGER_WORDS.map((word) => [word, word])));

export const WAYS_TO_CAST: readonly string[] = keywordsWith("isVerbForCasting");

/** The keyword by which the card can be cast in another way. */
export const wayToCast = (card: NamedCard | undefined): string | undefined =>
  WAYS_TO_CAST.find((way) => new RegExp(`^${way}\\b`, "im").test(card?.printed.oracle_text ?? ""));
