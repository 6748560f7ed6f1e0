/** What a spell or ability is meant to do may be changed or stopped, which is often the point of the question. */

import type { Clause, Referent } from "../meaning.ts";
import { entitiesOf } from "../meaning.ts";
import { eventMatches } from "../play/match.ts";
import { asProposed } from "../play/replaced.ts";
import type { Trace } from "../play/trace.ts";
import { entriesIn, scenesIn } from "../play/trace.ts";
import type { Draft, Span } from "./draft.ts";
import type { Stage } from "./stage.ts";

/** Replacement and prevention effects, "can't", protection and indestructible, regeneration, counters that replace, a commander's zone, and a library that runs out. */
const FOILS = /^(61[456]\.|101\.2|702\.1[26][a-z]?$|701\.19|122\.1[cdh]|903\.9|704\.5b)/;

/** An amount of 0 is no foil, and nor is where the spell itself goes afterwards, unless that is what was aimed at. */
export function isFoiled(trace: Trace | undefined, span: Span, aims: readonly Clause<Referent>[]): boolean {
  if (!trace) return false;
  const rules = entriesIn(trace, span).flatMap((entry) => entry.rules.filter((rule) => FOILS.test(rule)));
  const isReplaced =
    scenesIn(trace, span).some(
      ({ notice }) =>
        notice.kind === "replaced" &&
        !(notice.event.kind === "move" && notice.event.from === "stack" && notice.event.to === "graveyard"),
    ) || aims.some(({ verb }) => eventMatches(trace, asProposed({ verb }), span).length > 0);
  return rules.some((rule) => isReplaced || !/^61[46]\.(?!17)/.test(rule));
}

/** The draft, if its last step leaves no choice open, and a rule of that sort is why its purposes are not seen. */
export function foiled(stage: Stage, draft: Draft, purposes: readonly Clause<Referent>[]): Draft | undefined {
  if (!stage.maySupplyCause || purposes.length === 0) return undefined;
  const expected = draft.expected.map((each) => (purposes.includes(each.clause) ? { ...each, isOnlyAim: true } : each));
  const [told] = stage.check({ ...draft, expected });
  const trace = told && stage.trace(told);
  const from = draft.steps.length - 1;
  if (!trace || trace.forks.some(({ key, isTold }) => !isTold && key.startsWith(`${from} `))) return undefined;
  if (!isFoiled(trace, { from }, purposes)) return undefined;
  const [creation, second] = purposes.filter(({ verb }) => verb.name === "create");
  if (!creation) return told;
  // "The tokens" are then those that are created in their place, if there are no others to take for them.
  const all = eventMatches(trace, { verb: creation.verb }, { from: 0 });
  const isClear = !second && all.length > 0 && all.every(({ scene }) => scene === all[0]?.scene);
  return isClear ? { ...told, replacedTokens: entitiesOf(creation.object).map(({ key }) => key) } : undefined;
}
