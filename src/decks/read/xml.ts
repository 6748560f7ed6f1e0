import { XMLParser, XMLValidator } from "fast-xml-parser";
import { DECK_LIMITS } from "../limits.ts";
import { readCardName } from "./card-name.ts";
import { addRow, type Draft, quoted, readCount, refuse, type Section } from "./draft.ts";
import { sectionNamed } from "./headings.ts";
import type { Lookup } from "./lookup.ts";

/** Tags and attributes are in lower case. */
interface Element {
  readonly tag: string;
  readonly attributes: ReadonlyMap<string, string>;
  readonly text: string;
  readonly children: readonly Element[];
}

/** MTGO sets this bit of a card's `Annotation` for a commander. */
const MTGO_COMMANDER = 1 << 24;

/** Where the XML starts, if the text is an XML document, perhaps below a title. */
export function findXml(lines: readonly string[]): number | undefined {
  const start = lines
    .slice(0, 10)
    .findIndex((line) => /^\s*<(?:\?xml|!doctype|!--|html|deck\b|cockatrice_deck)/i.test(line));
  return start < 0 ? undefined : start;
}

/** MTGO's .dek, Cockatrice's .cod and OCTGN's .o8d. */
export function readXml(lines: readonly string[], start: number, cards: Lookup): Draft {
  const draft: Draft = { rows: [], notes: [] };
  for (const [index, line] of lines.slice(0, start).entries()) {
    if (line.trim() !== "")
      draft.notes.push({ line: index + 1, message: `${quoted(line)} is left out: it is no XML.` });
  }
  const visit = (element: Element, section: Section): void => {
    const { tag, attributes, text, children } = element;
    if (tag === "deckname" && text !== "") draft.name = text;
    if (tag === "card" || (tag === "cards" && children.length === 0)) addCard(element, section, cards, draft);
    // Cockatrice's sideboard plans and banner name cards that are listed elsewhere too.
    else if (tag !== "sideboard_plan") {
      const zone = tag === "zone" || tag === "section" ? (attributes.get("name") ?? "main") : undefined;
      const inner =
        zone === undefined ? (tag === "deck" ? section : sectionNamed(tag)) : (sectionNamed(zone) ?? "extras");
      for (const child of children) visit(child, inner ?? section);
    }
  };
  for (const root of parseXml(lines.slice(start).join("\n").trimStart(), start)) visit(root, "main");
  return draft;
}

function addCard({ attributes, text }: Element, zone: Section, cards: Lookup, draft: Draft): void {
  const written = attributes.get("name") ?? text;
  if (written === "") {
    const shown = Array.from(attributes, ([key, value]) => `${key}=${value}`).join(" ");
    refuse(undefined, `A card has no name (${quoted(shown)}). Export the deck again, or as text.`);
  }
  if (written.length > DECK_LIMITS.lineLength) refuse(undefined, `The name ${quoted(written)} is far too long.`);
  const { name, card } = readCardName(written, cards);
  const count =
    attributes.get("quantity") ?? attributes.get("number") ?? attributes.get("qty") ?? attributes.get("count");
  const isSideboard = /^(?:true|1|yes)$/i.test(attributes.get("sideboard") ?? "");
  const isCommander = isSideboard && (Number(attributes.get("annotation")) & MTGO_COMMANDER) !== 0;
  const section = isCommander ? "commander" : isSideboard ? "sideboard" : zone;
  addRow({ line: undefined, name, card, section, count: readCount(count ?? "1", name, undefined) }, draft, cards);
}

function parseXml(written: string, linesAbove: number): Element[] {
  if (/<!doctype html|<html/i.test(written)) {
    refuse(undefined, "This is a web page. Use the site's Export or Download button, or copy the list as text.");
  }
  if (/<!(?:doctype|entity)/i.test(written)) refuse(undefined, "Deck files have no DOCTYPE. Remove it.");
  // A word processor curls the quotation marks, and people type a bare &.
  const xml = written
    .replace(/=[“”„]([^“”"<>\n]*)[“”]/g, '="$1"')
    .replace(/=[‘’]([^<>\n=]*)’(?=[\s/>])/g, '="$1"')
    .replace(/&(?!#?\w+;)/g, "&amp;");
  const verdict = XMLValidator.validate(xml);
  if (verdict !== true) {
    const { line, msg } = verdict.err;
    refuse(line + linesAbove, `the XML is damaged or cut short (${msg.slice(0, 120)}). Export the deck again.`);
  }
  const parser = new XMLParser({
    preserveOrder: true,
    ignoreAttributes: false,
    attributeNamePrefix: "",
    parseTagValue: false,
    htmlEntities: true,
    maxNestedTags: DECK_LIMITS.xmlDepth,
  });
  let tree: unknown;
  try {
    tree = parser.parse(xml);
  } catch (error) {
    const cause = error instanceof Error ? error.message.slice(0, 120) : String(error);
    refuse(undefined, `The XML is not that of a deck (${cause}). Export the deck again.`);
  }
  return elements(tree);
}

function entriesOf(value: unknown): [string, unknown][] {
  return typeof value === "object" && value !== null ? Object.entries(value) : [];
}

/** The parser gives each node as `{ tag: children, ":@": attributes }`, and text as `{ "#text": text }`. */
function elements(nodes: unknown): Element[] {
  return (Array.isArray(nodes) ? nodes : []).flatMap((node: unknown): Element[] => {
    const fields = entriesOf(node);
    const [tag, content] = fields.find(([key]) => key !== ":@") ?? [];
    if (tag === undefined) return [];
    const pairs = entriesOf(fields.find(([key]) => key === ":@")?.[1]);
    const attributes = new Map(pairs.map(([key, value]) => [key.toLowerCase(), String(value).trim()]));
    const children = elements(content);
    const text = tag === "#text" ? String(content) : (children.find((child) => child.tag === "#text")?.text ?? "");
    return [{ tag: tag.toLowerCase(), attributes, text, children }];
  });
}
