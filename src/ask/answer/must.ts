/** Answers "do they have to…?": it is so if it happens whatever the players choose. */
import type { Clause, Referent } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import type { Draft } from "../stage/draft.ts";
import type { Stage } from "../stage/stage.ts";
import { isState } from "../verb.ts";
import { factFinding } from "./consequences.ts";
import { isNumberAsked, isYesOrNo } from "./facts.ts";
import { type Conclusion, type Finding, settledBy } from "./finding.ts";
import { despite, first, prepared, whether } from "./playings.ts";
import { suppositions } from "./unknowns.ts";

const MOST_PLAYINGS = 120;

export function must(stage: Stage, draft: Draft, clause: Clause<Referent>): Conclusion {
  if (isState(clause.verb) || clause.sequels) throw new NotUnderstood("Whether that must be so is not understood.");
  const ready = prepared(stage, draft, clause, clause.times);
  if (!isYesOrNo(clause) && !isNumberAsked(clause))
    return whether(stage, ready, (trace) => factFinding(stage, trace, clause));
  const least = (from: Draft): Finding | undefined => {
    const { traces, isComplete } = stage.variations(from, { all: true, most: MOST_PLAYINGS });
    const size = ({ verdict, value }: Finding): number => value ?? Number(verdict);
    const [finding] = traces.map((trace) => factFinding(stage, trace, clause)).sort((a, b) => size(a) - size(b));
    if (finding && !isComplete && size(finding) > 0)
      throw new NotUnderstood("There are too many ways in which this could go to try them all.");
    return finding;
  };
  const finding = first([least(ready) ?? []].flat(), "The story does not play out.");
  return despite(settledBy(finding), suppositions(stage, ready), least);
}
