/** A spell that is told by its place in the turn: "as their third spell this turn". */
import { objectOf } from "../../engine/state/read.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { adjunct } from "../grammar/categories.ts";
import { nth } from "../grammar/nouns.ts";
import { type Clause, type Referent, SUBJECT, things } from "../meaning.ts";
import { eventMatches } from "../play/match.ts";
import { assuming, type Draft, unnamed, WHOLE_GAME } from "../stage/draft.ts";
import type { Stage } from "../stage/stage.ts";
import type { EventVerb } from "../verb.ts";
import { CAST } from "./casting.ts";
import { onlyTold } from "./core.ts";

/** How many spells the player has cast in the turn at which the draft stops. */
function castsSoFar(stage: Stage, draft: Draft, { doer }: Clause<Referent>): number {
  const trace = stage.trace(draft);
  const casts = trace ? eventMatches(trace, { verb: CAST, doer }, WHOLE_GAME) : [];
  return casts.filter(
    ({ scene, object = 0 }) =>
      scene &&
      scene.step < draft.steps.length &&
      scene.game.state.turn.number === trace?.paused.state.turn.number &&
      objectOf(scene.game, object).zone === "stack",
  ).length;
}

/** The clause's amount is its place. Plain instants stand for the spells before it that are not told. */
const CAST_NTH: EventVerb = {
  ...CAST,
  answers: onlyTold(),
  *ways(stage, draft, { amount, ...clause }): Generator<Draft> {
    const count = Number(amount) - 1 - castsSoFar(stage, draft, clause);
    const others = { ...unnamed(draft), qualities: [{ kind: "type", type: "Instant" } as const], count };
    const before = count > 0 ? [{ verb: CAST, doer: clause.doer, object: things(others) }] : [];
    const told = count > 0 ? assuming(draft, "The earlier spells of the turn are plain instants.") : draft;
    for (const cast of stage.tellAll(told, [...before, { ...clause, verb: CAST, times: undefined }]))
      if (castsSoFar(stage, cast, clause) === amount) yield cast;
  },
};

/** "The fourth spell of the turn" counts every player's, so it is the same only while none has been told. */
const CAST_NTH_OF_ALL: EventVerb = {
  ...CAST_NTH,
  ways: (stage, draft, clause) =>
    draft.steps.length + draft.history.length > 0
      ? []
      : stage.tell(assuming(draft, "One player casts all the spells of the turn."), { ...clause, verb: CAST_NTH }),
};

export const nthSpellWords: Text = [
  rule(
    adjunct,
    t`(as|which be|it be) (their|my|his|her) ${nth} spell [this turn|of the turn|that turn|in the turn|for the turn]`,
    (amount) => (said) =>
      said.verb === CAST && said.doer === SUBJECT ? { ...said, verb: CAST_NTH, amount } : undefined,
  ),
  rule(
    adjunct,
    t`(as|which be) the ${nth} spell [cast] (this turn|of the turn|that turn)`,
    (amount) => (said) =>
      said.verb === CAST && said.doer === SUBJECT && !said.times
        ? { ...said, verb: CAST_NTH_OF_ALL, amount }
        : undefined,
  ),
];
