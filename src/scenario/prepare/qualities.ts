import { normalizeName } from "../../cards/names.ts";
import { KEYWORD_NAMES as DECLARED_KEYWORDS } from "../../ir/keyword-names.ts";
import { SUBTYPES } from "../../ir/subtypes.ts";
import { CARD_TYPES, COLOR_NAMES, SUPERTYPES } from "../../ir/terms.ts";

/** What `is` and `isNot` can ask besides types and colours. */
export const STATUSES = [
  "token",
  "commander",
  "attacking",
  "blocking",
  "colorless",
  "monocolored",
  "multicolored",
  "face-down",
] as const;
export type Status = (typeof STATUSES)[number];

/** The form in which the words of `is` and `isNot` are compared. */
export function qualityKey(word: string): string {
  const key = normalizeName(word).replace("colour", "color");
  return key === "tribal" ? "kindred" : key.replace("face down", "face-down");
}

export function qualities(): string[] {
  return [...CARD_TYPES, ...SUPERTYPES, ...Object.values(COLOR_NAMES), ...STATUSES, ...SUBTYPES.keys()];
}

/** Names in 702 that are no keyword of the IR: variants, labels, and those that no mechanic implements. */
// biome-ignore format: a list of names
const OTHER_KEYWORDS = [
  "bands with other", "commander ninjutsu", "friends forever", "hidden agenda", "max speed", "solved", "visit", "∞",
];

/** The keyword abilities (702), whether or not the engine knows them. A slip in `lacks` would otherwise pass. */
export const KEYWORD_NAMES: readonly string[] = [...DECLARED_KEYWORDS, ...OTHER_KEYWORDS];

/** Whether this is a keyword, perhaps with its parameter: "ward {2}", "protection from red", "islandwalk". */
export function isKeyword(written: string): boolean {
  const key = normalizeName(written);
  const startsWith = (keyword: string): boolean => key.startsWith(keyword) && !/^\w/.test(key.slice(keyword.length));
  return KEYWORD_NAMES.some(startsWith) || /\w(walk|cycling)\b| offering$/.test(key);
}
