/** Finds the card that some words name: in full, by a short form, or with a slip. */
import { distance } from "fastest-levenshtein";
import { bare, closest } from "../../cards/closest.ts";
import type { CardSource } from "../../cards/printed.ts";
import { Standing, standing } from "../../cards/standing.ts";
import { BASIC_LAND_TYPES } from "../../ir/subtypes.ts";
import { memoized } from "../../text/memoized.ts";
import type { NamedCard } from "../meaning.ts";

/** More cards than this have the words in their names, and they name none. */
const MOST_SHARING = 150;
const UNRANKED = 1e6;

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
  return {
    names,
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

  exact(words: string): NamedCard | undefined {
    const typed = bare(words);
    const names = this.#starting(typed, (key) => key === typed);
    const name = names.find((each) => each.toLowerCase() === words.toLowerCase()) ?? names[0];
    return name === undefined ? undefined : this.#named(name);
  }

  /** The most played card whose name starts or ends with the words: "Wrath", "Bolt". */
  shortened(words: string): NamedCard | undefined {
    const typed = bare(words);
    if (typed.length < START) return undefined;
    const end = new RegExp(` ${typed.replace(/[^a-z\d]+/g, ".{1,2}")}$`, "i");
    const names = [
      ...this.#starting(typed, (key) => key.startsWith(`${typed} `)),
      ...indexOf(this.#cards).names.filter((name) => end.test(name)),
    ];
    const rank = ({ printed }: NamedCard): number => printed.edhrec_rank ?? UNRANKED;
    const cards = names.length > MOST_SHARING ? [] : names.flatMap((name) => this.#named(name) ?? []);
    return cards
      .filter(({ printed }) => standing(printed) === Standing.tournament)
      .sort((a, b) => rank(a) - rank(b))[0];
  }

  /** The one name that starts alike and is a slip or two away. */
  misspelt(words: string): NamedCard | undefined {
    const typed = bare(words);
    const slips = typed.length < 10 ? 1 : 2;
    const near = this.#starting(typed, (key) => distance(key, typed) <= slips);
    const [name, second] = typed.length < 6 ? [] : closest(typed, near, 2, 0);
    return name === undefined || second !== undefined ? undefined : this.#named(name);
  }
}
