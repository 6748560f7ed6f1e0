/** Restarting the game. */

import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { clause, time } from "../grammar/categories.ts";
import { doing } from "../grammar/frames.ts";
import { moment } from "../grammar/moments.ts";
import type { Clause, Referent } from "../meaning.ts";
import { isRestart } from "../play/trace.ts";
import { settled } from "../stage/clock.ts";
import type { Draft } from "../stage/draft.ts";
import { inGeneralWays } from "../stage/tell.ts";
import type { EventVerb } from "../verb.ts";

type Bound = Clause<Referent>;

const RESTART: EventVerb = {
  name: "restart",
  roles: { doer: { wants: "player" }, means: { zones: ["battlefield"] } },
  says: "{player} restarts the game",
  rule: "727.1",
  seenIn: (scene) =>
    isRestart(scene) ? [{ player: scene.game.state.turn.active, source: scene.cause ?? scene.earlier?.cause }] : [],
  // The story goes on in the new game.
  *ways(stage, draft, clause: Bound): Generator<Draft> {
    for (const told of inGeneralWays(stage, draft, clause)) yield settled(stage, told);
  },
};

const NEW_GAME = "(the restarted game|the new game|that game)";

export const restartingVerbs: Text = [
  doing(RESTART, "restart the game"),
  rule(clause, t`the game (restart|be restarted|have been restarted|have restarted)`, () => ({ verb: RESTART })),
  rule(moment, t([`(the|their) first turn (of|in) ${NEW_GAME}`]), () => ({ kind: "turn" })),
  rule(time, t([`(in|during) ${NEW_GAME}`]), () => ({ kind: "after", clause: { verb: RESTART } })),
];
