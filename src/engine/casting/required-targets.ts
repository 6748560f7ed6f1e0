import { everythingThatFits, fits } from "../characteristics/evaluate/fits.ts";
import { inForce, possiblyInForce } from "../characteristics/view.ts";
import { nameOf, sourceOf } from "../characteristics/words/names.ts";
import type { Context } from "../context.ts";
import type { Game } from "../game.ts";
import { refusal, refuse } from "../illegal.ts";
import { targetsOf } from "../stack/announce.ts";
import { canRetarget, partsOf } from "../stack/retarget.ts";
import type { Id } from "../state/ids.ts";
/** 601.2c: effects that say that something must be chosen as a target. */

export const targetsMayBeRequired = (game: Game): boolean => possiblyInForce(game, "mustTarget").length > 0;

/** Refuses the targets of the spell or ability on the stack, if changing one would obey more such effects. */
export function checkRequiredTargets({ game, controller, stackObject }: Context): void {
  const effects = inForce(game, "mustTarget").filter(({ ctx, node }) => fits(ctx, node.player, controller));
  if (effects.length === 0 || stackObject === null) return;
  const chosen = targetsOf(partsOf(game, stackObject));
  const obeyed = (ids: readonly Id[]): number =>
    effects.filter(({ ctx, node }) => ids.some((id) => fits(ctx, node.target, id))).length;
  for (const { ctx, node } of effects) {
    const better = everythingThatFits(ctx, node.target).find((id) =>
      chosen.some(
        (_old, at) =>
          obeyed(chosen.with(at, id)) > obeyed(chosen) && canRetarget(game, stackObject, chosen.with(at, id)),
      ),
    );
    if (better !== undefined)
      refuse(
        refusal(`${sourceOf(ctx)} requires a target such as ${nameOf(game, better)}, which can be chosen.`, "601.2c"),
      );
  }
}
