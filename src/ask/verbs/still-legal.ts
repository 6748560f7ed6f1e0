/** 608.2b: whether a target is still legal is checked as its spell or ability resolves. */

import { nameOf } from "../../engine/characteristics/words/names.ts";
import { focusOf } from "../answer/facts.ts";
import type { Conclusion, Finding } from "../answer/finding.ts";
import { prepared, whether } from "../answer/playings.ts";
import { stretchWith } from "../answer/stretches.ts";
import type { Clause, Referent } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { eventMatches } from "../play/match.ts";
import type { Trace } from "../play/trace.ts";
import type { Draft } from "../stage/draft.ts";
import type { Stage } from "../stage/stage.ts";
import { IS_NEXT, TARGET } from "./core.ts";

function findingIn(trace: Trace, clause: Clause<Referent>): Finding {
  const aims = eventMatches(trace, { verb: TARGET, object: clause.object, doer: clause.doer }, { from: 0 });
  const turns = eventMatches(trace, { verb: IS_NEXT }, { from: 0 });
  // Without a name, it is the first spell to have targeted it, to which the others respond.
  const [aim] = aims;
  const turn = turns.findLast(({ object }) => object === aim?.source);
  const stretch = turn?.scene && stretchWith(trace, turn.scene);
  if (!aim || !stretch || clause.negated || (clause.doer && aims.length > 1))
    throw new NotUnderstood("It is not clear which spell or ability has it as its target.");
  const reasons = trace.entries
    .slice(stretch.from, stretch.to)
    .filter(({ rules, about }) => rules.includes("608.2b") && about.some((id) => id === aim.object))
    .map(({ text, rules }) => ({ text, rules }));
  const verdict = reasons.length === 0;
  if (verdict && trace.entries.slice(stretch.from, stretch.to).some(({ rules }) => rules.includes("608.2b")))
    throw new NotUnderstood("It could not be told which of the targets is illegal.");
  const legal = {
    text: `It is still a legal target as ${nameOf(trace.final, aim.source ?? 0)} resolves.`,
    rules: ["608.2b"],
  };
  return {
    trace,
    key: `${verdict}`,
    verdict,
    focus: focusOf(trace, clause),
    scenes: [],
    reasons: verdict ? [legal] : reasons,
  };
}

export const stillLegalAnswer = (stage: Stage, draft: Draft, clause: Clause<Referent>): Conclusion =>
  whether(stage, prepared(stage, draft, clause, clause.times), (trace) => findingIn(trace, clause));
