/** Tokens that are created by a name that the grammar lacks: that of a card (111.11), or of a new predefined token (111.10). */

import { colorsOfCost, parseManaCost } from "../../../ir/mana-cost.ts";
import type { TokenCard } from "../../../ir/new-words.ts";
import { SUBTYPES } from "../../../ir/subtypes.ts";
import { CARD_TYPES, SUPERTYPES } from "../../../ir/terms.ts";
import type { Category } from "../../../oracle/index.ts";
import { expansion } from "../../../oracle/index.ts";
import { plainText, wordsOf } from "../../../oracle/tokens.ts";
import type { Described } from "./ir.ts";

/** Undefined for a card with more to it than a token's description can hold. */
function describedBy({
  name,
  mana_cost,
  type_line,
  oracle_text,
  power,
  toughness,
  colors,
}: TokenCard): Described | undefined {
  const [before = [], subtypes = []] = type_line.split(" — ").map((part) => part.split(" "));
  const types = CARD_TYPES.filter((type) => before.includes(type));
  const manaCost = parseManaCost(mana_cost);
  if (
    !manaCost ||
    types.includes("Planeswalker") ||
    types.includes("Battle") ||
    !(colors || subtypes.every((each) => SUBTYPES.has(each)))
  )
    return undefined;
  const lines = plainText(colors ? oracle_text : oracle_text.replaceAll(name, "~"))
    .split("\n")
    .filter((line) => line !== "");
  // 208.2a: a star is 0 until an ability defines it.
  const size = power === undefined ? {} : { power: Number(power) || 0, toughness: Number(toughness) || 0 };
  return {
    // 111.4
    ...(!(colors && subtypes.includes(name)) && { name }),
    colors: colors ?? colorsOfCost(manaCost),
    supertypes: SUPERTYPES.filter((each) => before.includes(each)),
    types,
    subtypes,
    ...size,
    ...(manaCost.length > 0 && { manaCost }),
    has: { abilities: lines.map(expansion) },
  };
}

export const namedCard: Category<Described> = {
  name: "name of a card",
  starts: ({ text }) => /^\p{Lu}/u.test(text),
  scan(tokens, index): [Described, number][] {
    const card = tokens[index]?.tokenCard;
    const token = card && describedBy(card);
    return token ? [[token, wordsOf(card.name).length]] : [];
  },
};
