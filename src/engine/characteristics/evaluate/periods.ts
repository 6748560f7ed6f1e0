/** The stretches of the past that an ability can look back over (608.2i). */

import type { LongPeriod, Period } from "../../../ir/amount.ts";
import { COMBAT_STEPS, STEPS, type Step } from "../../../ir/terms.ts";
import type { Context } from "../../context.ts";
import type { GameEvent } from "../../events/event.ts";
import { areOpponents, isActive } from "../../state/players.ts";
import type { History } from "../../state/state.ts";

function outlastsTurn(event: GameEvent): boolean {
  const { kind } = event;
  if (kind === "stepBegins") return event.step === "upkeep" || event.step === "begin-combat";
  return (
    kind === "turnBegins" || kind === "attack" || kind === "block" || kind === "becomeBlocked" || kind === "damage"
  );
}

function momentsOf(history: History | null): History[] {
  const moments: History[] = [];
  for (let moment = history; moment; moment = moment.earlier) moments.push(moment);
  return moments;
}

const chained = (moments: readonly History[], start: History | null): History | null =>
  moments.reduceRight((earlier, { events, before, after }) => ({ events, before, after, earlier }), start);

/** The record of earlier turns, with the attacks, blocks and damage of one more, and the moments that date them. */
export function withTurnKept(turn: History | null, earlier: History | null): History | null {
  const kept: History[] = [];
  for (let moment = turn; moment; moment = moment.earlier) if (moment.events.some(outlastsTurn)) kept.push(moment);
  return chained(kept, earlier);
}

/** The latest first. */
function longPeriod({ game, controller }: Context, period: LongPeriod): History[] {
  const all = [...momentsOf(game.state.history), ...momentsOf(game.state.earlierHistory)];
  if (period === "this game") return all;
  const begins =
    (what: Step | "turn", mustBeYours: boolean) =>
    ({ events }: History): boolean =>
      events.some(
        (event) =>
          (event.kind === "turnBegins" ? what === "turn" : event.kind === "stepBegins" && event.step === what) &&
          (!mustBeYours || ("player" in event && !areOpponents(game, controller, event.player))),
      );
  const [what, steps] =
    period === "since your last turn"
      ? (["turn", STEPS] as const)
      : period === "since your last upkeep"
        ? (["upkeep", STEPS.slice(1, 2)] as const)
        : (["begin-combat", COMBAT_STEPS] as const);
  // The one that is under way is not the last one.
  const starts = all.filter(begins(what, true));
  const start = starts[isActive(game, controller) && steps.includes(game.state.turn.step) ? 1 : 0];
  if (!start && what === "begin-combat") return [];
  const since = start ? all.slice(0, all.indexOf(start)) : all;
  if (what === "upkeep") return since;
  const next = since.findLastIndex(begins(what, false));
  if (what === "begin-combat") return since.slice(next + 1);
  // A game that is set up in mid-turn has no record of that turn's beginning.
  const beganInYourTurn =
    start !== undefined ||
    since.slice(next + 1).some((moment) => begins("upkeep", true)(moment) || begins("begin-combat", true)(moment));
  return beganInYourTurn ? since.slice(0, Math.max(0, next)) : since;
}

/** What happened in that time, the latest first. */
export function historyOf(ctx: Context, period: Period): History | null {
  const { history, lastTurnHistory, turn } = ctx.game.state;
  if (period === "this turn") return history;
  if (period === "last turn") return lastTurnHistory;
  if (period !== "this combat") return chained(longPeriod(ctx, period), null);
  if (!COMBAT_STEPS.includes(turn.step)) return null;
  const moments = momentsOf(history);
  const start = moments.findIndex(({ events }) =>
    events.some((event) => event.kind === "stepBegins" && event.step === "begin-combat"),
  );
  return start < 0 ? history : chained(moments.slice(0, start), null);
}
