import * as z from "zod/mini";
import { closest } from "../../cards/names.ts";
import type { PrintedCard } from "../../cards/printed.ts";
import { quoted } from "../problem.ts";
import { expecting, inAnyCase, list, name, type Reject, refined, text } from "./fields.ts";

/** Scryfall writes null for what a card does not have. */
function absent<T>(shape: z.ZodMiniType<T>): z.ZodMiniType<T | undefined> {
  return z.optional(refined(z.nullable(shape), (value) => value ?? undefined));
}

/** A spreadsheet or a script may have written 2 as 2.0. */
const printedNumber = absent(refined(text, (written) => written.replace(/^(-?\d+)\.0+$/, "$1")));

const FACE = {
  name,
  mana_cost: absent(text),
  type_line: absent(text),
  oracle_text: absent(text),
  power: printedNumber,
  toughness: printedNumber,
  loyalty: printedNumber,
  defense: printedNumber,
  colors: z.optional(list("colours", name)),
  color_indicator: z.optional(list("colours", name)),
};

/** Scryfall's other fields that are a slip away from one of ours. */
const LOOKALIKES = ["oracle_id", "color_identity"];
const OTHER_WORDS: ReadonlyMap<string, string> = new Map([
  ["text", "oracle_text"],
  ["rules", "oracle_text"],
  ["cost", "mana_cost"],
  ["mana", "mana_cost"],
  ["type", "type_line"],
  ["types", "type_line"],
  ["faces", "card_faces"],
  ["pt", "power"],
]);

/** A card pasted from Scryfall has dozens of fields that play no part, so only a likely slip is refused. */
function refuseSlips(card: object, known: readonly string[], reject: Reject): void {
  for (const key of Object.keys(card)) {
    if (known.includes(key) || LOOKALIKES.includes(key)) continue;
    const meant = OTHER_WORDS.get(key) ?? (key.length > 3 ? closest(key, known)[0] : undefined);
    if (meant) reject(`${quoted(key)} is not a field of a card. Did you mean "${meant}"?`, key);
  }
}

const face = refined(
  inAnyCase(Object.keys(FACE), z.looseObject(FACE, expecting("a face with a name and a type_line"))),
  (map, reject) => {
    refuseSlips(map, Object.keys(FACE), reject);
    return map.type_line ? map : reject(`${quoted(map.name)} needs a type_line, such as "Creature — Bear".`);
  },
);

const CARD = { ...FACE, layout: absent(text), card_faces: absent(z.array(face, expecting("a list of faces"))) };

export const customCard: z.ZodMiniType<PrintedCard> = refined(
  inAnyCase(Object.keys(CARD), z.looseObject(CARD, expecting("a card with a name and a type_line"))),
  (map, reject): PrintedCard => {
    refuseSlips(map, Object.keys(CARD), reject);
    if (!map.type_line && !map.card_faces?.length) {
      return reject(`${quoted(map.name)} needs a type_line, such as "Creature — Bear".`);
    }
    if ((map.power === undefined) !== (map.toughness === undefined)) {
      return reject(`${quoted(map.name)} has only one of power and toughness. Give both, or neither.`);
    }
    // Only the game facts are kept: the other fields are unchecked, and would pass it off as a real card.
    const { name, mana_cost, type_line, oracle_text, power, toughness, loyalty, defense } = map;
    const { colors, color_indicator, layout, card_faces } = map;
    const facts = { name, mana_cost, type_line, oracle_text, power, toughness, loyalty, defense };
    return { ...facts, colors, color_indicator, layout, card_faces };
  },
);
