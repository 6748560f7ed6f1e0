import { closest } from "../../cards/closest.ts";
import { UserError } from "../../text/user-error.ts";

/** Some characters of a query: `query.slice(start, end)`. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** How much of a long query is shown on each side of the fault. */
const CONTEXT = 50;

/** A query that can't be answered. The message is the problem, then the query with the place marked under it. */
export class QueryError extends UserError implements Span {
  override readonly name: string = "QueryError";
  /** The message without the marked query, for a page that marks the place itself. */
  readonly problem: string;
  readonly start: number;
  readonly end: number;

  constructor(query: string, { start, end }: Span, problem: string) {
    const flat = (text: string): string => text.replace(/\p{Cc}/gu, " ");
    const before = flat(start > CONTEXT ? `…${query.slice(start - CONTEXT, start)}` : query.slice(0, start));
    const shown = flat(query.slice(start, start + 2 * CONTEXT));
    const marks = "^".repeat(Math.max(1, Math.min(end - start, shown.length)));
    const more = start + shown.length < query.length ? "…" : "";
    super(
      `Column ${start + 1} of the query: ${problem}\n  ${before}${shown}${more}\n  ${" ".repeat(before.length)}${marks}`,
    );
    this.problem = problem;
    this.start = start;
    this.end = end;
  }
}

/** The likeliest of the candidates, or else all of them. */
export function hint(word: string, candidates: readonly string[]): string {
  const [likeliest] = closest(word, candidates);
  return likeliest ? `Did you mean "${likeliest}"?` : `It takes ${candidates.join(", ")}.`;
}
