import type { Section } from "./draft.ts";

const SECTIONS: readonly (readonly [Section, RegExp])[] = [
  ["main", /^(deck|deck ?list|main|main ?(deck|board)|md|the 99|library|mazo|mazzo|デッキ)$/],
  ["sideboard", /^(side|side ?(board|deck)|sb|outside the game|reserve|reserva|banquillo|サイドボード)$/],
  [
    "commander",
    /^(commanders?|cm|cmd|cmdrs?|command zone|cz|generals?|partner( commanders?)?|background|oathbreaker|signature spells?|commandant|kommandeur|comandante|統率者)$/,
  ],
  ["companion", /^(companions?|compagnon|gefahrte|companero|compagno|companheiro|相棒)$/],
  ["maybeboard", /^(maybe|maybe ?board|considering|wish ?list|acquire|acquire ?board|scratchpad)$/],
  [
    "extras",
    /^(tokens?( (&|and) extras)?|emblems?|attractions?|stickers?|sticker sheets?|(attraction|planar|scheme|contraption) deck|contraptions?|planes|schemes|avatar|conspiracy|dungeons?)$/,
  ],
];

const KIND =
  "(?:other |basic |nonbasic |non ?creature |non ?)?" +
  "(?:creatures?|lands?|instants?|sorcer(?:y|ies)|sorc|artifacts?|enchantments?|planeswalkers?|battles?|spells?|others?|permanents?)";
const KINDS = new RegExp(`^${KIND}(?:(?: and | & | ?[/,+] ?)${KIND})*$`);

/** A line that starts a part of the deck, or a group of cards within one ("Creatures (24)"). */
export interface Heading {
  readonly section: Section | "group";
  /** The number of cards that it announces. */
  readonly count?: number;
}

/** The part of a deck that a word such as "Sideboard" names, in any of Arena's Latin-script languages or Japanese. */
export function sectionNamed(word: string): Section | undefined {
  const plain = word
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC")
    .toLowerCase()
    .replace(/[\s_-]+/g, " ")
    .trim();
  return SECTIONS.find(([, words]) => words.test(plain))?.[0];
}

/** Reads "Sideboard", "SIDEBOARD:", "[Main]", "== Lands (24) ==", "15 Sideboard" and "Creatures - 12 cards". */
export function readHeading(text: string): Heading | undefined {
  const count = /\d+/.exec(text)?.[0];
  const words = text
    .replace(/\d+x?( cards?\b)?/i, " ")
    .replace(/[[\](){}<>=*#:：~_.!"–—-]/g, " ")
    .replace(/\s+/g, " ")
    .trim()
    .toLowerCase()
    .replace(/ (cards|s)$/, "");
  const section = sectionNamed(words) ?? (KINDS.test(words) ? "group" : undefined);
  return section && { section, count: count === undefined ? undefined : Number(count) };
}

/** Of the parts that a card's categories name, the one that decides where it goes. */
export function strongestSection(sections: readonly (Section | undefined)[]): Section | undefined {
  return (["commander", "companion", "maybeboard", "sideboard"] as const).find((section) => sections.includes(section));
}
