/** Why a cost can't be paid in the way that is asked about. */

import { poolOf } from "../../../engine/mana/pool.ts";
import { STEP_NAMES } from "../../../scenario/report/answer.ts";
import { actorOf } from "../../meaning.ts";
import type { Stage } from "../../stage/stage.ts";
import { isState } from "../../verb.ts";
import { eventsIn } from "../stretches.ts";
import type { Attempt, Explanation, Obstacle } from "./attempt.ts";

/** 601.2g: it can be paid, but not once those mana abilities have been activated. */
export const manaComesFirst: Explanation = ({ trace, refusal, isCertain }, { draft }, stage) => {
  const { manaFrom, ...step } = trace.draft.steps.at(-1) ?? {};
  if (!manaFrom || !isCertain || !refusal?.rules.includes("118.3")) return [];
  const expected = draft.expected.filter(({ clause }) => isState(clause.verb));
  const [otherwise] = stage.check({ ...trace.draft, expected, steps: trace.draft.steps.with(-1, step) });
  const text =
    "What the cost is to be paid with is settled before mana abilities are activated, and it is paid only after them.";
  return otherwise ? [{ text: `${text} ${refusal.text}`, rules: ["601.2b", "601.2g", "601.2h"] }] : [];
};

/** 500.5 */
export function manaIsGone(stage: Stage, { draft, clause }: Attempt): Obstacle | undefined {
  const trace = clause.verb.name === "pay with" && !clause.means && !clause.details ? stage.trace(draft) : undefined;
  const seat = trace?.paused.state.players.find(({ name }) => name === actorOf(clause))?.id;
  if (!trace || seat === undefined || poolOf(trace.paused, seat).length > 0) return undefined;
  const last = trace.scenes.findLast(({ game, step }) => step < draft.steps.length && poolOf(game, seat).length > 0);
  const next = last && trace.scenes[trace.scenes.indexOf(last) + 1];
  if (!last || !next || eventsIn(next, "spendMana").length > 0) return undefined;
  const text = `That mana is gone: a mana pool empties as each step and phase ends, and the ${STEP_NAMES[last.game.state.turn.step]} is over.`;
  return { trace, reasons: [{ text, rules: ["500.5", "106.4"] }] };
}
