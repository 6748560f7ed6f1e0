/** A fact of a playing on which an answer may rest. */
import type { Id } from "../../../engine/state/ids.ts";
import type { RuleNumber } from "../../../rules/numbers.ts";
import type { Reason } from "../../../scenario/result.ts";
import type { Scene } from "../../play/trace.ts";

/** How much a fact of each sort explains, on a scale on which each tie to the question counts as 1. */
export const FORCE = {
  /** It only tells that something happened. */
  story: 0,
  /** A rule at work as everyone expects. */
  usual: 3,
  /** A card or a rule makes things go otherwise than they plainly would. */
  particular: 6,
  /** It settles between two things that could have been thought. */
  deciding: 8,
} as const;

export interface Ground extends Reason {
  readonly force: keyof typeof FORCE;
  readonly about: readonly Id[];
  /** The index of the sentence of the explanation at which it arises. Absent if it holds throughout. */
  readonly at?: number;
  /** It says why something did not happen. */
  readonly isNegative?: boolean;
  /** It is about a card that was named, and yet is not what is asked about. */
  readonly isOfBystander?: boolean;
  /** It quotes what a card says, which is the reason where there is no other. */
  readonly isText?: boolean;
}

export function groundAt(
  { said }: Scene,
  force: Ground["force"],
  about: readonly Id[],
  text: string,
  ...rules: readonly RuleNumber[]
): Ground {
  return { force, about, text: `${text.charAt(0).toUpperCase()}${text.slice(1)}.`, rules, at: said - 1 };
}
