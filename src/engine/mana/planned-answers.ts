/** What it takes to activate a mana ability on a player's behalf, in the middle of a payment (605.3a). */

import type { ActivatedAbility } from "../../ir/ability.ts";
import type { Cost } from "../../ir/cost.ts";
import { possiblyInForce } from "../characteristics/view.ts";
import type { Context } from "../context.ts";
import { activationCostChanges, totalActivationCost } from "../costs/activation.ts";
import { totalOf } from "../costs/total.ts";
import type { Agent, Answer, Decision, DecisionKind, Option } from "../decisions/ask.ts";
import type { Game } from "../game.ts";
import { flatMap } from "../lists.ts";
import type { ManaOwed } from "./owed.ts";
import type { PlannedAnswer } from "./predict.ts";

export function owedToActivate(ctx: Context, ability: ActivatedAbility): ManaOwed {
  const mayCostMana = ability.cost.some((part) => part.kind === "mana") || hasCostChanges(ctx);
  const cost = mayCostMana ? totalActivationCost(ctx, ability) : [];
  const mana = flatMap(cost, (part) => (part.kind === "mana" ? part.mana : []));
  return { mana, purpose: { for: "activate", object: ctx.source, ability }, rest: [] };
}

const hasCostChanges = ({ game }: Context): boolean => possiblyInForce(game, "abilityCostChange").length > 0;

/** 601.2f: what effects add to its cost, other than mana. */
export function addedToCost(ctx: Context, ability: ActivatedAbility): Cost {
  return hasCostChanges(ctx) ? totalOf(ctx, [], activationCostChanges(ctx, ability)).rest : [];
}

export type Answering = { [K in DecisionKind]?: (decision: Decision<K>) => Answer<K> | undefined };

function isAnswer({ label, mana, effectKey }: Option, answer: PlannedAnswer): boolean {
  if (typeof answer === "string") return label === answer;
  return "effect" in answer ? effectKey === answer.effect : mana?.join() === answer.join();
}

/** Gives the answers that a plan rests on, and leaves all other questions to `agent`. */
export function withPlannedAnswers(agent: Agent, answers: readonly PlannedAnswer[], number: number | null): Agent {
  const left = [...answers];
  const answering: Answering = {
    number: ({ min, max }) => (number === null ? undefined : Math.max(min, Math.min(max, number))),
    option: ({ options }) => {
      for (const [at, answer] of left.entries()) {
        const index = options.findIndex((option) => isAnswer(option, answer));
        if (index < 0) continue;
        left.splice(at, 1);
        return index;
      }
      return undefined;
    },
  };
  return {
    decide: <K extends DecisionKind>(game: Game, decision: Decision<K>) => {
      const own: Answering[K] = answering[decision.kind];
      return own?.(decision) ?? agent.decide(game, decision);
    },
    checkpoint: () => agent.checkpoint?.() ?? (() => undefined),
  };
}
