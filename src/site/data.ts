import type { CardSource, PrintedCard, Ruling } from "../cards/printed.ts";
import type { RulesEdition } from "../rules/edition.ts";
import type { CardNames } from "../search/pages/ruling-links.ts";

/** What the app's answers are made from: the store in the server, and fetched pieces in an exported site. */
export interface SiteData {
  readonly cards: CardSource;
  /** Undefined if none are imported. */
  rulings(card: PrintedCard): readonly Ruling[] | undefined;
  rules(): RulesEdition | undefined;
  /** Finds a card that shares its name, where going through all of `cards` is too costly. */
  namesake?(oracleId: string): PrintedCard | undefined;
  /** Finds the cards that this card's rulings name, where `cards` is too costly to ask about every phrase. */
  namedInRulings?(card: PrintedCard): CardNames;
}
