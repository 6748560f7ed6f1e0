/**
 * Reading a question looks at dozens of cards, and a round trip for each would take seconds. So work is done without
 * what has not arrived, and again once all that it missed has been fetched side by side.
 */
import type { References } from "../../src/ask/references.ts";
import { normalizeName } from "../../src/cards/normalize-name.ts";
import type { CardSource, PrintedCard } from "../../src/cards/printed.ts";
import {
  ALL_NAMES_PIECE,
  cardsPiece,
  type NamesPiece,
  OTHER_KEYS_PIECE,
  RULES_PIECE,
  rulingsPiece,
} from "../../src/site/pieces.ts";
import { lazily } from "../../src/text/memoized.ts";
import { cards, data, hasPiece, piece, site } from "../worker/data.ts";

/** The pieces that some work asked for and did not get. */
export type Missed = Readonly<Record<"cards" | "rules" | "rulings", Set<string>>>;

const keys = lazily(
  () =>
    new Set([
      ...piece<NamesPiece>(ALL_NAMES_PIECE).map((name) => name.toLowerCase()),
      ...piece<NamesPiece>(OTHER_KEYS_PIECE),
    ]),
);

function sourceNoting(missed: () => Missed): CardSource {
  const find = (name: string): PrintedCard | undefined => {
    const path = cardsPiece(name, site().buckets);
    if (hasPiece(path)) return cards.find(name);
    if (site().otherKeys && !keys().has(normalizeName(name))) return undefined;
    missed().cards.add(path);
    // Were it not found, its words would be taken for other cards' names, and those fetched too.
    return { name };
  };
  return { ...cards, find };
}

let latest: Missed;
let source: CardSource | undefined;

/** The result holds only if nothing was missed. */
export function withWhatIsHere<T>(work: (cards: CardSource, references: References) => T): {
  value: T;
  missed: Missed;
} {
  const missed: Missed = { cards: new Set(), rules: new Set(), rulings: new Set() };
  const isHere = (kind: keyof Missed, path: string): boolean => hasPiece(path) || !missed[kind].add(path);
  const references: References = {
    // Without its cards a question is not read, and then searches the rules in vain.
    rules: () => (site().rules && missed.cards.size === 0 && isHere("rules", RULES_PIECE) ? data.rules() : undefined),
    rulings(card) {
      const path = card.oracle_id && site().rulings ? rulingsPiece(card.oracle_id, site().buckets) : undefined;
      return !path || isHere("rulings", path) ? data.rulings(card) : [];
    },
  };
  latest = missed;
  source ??= sourceNoting(() => latest);
  const value = work(source, references);
  // What is cached by source must not outlast a card that only stood in.
  if (missed.cards.size > 0) source = undefined;
  return { value, missed };
}
