/** 608.2b: a spell that is said not to resolve has lost its target, so that is removed in response. */

import { objectOf, objectsIn } from "../../engine/state/read.ts";
import { nameAmong } from "../../scenario/write/naming.ts";
import type { Clause, Referent } from "../meaning.ts";
import type { Draft } from "./draft.ts";
import { assuming, expecting, withSteps } from "./draft.ts";
import type { Stage } from "./stage.ts";
import { inGeneralWays } from "./tell.ts";

export function* waysToFizzle(stage: Stage, draft: Draft, clause: Clause<Referent>): Generator<Draft> {
  yield* inGeneralWays(stage, draft, clause);
  const trace = stage.maySupplyCause && !clause.negated && !clause.means ? stage.trace(draft) : undefined;
  const [top] = trace ? objectsIn(trace.paused, "stack").slice(-1) : [];
  if (!trace || top === undefined) return;
  const { paused: game, names } = trace;
  const ids = objectOf(game, top).stack?.parts.flatMap((part) => part.targets.flat()) ?? [];
  const targets = ids.map((id) => nameAmong(game, names, id, game.state.zones.flat()));
  const step = { effect: "Return target permanent to its owner's hand.", targets, respond: true };
  const gone = assuming(withSteps(draft, step), "What it targets is returned to its owner's hand in response.");
  yield* stage.check(expecting(gone, [clause], draft.episode));
}
