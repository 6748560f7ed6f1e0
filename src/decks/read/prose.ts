import type { Line } from "./lines.ts";

/**
 * Settles the lines that may or may not be cards. A title comes before the list, a heading before a group of cards,
 * and a remark stands apart. Whatever else names no known card is an unknown card, so that a slip is never passed over.
 */
export function settleProse(all: readonly Line[]): Line[] {
  const lines = all.filter(({ kind }) => kind !== "comment");
  const cards = lines.flatMap((line) => (line.kind === "card" ? [line.card] : []));
  const counted = cards.filter(({ count }) => count !== undefined);
  const known = cards.filter(({ card }) => card);
  const usesCounts = counted.length > 0 && known.filter(({ count }) => count === undefined).length <= counted.length;
  const isWellKnown = known.length >= MANY_LINES && known.length >= cards.length * 0.8;
  const others = counted.reduce((sum, { count }) => sum + Number.parseInt(count ?? "", 10), 0);
  const headings = headingsAmongCards(lines);
  let started = false;

  return lines.map((line, index): Line => {
    if (line.kind === "heading") started = true;
    if (line.kind !== "card") return line;
    const { card, count } = line.card;
    const next = lines[index + 1];
    const endsBlock = next !== undefined && next.kind !== "card";
    if (!started && isTitle()) return { ...line, kind: "title" };
    started = true;
    if (headings.has(line)) {
      const heading = { section: "group", count: count === undefined ? undefined : Number(count) } as const;
      return { ...line, kind: "heading", heading, guessed: true };
    }
    if (card || count !== undefined) return line;
    const announced = /[([](\d+)(?: cards?)?[)\]]:?$/i.exec(line.text)?.[1];
    const startsBlock = lines[index - 1]?.kind !== "card" && lines[index - 1]?.kind !== "heading";
    if (
      announced !== undefined ||
      /:$|^\[.*\]$/.test(line.text) ||
      (usesCounts && startsBlock && next?.kind === "card")
    ) {
      const heading = { section: "group", count: announced === undefined ? undefined : Number(announced) } as const;
      return { ...line, kind: "heading", heading, guessed: announced === undefined };
    }
    return usesCounts && startsBlock ? { ...line, kind: "remark" } : line;

    function isTitle(): boolean {
      // Decks are called "8 Rack" and "2024 Burn", or after a card. A name above 99 cards is the commander.
      if (count !== undefined) return !card && count !== "1" && endsBlock && isWellKnown;
      if (card) return usesCounts && endsBlock && others !== 99 && others !== 98;
      return !/\(\d+\)$/.test(line.text) && (usesCounts || endsBlock);
    }
  });
}

/** So many lines in one form show how the list writes its cards. */
const MANY_LINES = 10;
const USUAL_TOTALS = [40, 60, 75, 80, 95, 100];

function startsWithCount(line: Line | undefined): boolean {
  return line?.kind === "card" && line.card.count !== undefined && /^[x×]?\d/i.test(line.text);
}

function copiesIn(lines: readonly Line[]): number {
  return lines.reduce((sum, line) => sum + (line.kind === "card" ? Number.parseInt(line.card.count ?? "1", 10) : 0), 0);
}

/**
 * People head their groups with any word, and "Burn", "Sacrifice (9)" and "Removal" could each be a card. Where the
 * cards start with their counts, a line that does not is a heading if the numbers say so.
 */
function headingsAmongCards(lines: readonly Line[]): Set<Line> {
  const counted = lines.filter(startsWithCount);
  const heads = lines.flatMap((line, at) => {
    const before = lines[at - 1]?.kind;
    if (line.kind !== "card" || startsWithCount(line) || line.card.section || !startsWithCount(lines[at + 1]))
      return [];
    let end = at + 1;
    while (startsWithCount(lines[end])) end++;
    return [{ line, before, under: lines.slice(at + 1, end) }];
  });
  const announcing = heads.filter(
    ({ line, under }) =>
      line.card.count !== undefined &&
      /[(:–-] ?\d+\)?$/.test(line.text) &&
      (counted.length >= MANY_LINES || copiesIn([line]) === copiesIn(under)),
  );
  const bare = heads.filter(({ line, before }) => line.card.count === undefined && before !== "heading");
  const total = copiesIn(lines) - copiesIn(announcing.map(({ line }) => line));
  const fitsAsCards = USUAL_TOTALS.includes(total);
  const fitsAsHeadings = USUAL_TOTALS.includes(total - bare.length);
  const countsSingles = counted.some((line) => copiesIn([line]) === 1);
  const chosen = fitsAsCards
    ? []
    : bare.filter(({ before }) => fitsAsHeadings || (countsSingles && before === "blank"));
  return new Set([...announcing, ...chosen].map(({ line }) => line));
}
