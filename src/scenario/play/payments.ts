/** Among the ways to pay, takes one that leaves the turn's later steps and `yes` payments possible. */
import type { SearchBound } from "../../engine/could-not-tell.ts";
import type { Agent } from "../../engine/decisions/ask.ts";
import type { Prepared } from "../prepare/prepare.ts";
import { type Playing, play, type Trouble } from "./play.ts";
import { search } from "./search.ts";

/** How often the scenario is played again for the sake of one step. */
const MOST_REPLAYS = 300;
/** How many events all those playings may come to, so that a long scenario is played fewer times. */
const MOST_EVENTS = 60_000;
const REPLAYS: SearchBound = { search: "earlier payments", limit: MOST_REPLAYS, unit: "replays" };
const EVENTS: SearchBound = { search: "earlier payments", limit: MOST_EVENTS, unit: "events in all replays" };

/** `open` makes the agent that answers, in one playing, what the file leaves open. */
export function playWithForesight(prepared: Prepared, open?: () => Agent): Playing {
  let payments: readonly number[] = [];
  let best = play(prepared, { payments, open: open?.() });
  let events = 0;
  const unavoidable = new Set<string>();
  const firstTrouble = (playing: Playing): Trouble | undefined =>
    playing.troubles.find(({ key }) => !unavoidable.has(key));

  for (let trouble = firstTrouble(best); trouble; trouble = firstTrouble(best)) {
    const { key, step, turn, obstacle } = trouble;
    const first = best.table.agent.payments.findIndex((payment) => payment.turn === turn);
    const count = first < 0 ? 0 : trouble.payments - first;
    const earlier = Array.from({ length: Math.max(0, first) }, (_, at) => payments[at] ?? 0);
    let bound: SearchBound | undefined;
    let turnsOnPayment = obstacle === undefined;
    const result = search(count > 0 ? MOST_REPLAYS : 0, (attempt) => {
      if (events >= MOST_EVENTS) {
        bound = EVENTS;
        return false;
      }
      const plan = [...earlier, ...attempt.path];
      const isKnown = plan.every((index, at) => index === (payments[at] ?? 0)) && payments.length <= plan.length;
      const playing = isKnown ? best : play(prepared, { payments: plan, open: open?.() });
      events += playing.table.game.state.eventCount + 100;
      const made = playing.table.agent.payments;
      for (const { cutShort } of made) bound ??= cutShort;
      if (made.length < plan.length || made.some(({ asPlanned }) => !asPlanned)) return false;
      const next = firstTrouble(playing);
      if (!next ? !playing.stop?.crash : next.step > step) {
        [best, payments] = [playing, plan];
        return true;
      }
      turnsOnPayment ||= next?.key === key && next.obstacle !== obstacle;
      // Whether a payment has a next alternative shows only when the game is played with it.
      for (let fork = 0; fork < count; fork++) attempt.branch(() => true);
      return false;
    });
    if (result === "found") continue;
    if (result === "gave up" && count > 0) bound ??= REPLAYS;
    if (bound && turnsOnPayment) return play(prepared, { payments, open: open?.(), undecided: { key, bound } });
    unavoidable.add(key);
  }
  return best;
}
