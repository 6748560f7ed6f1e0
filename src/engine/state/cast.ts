import type { Zone } from "../../ir/terms.ts";
import type { PlayerId } from "./ids.ts";

/** How a spell was cast. A copy keeps its choices (707.10), and so does the permanent that it becomes (400.7d). */
export interface CastFacts {
  /** Null for a copy, which was not cast. */
  readonly by: PlayerId | null;
  readonly from: Zone;
  readonly x: number;
}
