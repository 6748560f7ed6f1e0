import type { PrintedCard } from "../../cards/printed.ts";
import type { Section } from "./draft.ts";
import { sectionNamed, strongestSection } from "./headings.ts";
import type { Lookup } from "./lookup.ts";

export interface NamedCard {
  readonly name: string;
  readonly card: PrintedCard | undefined;
  /** Where its marks, tags or categories put it. */
  readonly section: Section | undefined;
}

/** What programs write around a name. The first group, where there is one, may name a part of the deck. */
const DECORATIONS: readonly RegExp[] = [
  /^\[[^\]]*\]\s*(?=[^\s(])/, // Magic Workstation's [M14], XMage's [C14:56]
  /\s\^[^^]*\^$/, // Archidekt's ^Label,#2ccce4^
  /\s#\s*(?:!(commander|companion)\b)?[^^]*$/i, // Moxfield's #tags, Deckstats' # !Commander, remarks
  /\s\*([^*]+)\*$/, // *F*, *E*, *CMDR*
  /\s?\[([^[\]]*)\](?:\s\d\S*)?$/, // a set, or Archidekt's [Ramp,Commander{top}]
  /\s`([^`]*)`$/,
  /\s<[^<>]*>$/, // MTGGoldfish's <borderless>
  /\s?\(([^()]*)\)(?:\s+(?:\S*\d\S*|[A-Z★]{1,3}))?$/, // (M21) 232, (PLST) DDC-49, (foil)
  /\s(?=\d?[A-Z])[A-Z\d]{3,4}\s\d{1,4}[a-z]?$/, // 2XM 141
  /\+?\s*\|.*$/, // Forge's |LTC|1, after a + for foil
  /\s(?:-\s)?(?:[$€£]\s?[\d.,]+|[\d.,]+\s?(?:[$€£]|tix))$/,
  /\s(?:\{[^{}]{1,5}\})+$/, // a mana cost
  /\s(?:-\s)?(?:foil|★)$/i,
  /\s(?:[-–—]|<-+|←)\s?(commander|companion|sideboard)$/i,
];

/** Forums' and Markdown's links to a card. */
const LINK =
  /^(?:\[\[(.+)\]\]|\[(?:c|card)\](.+)\[\/(?:c|card)\]|\[(.+)\]\(\S+\)|\*\*(.+)\*\*|["“”„«»‹›‘‚「](.+)["“”«»‹›’‘」])(.*)$/i;

/** Takes decorations off one at a time, and stops at a card's name, since some names end in brackets themselves. */
export function readCardName(written: string, cards: Lookup): NamedCard {
  const sections: (Section | undefined)[] = [];
  let name = written.replace(/\s+/g, " ").trim();
  let card = cards.find(name);
  while (!card) {
    const shorter = withoutLink(name) ?? withoutDecoration(name, sections);
    if (!shorter) break;
    name = shorter;
    card = cards.find(name);
  }
  card ??= otherSpellings(name)
    .map((spelling) => cards.find(spelling))
    .find((found) => found !== undefined);
  // A colon at the end makes a heading, and a token's name is not a card's with a slip in it.
  if (!card && !name.endsWith(":") && !cards.anything(name)) card = cards.byLetters(name);
  return { name: card?.name ?? name, card, section: strongestSection(sections) };
}

function withoutLink(name: string): string | undefined {
  return LINK.exec(name)?.slice(1).join("").trim();
}

function withoutDecoration(name: string, sections: (Section | undefined)[]): string | undefined {
  for (const pattern of DECORATIONS) {
    const match = pattern.exec(name);
    const rest = match && name.replace(pattern, "").trim();
    if (!rest) continue;
    sections.push(sectionOfCategories(match[1] ?? ""));
    return rest;
  }
  return undefined;
}

/** Archidekt lists categories with commas. Only the first, the card's own, can keep it out of the deck. */
export function sectionOfCategories(list: string): Section | undefined {
  const categories = list.split(",");
  const [own, ...others] = categories.map((category) => sectionNamed(category.replace(/\{.*/, "")));
  const named = strongestSection([own, ...others.filter((other) => other === "commander" || other === "companion")]);
  return named ?? (/\{noDeck\}/i.test(categories[0] ?? "") ? "maybeboard" : undefined);
}

/** "Wear & Tear", Forge's foil "Island+", and a front face before a wrong back face or a remark. */
function otherSpellings(name: string): string[] {
  const front = name.replace(/\s*(?:\/\/|\s\/\s|\s[-–—]\s).*/, "");
  const spellings = [name.replace(/ (?:&|and|\+) |_/i, " // "), name.replace(/[+*,;.]$/, ""), front];
  return [...spellings, withoutDecoration(front, []) ?? name].filter((other) => other !== name && other !== "");
}
