import type { Context } from "../../../engine/context.ts";
import { inspect } from "../../../engine/evaluate/select.ts";
import { namesOf } from "../../../engine/explain.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { abilitiesOf } from "../../../engine/view/abilities.ts";
import type { Ability } from "../../../ir/ability.ts";
import type { Selector } from "../../../ir/selector.ts";

function activatedAbilitiesOf(ctx: Context, of: Selector): Ability[] {
  return inspect(ctx, of).flatMap((id) => abilitiesOf(ctx.game, id).activated);
}

export const abilityChanges = {
  modifications: {
    gainActivatedAbilities: {
      layer: "6",
      apply: (ctx, { of }, old) => ({ ...old, abilities: [...old.abilities, ...activatedAbilitiesOf(ctx, of)] }),
      lock: (ctx, { of }) => ({ kind: "gainAbilities", abilities: activatedAbilitiesOf(ctx, of) }),
      phrase: (ctx, { of }) => `has the activated abilities of ${namesOf(ctx.game, inspect(ctx, of))}`,
    },
  },
} satisfies Mechanic;
