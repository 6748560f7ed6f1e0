/** What a spell or ability is meant to do may be changed or stopped, which is often the point of the question. */

import type { Clause, Referent } from "../meaning.ts";
import type { Trace } from "../play/trace.ts";
import { entriesIn } from "../play/trace.ts";
import type { Draft, Span } from "./draft.ts";
import type { Stage } from "./stage.ts";

/** Replacement and prevention effects, "can't", protection and indestructible, regeneration, counters that replace, and a commander's zone. */
const FOILS = /^(61[456]\.|101\.2|702\.1[26][a-z]?$|701\.19|122\.1[cdh]|903\.9)/;

export function isFoiled(trace: Trace | undefined, span: Span): boolean {
  return trace !== undefined && entriesIn(trace, span).some(({ rules }) => rules.some((rule) => FOILS.test(rule)));
}

/** The draft, if its last step leaves no choice open, and a rule of that sort is why its purposes are not seen. */
export function foiled(stage: Stage, draft: Draft, purposes: readonly Clause<Referent>[]): Draft | undefined {
  // A token that is created in another's place would not be found by its description afterwards.
  if (!stage.maySupplyCause || purposes.length === 0 || purposes.some(({ verb }) => verb.name === "create"))
    return undefined;
  const expected = draft.expected.map((each) => (purposes.includes(each.clause) ? { ...each, isOnlyAim: true } : each));
  const [told] = stage.check({ ...draft, expected });
  const trace = told && stage.trace(told);
  const from = draft.steps.length - 1;
  if (!trace || trace.forks.some(({ key, isTold }) => !isTold && key.startsWith(`${from} `))) return undefined;
  return isFoiled(trace, { from }) ? told : undefined;
}
