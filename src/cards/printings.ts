/** Gathers the printings of a file into cards. */
import type { PrintedCard, PrintedFace, Printing } from "./printed.ts";
import { standing } from "./standing.ts";

type OtherNames = NonNullable<PrintedCard["other_names"]>;

/** Printings with one key are of one card. */
export function cardKey(card: PrintedCard): string {
  return card.oracle_id ?? `${card.name}\n${card.type_line}`;
}

/** Of a card's printings, the newest with the lowest rank stands for it: a plain one from a paper set, if there is one. */
function rankOf(card: PrintedCard): number {
  const oddities = [
    card.layout === "reversible_card",
    card.digital,
    card.set_type === "funny" || card.set_type === "memorabilia",
    otherNamesOn(card).length > 0,
    card.promo,
  ];
  return oddities.reduce((rank: number, isOdd) => rank * 2 + (isOdd ? 1 : 0), standing(card));
}

/** What a printing shows in place of the card's name: a translation, or a name from another story (201.6). */
function otherNamesOn(card: PrintedCard): OtherNames {
  const faces = card.card_faces ?? [];
  const shown = (["printed_name", "flavor_name"] as const).flatMap((field) => {
    const whole: PrintedFace = { name: card.name, [field]: faces.map((face) => face[field] ?? face.name).join(" // ") };
    return [card, whole, ...faces].map((part) => [part[field] || part.name, part.name] as const);
  });
  return [...shown, ...(card.other_names ?? [])].filter(([other, own]) => other !== own);
}

export function withOtherNames(card: PrintedCard, names: OtherNames): PrintedCard {
  return names.length > 0 ? { ...card, other_names: names } : card;
}

export interface Gathered<Kept> {
  readonly key: string;
  /** What was kept of the printing that stands for the card. */
  readonly kept: Kept;
  /** That printing is the first. */
  readonly printings: readonly Printing[];
  readonly otherNames: OtherNames;
}

interface Gathering<Kept> extends Gathered<Kept> {
  kept: Kept;
  rank: number;
  readonly printings: Printing[];
  otherNames: OtherNames;
}

const NO_NAMES: OtherNames = [];

/** Keeps one printing of each card whole, and only what is their own of the others. */
export class Printings<Kept> {
  readonly #keep: (card: PrintedCard) => Kept;
  readonly #cards = new Map<string, Gathering<Kept>>();
  readonly #texts = new Map<string, string>();

  constructor(keep: (card: PrintedCard) => Kept) {
    this.#keep = keep;
  }

  add(card: PrintedCard): void {
    const [key, rank, printing] = [cardKey(card), rankOf(card), this.#printingOf(card)];
    const known = this.#cards.get(key) ?? { key, kept: this.#keep(card), rank, printings: [], otherNames: NO_NAMES };
    this.#cards.set(key, known);
    const [first] = known.printings;
    const isNewer = first !== undefined && (printing.released_at ?? "") > (first.released_at ?? "");
    const isBetter = rank < known.rank || (rank === known.rank && isNewer);
    const twin = known.printings.findIndex((other) => isSame(other, printing));
    if (isBetter) {
      [known.kept, known.rank] = [this.#keep(card), rank];
      if (twin >= 0) known.printings.splice(twin, 1);
      known.printings.unshift(printing);
    } else if (twin < 0) known.printings.push(printing);
    const names = otherNamesOn(card);
    if (names.length > 0) known.otherNames = [...new Map([...known.otherNames, ...names])];
  }

  /** In the order in which they first came. */
  cards(): Gathered<Kept>[] {
    return [...this.#cards.values()];
  }

  /** False for a file with one printing of each card, which can't tell what else a card was printed in. */
  hasReprints(): boolean {
    return this.cards().some(({ printings }) => printings.length > 1);
  }

  #printingOf(card: PrintedCard): Printing {
    const ofFaces = (field: "artist" | "flavor_text", between: string): string | undefined =>
      this.#shared(card[field] ?? [...new Set(card.card_faces?.flatMap((face) => face[field] ?? []))].join(between));
    return {
      set: this.#shared(card.set),
      set_name: this.#shared(card.set_name),
      set_type: this.#shared(card.set_type),
      collector_number: this.#shared(card.collector_number),
      rarity: this.#shared(card.rarity),
      released_at: this.#shared(card.released_at),
      artist: ofFaces("artist", " & "),
      flavor_text: ofFaces("flavor_text", "\n"),
      games: card.games,
      digital: card.digital,
      promo: card.promo,
      reprint: card.reprint,
    };
  }

  /** One string for all that are equal, since thousands of printings share each set and artist. */
  #shared(text: string | undefined): string | undefined {
    if (!text) return undefined;
    if (!this.#texts.has(text)) this.#texts.set(text, text);
    return this.#texts.get(text);
  }
}

/** A file may list a printing twice, or once in each language. */
function isSame(one: Printing, other: Printing): boolean {
  return (
    one.set === other.set &&
    one.collector_number === other.collector_number &&
    one.rarity === other.rarity &&
    one.artist === other.artist
  );
}
