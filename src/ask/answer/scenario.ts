/** A playing as a scenario that `run` plays to the same result. */

import { deciderFor } from "../../engine/decisions.ts";
import { rewrite, type Written } from "../../scenario/write/written.ts";
import type { Trace } from "../play/trace.ts";
import { withSetUp, withSteps } from "../stage/draft.ts";
import { writtenOf } from "../stage/write.ts";

function chanceIn({ scenes }: Trace): Written {
  const events = scenes.flatMap(({ notice }) => (notice.kind === "events" ? notice.moment.events : []));
  const flips = events.flatMap((event) => (event.kind === "flip" ? event.result : []));
  const rolls = events.flatMap((event) => (event.kind === "roll" ? event.natural : []));
  return { ...(flips.length > 0 ? { flips } : {}), ...(rolls.length > 0 ? { rolls } : {}) };
}

export function scenarioOf(trace: Trace, title: string): string {
  const { scenes, final, paused, playing } = trace;
  const chosen = scenes.flatMap(({ notice, game }) =>
    notice.kind === "chose" && !notice.decision.forced
      ? { ...notice, by: deciderFor(game, notice.decision.player) }
      : [],
  );
  const draft = trace.draft.players.reduce((sofar, player, seat) => {
    const own = chosen.filter(({ by }) => by === seat);
    // An answer goes to the first question that it fits, so those before it are written too.
    const choices = own
      .slice(0, own.findLastIndex(({ isDefault, written }) => !isDefault && written.length > 0) + 1)
      .flatMap(({ written }) => written);
    return choices.length > 0 ? withSetUp(sofar, player, { choices }) : sofar;
  }, trace.draft);
  const { number, step } = final.state.turn;
  const isLater = number !== paused.state.turn.number || step !== paused.state.turn.step;
  const last: Written[] = playing.stop ? draft.steps.slice(-1).map((each) => ({ ...each, attempt: true })) : [];
  const steps = playing.stop
    ? withSteps({ ...draft, steps: draft.steps.slice(0, -1) }, ...last)
    : withSteps(draft, ...(isLater ? [{ at: `turn ${number} ${step}` }] : []));
  return rewrite("", { title, ...chanceIn(trace), ...writtenOf(steps) });
}
