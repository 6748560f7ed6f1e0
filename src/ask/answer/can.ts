/** Answers "can they…?" by looking for any way to do it. "No" needs the rule that stops it. */
import { isObject } from "../../engine/state/ids.ts";
import type { Reason } from "../../scenario/result.ts";
import type { Clause, Referent } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { eventMatches } from "../play/match.ts";
import { entriesIn } from "../play/trace.ts";
import type { Draft } from "../stage/draft.ts";
import type { Failure, Stage } from "../stage/stage.ts";
import { focusOf } from "./facts.ts";
import type { Finding } from "./finding.ts";

type Bound = Clause<Referent>;

/** A refusal that cites only these says that something is missing, and the asker may just have left that out. */
const FOR_WANT_OF_SOMETHING =
  /^(601\.2[a-h]?|601\.3|602\.1|602\.2b?|118\.3|115\.1\w?|506\.1|508\.1[ab]|508\.8|509\.1a|104\.1|700\.2\w?|608\.2d|305\.1|733\.1|732\.1)$/;

export function isDecisive({ rules }: Reason): boolean {
  return rules.some((rule) => !FOR_WANT_OF_SOMETHING.test(rule));
}

/** What the engine said against it, where the action was legal and did not have that effect. */
function whyUnmet({ trace, unmet, isCertain }: Failure): Reason[] {
  if (!unmet || !isCertain) return [];
  const focus = focusOf(trace, unmet.clause);
  return entriesIn(trace, unmet.span)
    .filter(({ tone, about }) => tone === "did-not" && about.some((id) => isObject(id) && focus.includes(id)))
    .map(({ text, rules }) => ({ text, rules }));
}

export function canFinding(stage: Stage, draft: Draft, clause: Bound): Finding {
  const from = stage.failures.length;
  stage.maySupplyCause = false;
  const [done] = stage.tell(draft, {
    ...clause,
    times: clause.times?.filter(({ kind }) => kind !== "as" && kind !== "after"),
  });
  stage.maySupplyCause = true;
  const trace = done && stage.trace(done);
  const rules = clause.verb.rule && [clause.verb.rule];
  if (trace) {
    const scenes = eventMatches(trace, clause, trace.draft.episode).flatMap(({ scene }) => scene ?? []);
    return { trace, key: "true", verdict: true, focus: focusOf(trace, clause), scenes, reasons: [], rules };
  }
  const failures = stage.failures.slice(from);
  const refused = failures.find(({ refusal }) => refusal && isDecisive(refusal));
  const unmet = failures.find((each) => whyUnmet(each).length > 0);
  const failure = refused ?? unmet;
  if (!failure) throw new NotUnderstood("No way to do that was found, but no rule was found to forbid it either.");
  const reasons = failure.refusal ? [failure.refusal] : whyUnmet(failure);
  return {
    trace: failure.trace,
    key: "false",
    verdict: false,
    focus: focusOf(failure.trace, clause),
    scenes: [],
    reasons,
    rules,
  };
}
