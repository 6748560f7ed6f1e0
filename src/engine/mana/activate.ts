/** What it takes to activate a mana ability on a player's behalf, in the middle of a payment (605.3a). */

import type { ActivatedAbility } from "../../ir/ability.ts";
import { totalActivationCost } from "../casting/activate.ts";
import type { Context } from "../context.ts";
import type { Agent, Answer, Decision, DecisionKind, Option } from "../decisions/ask.ts";
import type { Game } from "../game.ts";
import { flatMap } from "../lists.ts";
import type { Bill } from "./bill.ts";
import type { Turning } from "./predict.ts";

export function manaBillOf(ctx: Context, ability: ActivatedAbility): Bill {
  const costsMana = ability.cost.some((part) => part.kind === "mana");
  const cost = costsMana ? totalActivationCost(ctx, ability) : [];
  const mana = flatMap(cost, (part) => (part.kind === "mana" ? part.mana : []));
  return { mana, purpose: { for: "activate", object: ctx.source, ability }, rest: [] };
}

type Answering = { [K in DecisionKind]?: (decision: Decision<K>) => Answer<K> | undefined };

function isTurning({ label, mana, effectKey }: Option, turning: Turning): boolean {
  if (typeof turning === "string") return label === turning;
  return "effect" in turning ? effectKey === turning.effect : mana?.join() === turning.join();
}

/** Gives the answers that a plan rests on, and leaves all other questions to `agent`. */
export function steered(agent: Agent, turnings: readonly Turning[], number: number | null): Agent {
  const left = [...turnings];
  const answering: Answering = {
    number: ({ min, max }) => (number === null ? undefined : Math.max(min, Math.min(max, number))),
    option: ({ options }) => {
      for (const [at, turning] of left.entries()) {
        const index = options.findIndex((option) => isTurning(option, turning));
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
