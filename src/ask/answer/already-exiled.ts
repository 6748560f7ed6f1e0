/** "Will it be exiled at the end of the turn?", of a card that is in exile already, asks where it is then. */

import { objectOf } from "../../engine/state/read.ts";
import type { Clause, Referent } from "../meaning.ts";
import { denoted } from "../play/denote.ts";
import type { Draft } from "../stage/draft.ts";
import type { Stage } from "../stage/stage.ts";
import { EXILE } from "../verbs/card-actions.ts";
import { IS_IN } from "../verbs/states.ts";

export function asStayingInExile(stage: Stage, draft: Draft, clause: Clause<Referent>): Clause<Referent> | undefined {
  const { verb, object, doer, means, negated, times = [] } = clause;
  const isOfLater = times.some(({ kind }) => kind === "step" || kind === "turn");
  if (verb !== EXILE || object?.kind !== "things" || object.wanted || doer || means || !isOfLater) return undefined;
  const trace = stage.trace(draft);
  if (!trace) return undefined;
  const { resolved: game, names } = trace;
  const ids = denoted({ game, names, draft }, object);
  const isExiled = ids.length > 0 && ids.every((id) => objectOf(game, id).zone === "exile");
  return isExiled ? { verb: IS_IN, object, word: "exile", negated, times } : undefined;
}
