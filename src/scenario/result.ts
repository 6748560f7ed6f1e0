import type { SearchBound } from "../engine/could-not-tell.ts";
import type { Board, ExplainedEvent } from "../game/told.ts";
import type { Heading } from "./read/scenario.ts";

export type { Board, ExplainedEvent, Pile, PlayerSummary } from "../game/told.ts";

/** From the best to the worst. The index is the exit code. */
export const STATUSES = ["passed", "failed", "invalid", "unsupported"] as const;
export type Status = (typeof STATUSES)[number];

export interface CheckResult {
  readonly line: number;
  readonly held: boolean;
  readonly expected: string;
  /** What was found instead. */
  readonly actual?: string;
  /** For a `cannot` that holds, the reason. */
  readonly because?: string;
  /** How many events came before it. */
  readonly after: number;
}

export interface Reason {
  readonly text: string;
  readonly rules: readonly string[];
}

/** How one object came to be what it is at the end, or why its abilities did nothing. */
export interface Derivation {
  readonly subject: string;
  readonly reasons: readonly Reason[];
}

/** One way in which the scenario can end. */
export interface Outcome {
  /** Who chooses what to get it. Any other question takes its assumed answer. */
  readonly choices: readonly string[];
  /** It is the outcome that the explanation tells. */
  readonly isAssumed: boolean;
  /** What is true of it and not of every outcome. */
  readonly differences: readonly string[];
  /** Why the steps could not all be taken. */
  readonly stopped?: string;
  readonly checksHold?: boolean;
  /** How many of the playings ended so. */
  readonly ways: number;
  readonly board?: Board;
}

export interface Exploration {
  readonly outcomes: readonly Outcome[];
  readonly playings: number;
  readonly bound: number;
  /** Whether every combination of answers was played. */
  readonly complete: boolean;
  /** Present if cards that differ were shuffled, of which only one order was played. */
  readonly shuffled?: true;
}

export interface ScenarioResult extends Heading {
  readonly status: Status;
  /** Why, unless it passed. */
  readonly message?: string;
  /** It failed because this search ran out. The step or check at which it stopped is neither legal nor illegal. */
  readonly undecided?: SearchBound;
  readonly events: readonly ExplainedEvent[];
  readonly checks: readonly CheckResult[];
  readonly warnings: readonly string[];
  /** How the game stood at the end, if one was played. */
  readonly board?: Board;
  readonly why?: readonly Derivation[];
  /** Why the abilities of the card that was asked about did not trigger or apply, the most telling first. */
  readonly whyNot?: Derivation;
  readonly exploration?: Exploration;
  /** Where the engine stopped, if the fault is its own. */
  readonly stack?: string;
}

export function exitCode(status: Status): number {
  return STATUSES.indexOf(status);
}

export type Totals = Record<Status, number>;

export function noTotals(): Totals {
  return { passed: 0, failed: 0, invalid: 0, unsupported: 0 };
}
