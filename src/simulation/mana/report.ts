/** What playing a deck's mana shows, as plain data. Shares and odds are from 0 to 1. */

export interface ManaFigures {
  readonly games: number;
  /** By mana symbol: how often the costs have it, and the cards that make it. A land counts for those that it can find. */
  readonly colors: readonly {
    readonly color: string;
    readonly pips: number;
    readonly lands: number;
    readonly otherSources: number;
  }[];
  /** The share of lands that entered tapped, in all and by name. */
  readonly tappedLands: {
    readonly share: number;
    readonly cards: readonly { readonly name: string; readonly share: number }[];
  };
  /** The odds of as many lands as the number of the turn, and of as much mana. */
  readonly turns: readonly { readonly turn: number; readonly landDrops: number; readonly enoughMana: number }[];
  /** The odds that its mana cost could be paid in the turn of its mana value, if it were in the hand. */
  readonly spells: readonly { readonly name: string; readonly turn: number; readonly onCurve: number }[];
  /** The unsupported cards, which were played with no abilities. */
  readonly blanks: readonly string[];
}

export type ManaCheck = (ManaFigures & { readonly remarks: readonly string[] }) | { readonly notChecked: string };
