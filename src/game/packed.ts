/** A match with the text of its cards, in the form in which it is saved and sent to other threads and machines. */

import * as z from "zod";
import { newWordsShape } from "../cards/scryfall/shapes.ts";
import { UserError } from "../text/user-error.ts";
import type { CardCount, MatchSetup } from "./setup.ts";

const words = z.string().optional();
const colours = z.array(z.string()).readonly().optional();

/** All that the compiler reads of a card. Parsing leaves the rest out. */
const face = z.object({
  name: z.string(),
  mana_cost: words,
  type_line: words,
  oracle_text: words,
  power: words,
  toughness: words,
  loyalty: words,
  defense: words,
  colors: colours,
  color_indicator: colours,
});
const card = face.extend({
  layout: words,
  cmc: z.number().optional(),
  card_faces: z.array(face).readonly().optional(),
  new_words: newWordsShape.optional(),
  attraction_lights: z.array(z.int()).readonly().optional(),
});

/** `card` is an index into the match's `cards`. */
const list = z
  .array(z.object({ card: z.int().min(0), count: z.int().min(0), blank: z.boolean().optional() }))
  .optional();
const limit = z.int().min(1).optional();

export const packedMatch = z.object({
  format: z.enum(["duel", "free-for-all", "commander", "two-headed-giant"]),
  cards: z.array(card),
  seats: z.array(
    z.object({
      name: z.string(),
      main: list,
      commanders: list,
      sideboard: list,
      supplementary: list,
      goldfish: z.boolean().optional(),
    }),
  ),
  mulligans: z.boolean().optional(),
  choosesPayments: z.boolean().optional(),
  sparesMana: z.boolean().optional(),
  limits: z.object({ turns: limit, events: limit, answers: limit }).optional(),
  scenario: z.object({ text: z.string(), cards: z.array(card).readonly() }).optional(),
});

export type PackedMatch = z.infer<typeof packedMatch>;

export function pack({
  format,
  seats,
  mulligans,
  choosesPayments,
  sparesMana,
  limits,
  scenario,
}: MatchSetup): PackedMatch {
  const all = seats.flatMap(({ main = [], commanders = [], sideboard = [], supplementary = [] }) => [
    ...commanders,
    ...main,
    ...sideboard,
    ...supplementary,
  ]);
  const places = new Map([...new Set(all.map((each) => each.card))].map((each, at) => [each, at]));
  const packed = (counts?: readonly CardCount[]): z.infer<typeof list> =>
    counts?.map((each) => ({ ...each, card: places.get(each.card) ?? 0 }));
  return {
    format,
    cards: [...places.keys()].map((each) => card.parse(each)),
    seats: seats.map((seat) => ({
      ...seat,
      main: packed(seat.main),
      commanders: packed(seat.commanders),
      sideboard: packed(seat.sideboard),
      supplementary: packed(seat.supplementary),
    })),
    mulligans,
    choosesPayments,
    sparesMana,
    limits,
    ...(scenario && { scenario: { text: scenario.text, cards: scenario.cards.map((each) => card.parse(each)) } }),
  };
}

export function unpack({ cards, seats, ...rest }: PackedMatch): MatchSetup {
  const unpacked = (counts: z.infer<typeof list>): CardCount[] | undefined =>
    counts?.map((each) => {
      const printed = cards[each.card];
      if (!printed)
        throw new UserError(`A deck has card number ${each.card}, but there are only ${cards.length} cards.`);
      return { ...each, card: printed };
    });
  return {
    ...rest,
    seats: seats.map((seat) => ({
      ...seat,
      main: unpacked(seat.main),
      commanders: unpacked(seat.commanders),
      sideboard: unpacked(seat.sideboard),
      supplementary: unpacked(seat.supplementary),
    })),
  };
}
