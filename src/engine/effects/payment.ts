import type { Cost } from "../../ir/cost.ts";
import { inOrder } from "../../ir/effect.ts";
import { type Context, DONE } from "../context.ts";
import { flatMap } from "../lists.ts";
import { begin } from "./execute.ts";
import { andThen, type Progress } from "./stages.ts";

/**
 * The actor begins to pay a cost that they can pay, as a spell or ability resolves (118.12). Among several payments, mana
 * is paid as each is chosen, and what is sacrificed, discarded or paid in life goes at the same time for all (101.4).
 */
export function beginPayment(ctx: Context, cost: Cost): Progress {
  const now = ctx.alongside ? cost.filter((part) => part.kind !== "action") : cost;
  if (now.length > 0) ctx.game.rules.procedures.payGuided(ctx, now);
  const actions = flatMap(cost, (part) => (part.kind === "action" && !now.includes(part) ? [part.effect] : []));
  return andThen(begin(ctx, inOrder(...actions)), () => DONE);
}
