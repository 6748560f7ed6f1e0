import { normalizeName } from "../../cards/names.ts";
import type { CardSource, PrintedCard } from "../../cards/printed.ts";
import { standing } from "../../cards/standing.ts";
import { memoized } from "../../text/memoized.ts";
import { isCard } from "../printed-facts.ts";

export type NameSource = Pick<CardSource, "find" | "names">;

/** Printed names by the letters of the whole name, and of what comes before its title. */
type Index = Readonly<Record<"whole" | "short", ReadonlyMap<string, readonly string[]>>>;

/** Without the spaces, quotes and punctuation that people leave out or add. A blank in a name, "_____", stays. */
function lettersOf(name: string): string {
  return normalizeName(name)
    .replace(/&/g, "and")
    .replace(/[^\p{L}\p{N}_]|(?<!_)_{1,2}(?!_)/gu, "");
}

const indexOf = memoized((printed: readonly string[]): Index => {
  const index = { whole: new Map<string, string[]>(), short: new Map<string, string[]>() };
  const add = (names: Map<string, string[]>, written: string, name: string): void => {
    const key = lettersOf(written);
    if (key !== "") names.set(key, [...(names.get(key) ?? []), name]);
  };
  for (const name of printed) {
    add(index.whole, name, name);
    add(index.short, /^(.+?)(?:,| the )/.exec(name)?.[1] ?? "", name);
  }
  return index;
});

/** The names that a deck list may use. The readers try several spellings of a line, often the same ones. */
export class Lookup {
  readonly #source: NameSource;
  readonly #found = new Map<string, PrintedCard | undefined>();
  #index: Index | undefined;

  constructor(source: NameSource) {
    this.#source = source;
  }

  /** Also a token, an emblem or an art card. */
  anything(name: string): PrintedCard | undefined {
    if (!this.#found.has(name)) this.#found.set(name, this.#source.find(name));
    return this.#found.get(name);
  }

  find(name: string): PrintedCard | undefined {
    const found = this.anything(name);
    return found && isCard(found) ? found : undefined;
  }

  /** "Jace the Mind Sculptor", "«Mystic Remora»". */
  byLetters(name: string): PrintedCard | undefined {
    return this.#only(this.#indexed().whole.get(lettersOf(name)));
  }

  /** "Ragavan" for "Ragavan, Nimble Pilferer". */
  byShortName(name: string): PrintedCard | undefined {
    return this.#only(this.#indexed().short.get(lettersOf(name)));
  }

  /** Joke and digital cards are no rivals to a tournament card. */
  #only(names: readonly string[] = []): PrintedCard | undefined {
    const cards = names.flatMap((name) => this.find(name) ?? []);
    const best = Math.min(...cards.map(standing));
    const [first, ...others] = cards.filter((card) => standing(card) === best);
    return others.every(({ name }) => name === first?.name) ? first : undefined;
  }

  #indexed(): Index {
    this.#index ??= indexOf(this.#source.names?.() ?? []);
    return this.#index;
  }
}
