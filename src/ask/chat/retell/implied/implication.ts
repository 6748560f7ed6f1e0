/** What a clause takes for granted is told before it. */

import type { Clause } from "../../../meaning.ts";

/** The clauses to tell before that one, or undefined if it needs none of this kind. */
export type Implication = (said: Clause, told: readonly Clause[]) => Clause[] | undefined;
