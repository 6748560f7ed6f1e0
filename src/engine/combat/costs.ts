/** Costs to attack and to block (508.1h to 508.1j, 509.1d to 509.1f). */

import type { CombatRole } from "../../ir/combat.ts";
import type { CostPart } from "../../ir/cost.ts";
import type { ManaSymbol } from "../../ir/mana-cost.ts";
import { quantity } from "../characteristics/evaluate/amount.ts";
import { fitsIfGiven } from "../characteristics/evaluate/fits.ts";
import { controllerOf, type InForce, possiblyInForce } from "../characteristics/view.ts";
import { listed, nameOf } from "../characteristics/words/names.ts";
import type { Context } from "../context.ts";
import { copyContext } from "../context.ts";
import { costText, payCost } from "../costs/pay.ts";
import type { Game } from "../game.ts";
import { attempt, refusal, refuse } from "../illegal.ts";
import type { PlayerId } from "../state/ids.ts";
import type { Pair } from "./constraints.ts";
import { affecting } from "./effects.ts";
import { defendingPlayerFor } from "./state.ts";

export function costsOf(game: Game, role: CombatRole): (pair: Pair) => readonly InForce<"combatCost">[] {
  const costs = affecting(game, "combatCost");
  if (costs.isEmpty) return () => [];
  return ({ actor, target }) =>
    costs(actor, role === "attack" ? defendingPlayerFor(game, target) : undefined).filter(
      ({ ctx, node }) => node.role === role && fitsIfGiven(ctx, node.against, target),
    );
}

/** One player's total cost, locked in. All its mana is paid as one. */
export interface TotalCost {
  readonly ctx: Context;
  readonly sources: Set<string>;
  readonly mana: ManaSymbol[];
  readonly rest: { readonly ctx: Context; readonly part: CostPart }[];
}

export function totalCostsOf(game: Game, role: CombatRole, pairs: readonly Pair[]): TotalCost[] {
  if (possiblyInForce(game, "combatCost").length === 0) return [];
  const costs = costsOf(game, role);
  const totals = new Map<PlayerId, TotalCost>();
  const charged = new Set<string>();
  for (const pair of pairs) {
    for (const { ctx: own, node, key } of costs(pair)) {
      // A creature that blocks several pays once.
      if (charged.has(`${pair.actor} ${key}`)) continue;
      charged.add(`${pair.actor} ${key}`);
      const ctx: Context = copyContext(own, { actor: controllerOf(game, pair.actor), cantChoose: false });
      const total = totals.get(ctx.actor) ?? { ctx, sources: new Set(), mana: [], rest: [] };
      totals.set(ctx.actor, total);
      total.sources.add(nameOf(game, ctx.source));
      for (const part of node.cost) {
        const times = quantity(ctx, node.times) * (part.kind === "mana" ? quantity(ctx, part.times ?? 1) : 1);
        for (let time = 0; time < times; time++) {
          if (part.kind === "mana") total.mana.push(...part.mana);
          else total.rest.push({ ctx, part });
        }
      }
    }
  }
  return [...totals.values()];
}

/** Pays them, or refuses the declaration. */
export function payTotalCosts(game: Game, role: CombatRole, totals: readonly TotalCost[]): void {
  for (const { ctx, sources, mana, rest } of totals) {
    const parts = mana.length > 0 ? [{ ctx, part: { kind: "mana", mana } as const }, ...rest] : rest;
    if (parts.length === 0) continue;
    const text = listed(parts.map((each) => costText(each.ctx, [each.part])));
    const demand = `To ${role} that way, ${nameOf(game, ctx.actor)} has to ${text}, because of ${listed([...sources])}.`;
    game.log?.say(demand, role === "attack" ? "508.1h" : "509.1d");
    const unpaid = attempt(game, () => {
      for (const each of parts) payCost(each.ctx, [each.part]);
    });
    if (unpaid)
      refuse(role === "attack" ? refusal(demand, "508.1h", "508.1j") : refusal(demand, "509.1d", "509.1f"), unpaid);
  }
}
