import { countCards } from "../deck.ts";
import { hasType } from "../printed-facts.ts";
import { areCommanders, takeAsCommanders } from "./commanders.ts";
import type { Draft, Row } from "./draft.ts";
import type { Heading } from "./headings.ts";

/** Cards on lines that follow each other. */
export interface Block {
  readonly rows: Row[];
  /** The number of blank lines before it. */
  readonly blanks: number;
  readonly heading: Heading["section"] | undefined;
}

const SIDEBOARD_SIZE = 15;
const USUAL_SIZES = [60, 80, 100];

/** Gives blank lines their meaning: they set off a commander or a sideboard, or only group the cards of the deck. */
export function placeBlocks(blocks: readonly Block[], draft: Draft): void {
  if (blocks.length < 2) return;
  if (!draft.rows.some(({ section }) => section === "commander")) {
    const apart = [blocks.at(-1), blocks[0]].find(
      (block) => block && !block.heading && areCommanders(block.rows, draft),
    );
    if (apart) {
      takeAsCommanders(apart.rows, "stands apart from the deck", draft);
      return;
    }
  }
  if (draft.rows.some(({ section }) => section === "sideboard")) return;
  const main = blocks
    .map((block) => ({ ...block, rows: block.rows.filter(({ section }) => section === "main") }))
    .filter(({ rows }) => rows.length > 0);
  const gaps = main.slice(main.findLastIndex(({ heading }) => heading) + 1).filter((block) => block !== main[0]);
  const start = sideboardStart(main, gaps, countCards(draft.rows.filter(({ section }) => section === "commander")));
  if (start) {
    for (const row of rowsFrom(main, start)) row.section = "sideboard";
    if (gaps.length > 1)
      draft.notes.push({ line: start.rows[0]?.line, message: "the sideboard is taken to start here." });
  } else if (gaps.length > 0 && !main.some(({ heading }) => heading === "group")) {
    const message = 'Blank lines are read as grouping the deck. If there is a sideboard, put "Sideboard" above it.';
    draft.notes.push({ message });
  }
}

function rowsFrom(blocks: readonly Block[], start: Block): Row[] {
  return blocks.slice(blocks.indexOf(start)).flatMap(({ rows }) => rows);
}

function sideboardStart(main: readonly Block[], gaps: readonly Block[], commanders: number): Block | undefined {
  const total = commanders + countCards(main.flatMap(({ rows }) => rows));
  const hasGroups = main.some(({ heading }) => heading === "group");
  const [only] = gaps;
  if (only && gaps.length === 1 && !hasGroups) {
    const size = countCards(only.rows);
    const isLands = only.rows.every(({ card }) => card && hasType(card, "Land"));
    const completesDeck = size > SIDEBOARD_SIZE && (isLands || total === 100 || (total === 60 && size !== 20));
    return completesDeck || (isLands && total === 60) ? undefined : only;
  }
  let after = 0;
  const tails = gaps.toReversed().map((block) => {
    after += countCards(block.rows);
    return { block, size: after };
  });
  const bySize = tails.findLast(
    ({ size }) =>
      size <= SIDEBOARD_SIZE &&
      total !== 100 &&
      (USUAL_SIZES.includes(total - size) || (size === SIDEBOARD_SIZE && total - size > 60 && total < 80)),
  );
  // Where every line has a blank one after it, a wider gap is what a blank line was.
  const widest = gaps.reduce((most, { blanks }) => Math.max(most, blanks), 0);
  const wide = gaps.filter(({ blanks }) => blanks === widest);
  const isDoubleSpaced = main.every(({ rows }) => rows.length === 1);
  return isDoubleSpaced && wide.length === 1 && !hasGroups ? wide[0] : bySize?.block;
}
