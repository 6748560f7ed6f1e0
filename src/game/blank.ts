import type { PrintedCard } from "../cards/printed.ts";
import { type Compilation, compileCard } from "../compile/compile.ts";

/** The number that a printed value such as `1+*` comes to with no ability to define it (208.2a). */
function plain(printed: string | undefined): string | undefined {
  return printed === undefined ? undefined : (/^[+-]?\d{1,9}/.exec(printed)?.[0] ?? "0");
}

const blanks = new WeakMap<PrintedCard, PrintedCard>();

/** A card's front face with its cost, types, power and toughness, and no abilities. */
export function compileBlank(card: PrintedCard): Compilation {
  const face = card.card_faces?.[0] ?? card;
  const blank = blanks.get(card) ?? {
    name: face.name,
    mana_cost: face.mana_cost,
    type_line: face.type_line ?? card.type_line,
    colors: face.colors ?? card.colors,
    color_indicator: face.color_indicator,
    new_words: card.new_words,
    power: plain(face.power),
    toughness: plain(face.toughness),
    loyalty: plain(face.loyalty),
    defense: plain(face.defense),
  };
  blanks.set(card, blank);
  return compileCard(blank);
}
