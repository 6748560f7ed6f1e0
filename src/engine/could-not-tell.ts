/** A search that stops at its bound has found nothing, and has not shown that there is nothing to find. */
import { LimitReached } from "./illegal.ts";

/** Which search ran out, and where. */
export interface SearchBound {
  readonly search: "payment" | "targets" | "choice" | "answers" | "declaration" | "earlier payments";
  readonly limit: number;
  /** What the limit counts: "steps", "sets of answers". */
  readonly unit: string;
}

const SOUGHT: Readonly<Record<SearchBound["search"], string>> = {
  payment: "a way to pay",
  targets: "legal targets",
  choice: "objects that can be chosen together",
  answers: "answers that complete the action",
  declaration: "the attack or block that obeys the most requirements",
  "earlier payments": "other ways to make this turn's earlier payments",
};

/** Thrown, so that no caller can take it for a refusal. */
export class CouldNotTell extends LimitReached {
  readonly bound: SearchBound;

  constructor(bound: SearchBound) {
    const { search, limit, unit } = bound;
    super(
      `Could not tell whether this is possible: the search for ${SOUGHT[search]} stopped at its limit of ${limit.toLocaleString("en")} ${unit}.`,
    );
    this.bound = bound;
  }
}

/** The result of a query that changes nothing, or the bound at which its search stopped. */
export function orCouldNotTell<T>(query: () => T): T | CouldNotTell {
  try {
    return query();
  } catch (error) {
    if (error instanceof CouldNotTell) return error;
    throw error;
  }
}
