import type { Link, LinkedText } from "./page.ts";
import type { RulesText } from "./rules-text.ts";

/** "603.4", "601.2f" in "601.2f–h", "rule 603", "rules 110 and 111", "section 6". */
const REFERENCE =
  /(?<![\d.$])\d{3}\.\d+[a-z]{0,2}\b|(?<=\b[Rr]ules? (?:\d{3}(?:,|,? and|,? or) )*)\d{3}\b(?!\.\d)|(?<=\b[Ss]ection )\d\b/g;

/** The numbers in a text that the edition has. */
export function numberLinks(text: string, rules: RulesText): Link[] {
  return [...text.matchAll(REFERENCE)]
    .filter(([number]) => rules.rule(number))
    .map(({ 0: target, index }) => ({ start: index, end: index + target.length, to: "rule", target }));
}

/** In order. Of two that overlap, the one that comes earlier in `links` stays. */
export function withoutOverlaps(links: readonly Link[]): Link[] {
  const kept: Link[] = [];
  for (const link of links) if (!kept.some(({ start, end }) => link.start < end && start < link.end)) kept.push(link);
  return kept.sort((a, b) => a.start - b.start);
}

/** A text in pieces, each of which is plain or is one link. */
export function segmentsOf({ text, links }: LinkedText): { readonly text: string; readonly link?: Link }[] {
  const pieces = links.flatMap((link, index) => [
    { text: text.slice(links[index - 1]?.end ?? 0, link.start) },
    { text: text.slice(link.start, link.end), link },
  ]);
  return [...pieces, { text: text.slice(links.at(-1)?.end ?? 0) }].filter((piece) => piece.text !== "");
}
