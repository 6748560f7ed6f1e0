/** What `ask` returns. */

import type { ExplainedEvent } from "../game/told.ts";
import type { Reason } from "../scenario/result.ts";
import type { RuleMention } from "../search/pages/page.ts";

export const ANSWER_STATUSES = ["answered", "depends", "impossible", "reference", "unread", "unsupported"] as const;
export type AnswerStatus = (typeof ANSWER_STATUSES)[number];

/** Words of the question, by their offsets in it. */
export interface Marked {
  readonly text: string;
  readonly at: number;
  readonly end: number;
}

/** One way in which a question that depends can come out. */
export interface Possibility {
  readonly answer: string;
  /** Who chooses what, or what else must be so, for it to. */
  readonly when: readonly string[];
}

export interface OfficialRuling {
  readonly card: string;
  readonly comment: string;
  /** YYYY-MM-DD. */
  readonly published_at: string | null;
}

/** A paragraph of a card that the engine does not understand, and the words at fault in it. */
export interface UnsupportedLine {
  readonly card: string;
  readonly line: string;
  readonly words: string;
  readonly reason: string;
}

export interface AskResult {
  readonly question: string;
  readonly status: AnswerStatus;
  /** For a yes-or-no question that is answered. */
  readonly verdict: "yes" | "no" | null;
  /** One or two sentences. */
  readonly answer: string;
  /** The deciding reason first, with eight rules at most in all. */
  readonly because: readonly Reason[];
  /** How the question was read: the game that was set up, what was done in it, and what was looked for. */
  readonly reading: readonly string[];
  /** What was supplied because the question left it out. */
  readonly assumed: readonly string[];
  /** The rulings of the question's cards that bear on it. */
  readonly rulings: readonly OfficialRuling[];
  /** Rules found by search, the best first, for a question that has no card or was not played. */
  readonly matches: readonly RuleMention[];
  /** YAML that `run` plays to the same result, or for a question that was not read, one to start from. */
  readonly scenario: string | null;
  /** The cards that the question was taken to name. */
  readonly cards: readonly string[];
  readonly outcomes: readonly Possibility[];
  /** The words that could not be read. */
  readonly unread: readonly Marked[];
  readonly unsupported: readonly UnsupportedLine[];
  /** Whether asking again with `skipUnsupported` would go on without those lines. */
  readonly canSkip: boolean;
  /** The whole play. */
  readonly events: readonly ExplainedEvent[];
}

export function isPlayedOut({ status }: Pick<AskResult, "status">): boolean {
  return status === "answered" || status === "depends" || status === "impossible";
}
