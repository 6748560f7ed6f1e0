import { fits } from "../characteristics/evaluate/fits.ts";
import { type InForce, inForce } from "../characteristics/view.ts";
import type { Context } from "../context.ts";
import { canPayLife } from "../events/life.ts";
import type { Id } from "../state/ids.ts";
import { isManaAbility } from "./abilities.ts";

/** Effects that keep players from paying life, or sacrificing, to cast spells and activate abilities. */

function bans({ game, actor, ability, isPaying }: Context): readonly InForce<"cantPayWith">[] {
  if (!isPaying) return [];
  return inForce(game, "cantPayWith").filter(
    ({ ctx, node }) => fits(ctx, node.player, actor) && !(node.exceptForMana && ability && isManaAbility(ability)),
  );
}

export const banOnPayingLife = (ctx: Context): InForce<"cantPayWith"> | undefined =>
  bans(ctx).find(({ node }) => node.life);

export const banOnSacrificing = (ctx: Context, id: Id): InForce<"cantPayWith"> | undefined =>
  bans(ctx).find(({ ctx: own, node }) => node.sacrifices && fits(own, node.sacrifices, id));

/** 119.4, for the cost that the actor is paying. */
export function canPayLifeFor(ctx: Context, amount: number): boolean {
  return amount === 0 || (canPayLife(ctx.game, ctx.actor, amount) && !banOnPayingLife(ctx));
}
