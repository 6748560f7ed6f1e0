import { DECK_LIMITS } from "../limits.ts";
import { type CardLine, readCardLine } from "./card-line.ts";
import { refuse } from "./draft.ts";
import { type Heading, readHeading, sectionNamed } from "./headings.ts";
import type { Lookup } from "./lookup.ts";
import { tidyLines } from "./tidy.ts";

type Meaning =
  | { readonly kind: "blank" }
  /** A comment, or a program's own record of how it shows the deck. */
  | { readonly kind: "comment" }
  /** A line that says something other than a card, such as a link or a total. */
  | { readonly kind: "remark" }
  | { readonly kind: "name"; readonly name: string }
  | { readonly kind: "title" }
  | { readonly kind: "heading"; readonly heading: Heading; readonly guessed?: boolean }
  | { readonly kind: "card"; readonly card: CardLine; readonly label?: string };

export type Line = Meaning & { readonly line: number; readonly text: string };

const COMMENT = /^(?:\/\/+|#+|;)\s*/;
const NAME = /^(?:deck ?name|name|title|deck(?=\s*[:=]))\s*[:=]\s*(.+)$/i;
const BOOKKEEPING = /^(?:LAYOUT (?:MAIN|SIDEBOARD):|\[\/?(?:deck|metadata)(?:=.*)?\]$|about$|```|sep=.$)/i;
const REMARK =
  /^(?:https?:\/\/|www\.|(?:author|creator|format|date|source|event|player|description|notes?|url|link|total(?: cards)?)\s*[:=]|(?:total )?\d+ (?:total )?cards?(?: total)?$|total \d+$|(?:shared|exported|built|created|generated) (?:via|from|with|by|on) )/i;
/** "SB: 2 Name", "Commander (1): Name", "Commander - Name", "[SB] 2 Name", "SB 2 Name". */
const PREFIX = /^\[?(\p{L}[\p{L} ]{0,20}?)(?: ?\(\d+\))?(?:\]?\s*[:：=]|\s[-–—]\s|\]\s|\s(?=\d+x?\s))\s*(\S.*)$/u;

/** What each line of a text list is, as far as the line itself and the block that it stands in tell. */
export function readLines(text: string, cards: Lookup): Line[] {
  let block: "about" | "metadata" | undefined;
  const lines = tidyLines(text, cards);
  const hasCounts =
    lines.flat().filter((each) => /^\d+x? /.test(each)).length * 4 > lines.flat().filter(Boolean).length;
  return lines.flatMap((parts, index) =>
    parts.map((tidied): Line => {
      const line = index + 1;
      const meaning = (block && readInBlock(tidied, block)) ?? readLine(tidied, line, hasCounts, cards);
      if (/^about$/i.test(tidied)) block = "about";
      else if (/^\[(?:metadata|quest|shop|duel)\]$/i.test(tidied)) {
        block = "metadata";
        return { kind: "comment", line, text: tidied };
      } else if (meaning.kind === "heading" || meaning.kind === "card") block = undefined;
      return { ...meaning, line, text: tidied };
    }),
  );
}

/** Arena's "About" block holds "Name My Deck", and Forge's "[metadata]" holds "Name=My Deck" among other keys. */
function readInBlock(text: string, block: "about" | "metadata"): Meaning | undefined {
  const name = (block === "about" ? /^name\s+(.+)$/i : NAME).exec(text)?.[1];
  if (name !== undefined) return { kind: "name", name };
  return block === "metadata" && /^\p{L}[^=]*=/u.test(text) ? { kind: "comment" } : undefined;
}

function readLine(text: string, line: number, hasCounts: boolean, cards: Lookup): Meaning {
  if (text === "") return { kind: "blank" };
  if (BOOKKEEPING.test(text)) return { kind: "comment" };
  if (text.length > DECK_LIMITS.lineLength) {
    if (COMMENT.test(text)) return { kind: "comment" };
    refuse(line, `it is longer than ${DECK_LIMITS.lineLength} characters. Put each card on a line of its own.`);
  }
  if (COMMENT.test(text)) return readComment(text.replace(COMMENT, ""));
  if (/^[-=_*~]{3,}$/.test(text) && !cards.find(text)) return { kind: "blank" };
  const heading = readHeading(text);
  // "Acquire" heads a list of cards to get, and is a card too.
  const mayBeCard = heading && (!hasCounts || /^\d|x ?\d+$/i.test(text));
  if (heading && !(mayBeCard && readCardLine(text, cards).card)) return { kind: "heading", heading };
  const name = NAME.exec(text)?.[1];
  if (name !== undefined) return { kind: "name", name };
  const [, prefix, rest = ""] = (cards.find(text) ? null : PREFIX.exec(text)) ?? [];
  const section = sectionNamed(prefix ?? "");
  if (section) {
    const card = readCardLine(rest, cards);
    // "Commander 2016 Atraxa" and "Deck - Burn" are titles.
    if (card.card || /[:：=]/.test(text.slice(0, -rest.length)) || /^\d{1,2}x?\s/.test(rest))
      return { kind: "card", card: { ...card, count: card.count ?? "1", section: card.section ?? section } };
  }
  const card = readCardLine(text, cards);
  if (card.card) return { kind: "card", card };
  if (REMARK.test(text)) return { kind: "remark" };
  const labelled = prefix === undefined ? undefined : readCardLine(rest, cards);
  return labelled?.card && labelled.count !== undefined
    ? { kind: "card", card: labelled, label: prefix }
    : { kind: "card", card };
}

/** Many programs write their headings and the deck's name as comments. */
function readComment(text: string): Meaning {
  const heading = readHeading(text);
  if (heading) return { kind: "heading", heading };
  const name = /^(?:deck ?)?name(?:\s*[:=]\s*|\s+)(.+)$/i.exec(text)?.[1];
  return name === undefined ? { kind: "comment" } : { kind: "name", name };
}
