/** The rule that stops what could not be staged. Never a search that ran out, or something that was only left out. */
import { isObject } from "../../engine/state/ids.ts";
import type { Reason } from "../../scenario/result.ts";
import type { Clause, Referent } from "../meaning.ts";
import { entriesIn, type Trace } from "../play/trace.ts";
import type { Draft } from "../stage/draft.ts";
import type { Failure, Stage } from "../stage/stage.ts";
import { focusOf } from "./facts.ts";

type Bound = Clause<Referent>;

export interface Obstacle {
  readonly trace: Trace;
  readonly reasons: readonly Reason[];
}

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

export function obstacleTo(
  _stage: Stage,
  _draft: Draft,
  _clause: Bound,
  failures: readonly Failure[],
): Obstacle | undefined {
  const refused = failures.find(({ refusal }) => refusal && isDecisive(refusal));
  const failure = refused ?? failures.find((each) => whyUnmet(each).length > 0);
  return failure && { trace: failure.trace, reasons: failure.refusal ? [failure.refusal] : whyUnmet(failure) };
}
