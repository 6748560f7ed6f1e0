/** Finds the card that some words name: in full, by a short form, or with a slip. */

import { distance } from "fastest-levenshtein";
import { bare, closest } from "../../cards/closest.ts";
import type { CardSource, PrintedCard } from "../../cards/printed.ts";
import { Standing, standing } from "../../cards/standing.ts";
import { BASIC_LAND_TYPES } from "../../ir/subtypes.ts";
import { memoized } from "../../text/memoized.ts";
import type { NamedCard } from "../meaning.ts";

/** More cards than this have the words in their names, and they name none. */
const MOST_SHARING = 150;
const UNRANKED = 1e6;
const SMALL_WORDS = / (of|the|to|a|an|and|in)(?= )/g;

/** By how much it is played in Commander, the most played first. */
export const rankOf = ({ printed }: NamedCard): number => printed.edhrec_rank ?? UNRANKED;

/** It is legal somewhere, or it is not from Scryfall: a starter card, or the user's own. */
export function isPlayed(card: PrintedCard): boolean {
  return standing(card) === Standing.tournament || card.oracle_id === undefined;
}

interface Listed {
  readonly name: string;
  readonly key: string;
}

const START = 3;
const startOf = (name: string): string => (/^[A-Za-z]{3}/.test(name) ? name.toLowerCase() : bare(name)).slice(0, START);

/** Names by their first letters. Their keys are worked out only when those letters come up, which keeps a start quick. */
const indexOf = memoized((cards: CardSource) => {
  const names = cards.names?.() ?? [];
  const byStart = new Map<string, string[]>();
  for (const name of names) {
    const start = startOf(name);
    const others = byStart.get(start);
    if (others) others.push(name);
    else byStart.set(start, [name]);
  }
  const keyed = memoized((some: readonly string[]): Listed[] => some.map((name) => ({ name, key: bare(name) })));
  const lines = memoized((all: readonly string[]): string => `${all.join("\n").toLowerCase()}\n`);
  return {
    names,
    /** One search of one string, which is many times as fast as a test of each name. */
    endingIn(letters: string): string[] {
      const all = lines(names);
      const found: string[] = [];
      for (let at = all.indexOf(`${letters}\n`); at >= 0; at = all.indexOf(`${letters}\n`, at + 1))
        found.push(all.slice(all.lastIndexOf("\n", at) + 1, at + letters.length));
      return found;
    },
    startingLike: (key: string): readonly Listed[] => keyed(byStart.get(key.slice(0, START)) ?? NO_NAMES),
  };
});
const NO_NAMES: readonly string[] = [];

export class CardNames {
  readonly #cards: CardSource;

  constructor(cards: CardSource) {
    this.#cards = cards;
  }

  /** Tokens and basic lands go by their types, which the grammar reads. */
  #named(name: string): NamedCard | undefined {
    const printed = BASIC_LAND_TYPES.has(name) ? undefined : this.#cards.find(name);
    return printed && standing(printed) < Standing.token ? { name, printed } : undefined;
  }

  #starting(words: string, fits: (key: string) => boolean): string[] {
    return indexOf(this.#cards)
      .startingLike(words)
      .flatMap(({ name, key }) => (fits(key) ? name : []));
  }

  /** Whether some name may have these words at its start, and more after them. */
  goesOn(words: string): boolean {
    const start = `${bare(words)} `;
    return start.length < START || this.#starting(start, (key) => key.startsWith(start)).length > 0;
  }

  /** The real cards among them, unless they are too many to be told apart. */
  #played(names: readonly string[]): NamedCard[] {
    const cards = names.length > MOST_SHARING ? [] : names.flatMap((name) => this.#named(name) ?? []);
    return cards.filter(({ printed }) => isPlayed(printed));
  }

  #ending(letters: string): string[] {
    const lower = indexOf(this.#cards).endingIn(letters);
    return lower
      .slice(0, MOST_SHARING + 1)
      .flatMap((name) => (name.includes(" // ") ? [] : (this.#asPrinted(name) ?? [])));
  }

  #asPrinted(words: string): string | undefined {
    const typed = bare(words);
    const names = this.#starting(typed, (key) => key === typed);
    return names.find((each) => each.toLowerCase() === words.toLowerCase()) ?? names[0];
  }

  /** One card at most. */
  exact(words: string): NamedCard[] {
    const name = this.#asPrinted(words);
    return [name === undefined ? [] : (this.#named(name) ?? [])].flat();
  }

  /** By the name that it has on some printing, which is in no list. */
  renamed(words: string): NamedCard[] {
    const printed = this.#cards.find(words);
    return printed ? this.#played([printed.name]) : [];
  }

  /** Those whose names start or end with the words: "Wrath", "Bolt". */
  shortened(words: string): NamedCard[] {
    const typed = bare(words);
    if (typed.length < START) return [];
    return this.#played([
      ...this.#starting(typed, (key) => key.startsWith(`${typed} `)),
      ...this.#ending(` ${words.toLowerCase()}`),
    ]);
  }

  /** Those whose names start or end with the letters: "Panharm", "clamp". */
  withPiece(letters: string): NamedCard[] {
    const typed = bare(letters);
    return this.#played([...this.#starting(typed, (key) => key.startsWith(typed)), ...this.#ending(typed)]);
  }

  /** Those whose words start as these do, the small words aside: "Cyc Rift", "Leyline Void". */
  abbreviated(words: string): NamedCard[] {
    const main = (key: string): string[] => key.replace(SMALL_WORDS, "").split(" ");
    const parts = main(bare(words));
    if (parts.length < 2 || parts.some(({ length }) => length < START)) return [];
    const fits = (own: string[]): boolean =>
      own.length === parts.length && parts.every((part, at) => own[at]?.startsWith(part));
    return this.#played(this.#starting(bare(words), (key) => fits(main(key))));
  }

  /** "RIP", "StP". */
  withInitials(letters: string): NamedCard[] {
    const initials = new RegExp(`^${[...letters].join("[^ -]*[ -]")}[^ -]*$`, "i");
    return this.#played(indexOf(this.#cards).names.filter((name) => initials.test(name)));
  }

  /** The one name that starts alike and is a slip or two away. */
  misspelt(words: string): NamedCard[] {
    const typed = bare(words);
    const near = typed.length < 6 ? [] : this.#starting(typed, (key) => distance(key, typed) <= 2);
    const isSwap = (name: string): boolean => [...bare(name)].sort().join() === [...typed].sort().join();
    const likely = near.filter((name) => typed.length >= 10 || isSwap(name) || distance(bare(name), typed) <= 1);
    const names = closest(typed, likely, 2, 0);
    return names.length === 1 ? this.#played(names) : [];
  }
}
