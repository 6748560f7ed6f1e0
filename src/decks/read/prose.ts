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
  const isWellKnown = known.length >= 10 && known.length >= cards.length * 0.8;
  const others = counted.reduce((sum, { count }) => sum + Number.parseInt(count ?? "", 10), 0);
  let started = false;

  return lines.map((line, index): Line => {
    if (line.kind === "heading") started = true;
    if (line.kind !== "card") return line;
    const { card, count } = line.card;
    const next = lines[index + 1];
    const endsBlock = next !== undefined && next.kind !== "card";
    if (!started && isTitle()) return { ...line, kind: "title" };
    started = true;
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
