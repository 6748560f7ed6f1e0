import type { CardSource, PrintedCard } from "../cards/printed.ts";
import { Standing, standing } from "../cards/standing.ts";
import type { TokenCard } from "../ir/new-words.ts";
import { SUBTYPES } from "../ir/subtypes.ts";
import { PREDEFINED } from "../mechanics/actions/create/predefined.ts";

const BY_NAME = /\b[Cc]reates? \w+ (?:tapped )?(\p{Lu}[\p{L}']*(?:,? (?:of |the )*\p{Lu}[\p{L}']*)*) tokens?\b/gu;

/** 111.11: the cards of the data that this card's text creates tokens of, with nothing but a name to go by. */
export function tokenCardsOf(card: PrintedCard, source: Pick<CardSource, "find">): TokenCard[] {
  const text = [card, ...(card.card_faces ?? [])].map(({ oracle_text }) => oracle_text).join("\n");
  if (!text.includes(" token")) return [];
  return [...text.matchAll(BY_NAME)].flatMap(([, name = ""]) => {
    const named = name.toLowerCase() in PREDEFINED || SUBTYPES.has(name) ? undefined : source.find(name);
    if (named?.name !== name || named.card_faces || standing(named) >= Standing.token) return [];
    const { mana_cost = "", type_line = "", oracle_text = "", power, toughness } = named;
    return [{ name, mana_cost, type_line, oracle_text, power, toughness }];
  });
}
