/** What a search does for somebody who has typed a card's name: it comes first, and a slip in it is forgiven. */
import { withFewestSlips } from "../../cards/closest.ts";
import { type ColumnSource, valueAt } from "../index/columns.ts";
import { foldName } from "../index/fold.ts";
import { any, type Rows, without } from "./matcher.ts";
import { named } from "./operators/text.ts";
import { sorted } from "./order.ts";

/** `rows` are in ascending order. Those that are one of `names`, whole or by a face, come first. */
export async function withNamedFirst(rows: Rows, names: readonly string[], column: ColumnSource): Promise<Rows> {
  if (names.length === 0) return rows;
  const exact = await any(names.map(named))(rows, column);
  return [...exact, ...without(rows, exact)];
}

/** The names that have all these words with the fewest slips, the most played first. */
export async function nearestNames(rows: Rows, words: string, column: ColumnSource): Promise<Rows> {
  const names = await column("foldedName");
  const nearest = withFewestSlips(rows, foldName(words), (row) => valueAt(names, row));
  return nearest.length > 1 ? sorted(nearest, "edhrec", false, column) : nearest;
}
