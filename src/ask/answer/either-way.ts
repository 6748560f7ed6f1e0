/** Answers for both parts of the game, where it is not clear which a question is about. */

import type { Clause, Referent } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import type { Match } from "../play/match.ts";
import type { Trace } from "../play/trace.ts";
import { ME } from "../story/players.ts";
import { findingFrom, isNumberAsked } from "./facts.ts";
import type { Finding } from "./finding.ts";
import { stepText } from "./timing.ts";

interface Elsewhen {
  readonly when: "earlier" | "later";
  readonly trace: Trace;
  /** For "earlier", those of the whole story. */
  readonly matches: readonly Match[];
}

/** `matches` are those of the story's last part. A chat leaves too much out for either answer to be trusted. */
export function eitherWay(near: Trace, clause: Clause<Referent>, matches: readonly Match[], other: Elsewhen): Finding {
  const scene = other.matches[0]?.scene;
  const isLater = other.when === "later";
  const isPlain =
    !clause.negated &&
    !clause.timing &&
    !clause.isAgain &&
    !/^(attack|block)$/.test(clause.verb.name) &&
    !near.draft.players.includes(ME);
  const own = findingFrom(near, clause, matches);
  const whole = findingFrom(
    other.trace,
    clause,
    isLater ? other.matches.filter((each) => each.scene === scene) : other.matches,
  );
  if (!isPlain || !scene || whole.text === undefined || whole.verdict === false || (isLater && isNumberAsked(clause)))
    throw new NotUnderstood(
      isLater
        ? "That happens in a later turn, and it is not clear whether that is asked about."
        : "That happens earlier in the story too, and it is not clear which part is asked about.",
    );
  const told = whole.text.replace(/\.$/, "");
  const text = isLater
    ? `${own.verdict === undefined ? "" : "Not at that point, but later: "}${told} ${stepText(scene, near)}.`
    : matches.length === 0
      ? `${told}, though not in the last part of the story.`
      : isNumberAsked(clause)
        ? `${told} in all, and ${own.value} of that in the last part of the story.`
        : `${told}, in the story as a whole.`;
  return {
    ...(isLater ? own : whole),
    key: text,
    text,
    verdict: undefined,
    value: undefined,
    lead: undefined,
    denial: undefined,
  };
}
