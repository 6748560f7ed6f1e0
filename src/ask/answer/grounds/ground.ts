/** A fact of a playing on which an answer may rest. */

import type { Sentence, Sort } from "../../../engine/explanation.ts";
import type { Id } from "../../../engine/state/ids.ts";
import type { Ability } from "../../../ir/ability.ts";
import type { RuleNumber } from "../../../rules/numbers.ts";
import type { FORCE } from "../../../scenario/force.ts";
import type { Reason } from "../../../scenario/result.ts";
import type { Scene } from "../../play/trace.ts";

export interface Ground extends Reason {
  readonly force: keyof typeof FORCE;
  readonly about: readonly Id[];
  readonly sort?: Sort;
  /** The index of the sentence of the explanation at which it arises. Absent if it holds throughout. */
  readonly at?: number;
  /** It says why something did not happen. */
  readonly isNegative?: boolean;
  /** It says why one ability had nothing to do. */
  readonly isIdle?: boolean;
  /** The ability whose doing something, or nothing, it tells of. */
  readonly ability?: Ability;
  /** The instruction whose amount or condition it explains. */
  readonly basisOf?: Sentence["basisOf"];
  /** It tells what a card does or leaves undone, and is no point of the rules. */
  readonly isDeed?: boolean;
  /** Nothing happened that was at all like what that ability waits for. */
  readonly isUnprovoked?: boolean;
  /** It is about a card that was named, and yet is not what is asked about. */
  readonly isOfBystander?: boolean;
  /** It was found for the very object that is asked about, as that stands. */
  readonly isOfAskedObject?: boolean;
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
