/** Leaving the game. */

import type { Text } from "../../oracle/declarations.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
import { active, someone } from "../grammar/categories.ts";
import { doing } from "../grammar/frames.ts";
import { actorOf } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { settled } from "../stage/clock.ts";
import { type Draft, expecting, newEpisode, withSteps } from "../stage/draft.ts";
import { byItself } from "../stage/tell.ts";
import type { EventVerb } from "../verb.ts";
import { LOSE_GAME } from "./life.ts";

const CONCEDE: EventVerb = {
  ...LOSE_GAME,
  name: "concede",
  rule: "104.3a",
  *ways(stage, draft, clause): Generator<Draft> {
    const concede = actorOf(clause);
    if (concede === undefined || clause.negated || clause.means || clause.details || clause.purposes) return;
    const ready = draft.isResponding ? draft : newEpisode(settled(stage, draft));
    yield* stage.check(expecting(withSteps(ready, { concede }), [clause], { from: ready.steps.length }));
  },
  answers: () => {
    throw new NotUnderstood("A question about conceding is not understood.");
  },
};

/** 800.4a is the same however a player comes to leave. */
const LEAVE_GAME: EventVerb = {
  ...LOSE_GAME,
  *ways(stage, draft, clause): Generator<Draft> {
    yield* byItself(stage, draft, clause);
    if (stage.maySupplyCause) yield* stage.tell(draft, { ...clause, verb: CONCEDE });
  },
};

export const concedingVerbs: Text = [
  doing(CONCEDE, "(concede|scoop) [the game|from the game]"),
  doing(LEAVE_GAME, "(leave the game|be eliminated|be eliminated from the game)"),
  specific(
    rule(active, t`(eliminate|knock out) ${someone}`, (doer) =>
      doer.kind === "player" ? { verb: LEAVE_GAME, doer } : undefined,
    ),
  ),
];
