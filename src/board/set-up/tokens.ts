/** Creature tokens by their description, such as "1/1 white Soldier with lifelink". */
import type { PrintedCard } from "../../cards/printed.ts";
import { COLOR_NAMES, COLORS } from "../../ir/terms.ts";

const SIZE = /(?<![\w/+-])(\d{1,4})\/(\d{1,4})(?![\w/])/;
const OTHER_TYPES = ["enchantment", "artifact", "land"];
const SUPERTYPES = ["legendary", "snow"];
const IDLE = ["a", "an", "and", "colorless", "colourless", "creature", "creatures", "token", "tokens"];

const capitalized = (word: string): string => word.replace(/(?<=^|-)\p{L}/gu, (letter) => letter.toUpperCase());

/**
 * The words before "with" may be in any order, and a size is needed. The card is named by the description, so that a
 * board can hold two different Soldiers, and its one face has the name that the rules give the token (111.4).
 */
export function tokenCard(description: string): PrintedCard | undefined {
  const [, before = "", abilities] = /^(.*?)(?: with (.+?))?\.?$/is.exec(description.trim()) ?? [];
  const [size, power, toughness] = SIZE.exec(before) ?? [];
  const words = before
    .replace(SIZE, "")
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);
  const among = (list: readonly string[]): string[] => list.filter((word) => words.includes(word));
  const colors = COLORS.filter((color) => words.includes(COLOR_NAMES[color]));
  const colorWords = colors.map((color) => COLOR_NAMES[color]);
  const known = [...IDLE, ...OTHER_TYPES, ...SUPERTYPES, ...colorWords];
  const subtypes = words.filter((word) => !known.includes(word)).map(capitalized);
  if (!size || subtypes.length === 0 || subtypes.some((word) => !/^[\p{L}'-]+$/u.test(word))) return undefined;
  const types = ["token", ...among(SUPERTYPES), ...among(OTHER_TYPES), "creature"].map(capitalized);
  const described = [
    size,
    ...among(SUPERTYPES),
    colorWords.join(" and ") || "colorless",
    ...subtypes,
    ...among(OTHER_TYPES),
  ];
  const face = {
    name: `${subtypes.join(" ")} Token`,
    type_line: `${types.join(" ")} — ${subtypes.join(" ")}`,
    oracle_text: abilities?.replace(/,? and (?!from )/g, ", ").replace(/^./, (letter) => letter.toUpperCase()),
    power,
    toughness,
    colors,
  };
  return {
    name: `${described.join(" ")}${abilities ? ` with ${abilities}` : ""}`,
    layout: "token",
    card_faces: [face],
  };
}
