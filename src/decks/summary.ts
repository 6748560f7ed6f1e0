import type { CardSource, PrintedCard } from "../cards/printed.ts";
import type { Deck, DeckEntry } from "./deck.ts";
import { DECK_LIMITS } from "./limits.ts";
import { hasType, manaValue } from "./printed-facts.ts";

/** A card with several of these types is listed under the first. */
const GROUPS = ["Land", "Creature", "Planeswalker", "Battle", "Instant", "Sorcery", "Artifact", "Enchantment"] as const;
export type CardGroup = (typeof GROUPS)[number] | "Other" | "Unknown";

/** The last step of the curve holds every higher mana value too. */
export const CURVE_TOP = 7;

export interface Curve {
  /** The number of nonland cards, by mana value. */
  readonly counts: readonly number[];
  readonly lands: number;
  readonly meanManaValue: number;
}

export interface UnknownCard {
  readonly name: string;
  readonly suggestions: readonly string[];
}

function groupOf(card: PrintedCard | undefined): CardGroup {
  return card ? (GROUPS.find((type) => hasType(card, type)) ?? "Other") : "Unknown";
}

/** The entries by card type, with lands last and the cheapest first. */
export function groupByType(entries: readonly DeckEntry[], cards: CardSource): [CardGroup, DeckEntry[]][] {
  const rows = entries
    .map((entry) => {
      const card = cards.find(entry.name);
      return { entry, group: groupOf(card), cost: card ? manaValue(card) : 0 };
    })
    .sort((a, b) => a.cost - b.cost);
  return ([...GROUPS.slice(1), "Other", "Land", "Unknown"] as const)
    .map((group): [CardGroup, DeckEntry[]] => [
      group,
      rows.filter((row) => row.group === group).map(({ entry }) => entry),
    ])
    .filter(([, members]) => members.length > 0);
}

/** Of the main deck and the commanders. */
export function curveOf(deck: Deck, cards: CardSource): Curve {
  const counts = Array.from({ length: CURVE_TOP + 1 }, () => 0);
  let [lands, spells, sum] = [0, 0, 0];
  for (const { name, count } of [...deck.commander, ...deck.main]) {
    const card = cards.find(name);
    if (!card) continue;
    if (hasType(card, "Land")) lands += count;
    else {
      const step = Math.min(CURVE_TOP, Math.floor(manaValue(card)));
      counts[step] = (counts[step] ?? 0) + count;
      spells += count;
      sum += count * manaValue(card);
    }
  }
  return { counts, lands, meanManaValue: spells === 0 ? 0 : sum / spells };
}

/** Each name that is no card, once. */
export function unknownCards(entries: readonly DeckEntry[], cards: CardSource): UnknownCard[] {
  return [...new Set(entries.map(({ name }) => name))]
    .filter((name) => !cards.find(name))
    .map((name, index) => ({ name, suggestions: index < DECK_LIMITS.namesWithSuggestions ? cards.suggest(name) : [] }));
}

export function describeUnknown({ name, suggestions: [likeliest] }: UnknownCard): string {
  return likeliest === undefined ? name : `${name} (did you mean "${likeliest}"?)`;
}
