import type { Ability } from "../../../ir/ability.ts";
import type { Characteristics } from "../../../ir/card.ts";
import { kindsIn } from "../../../ir/node.ts";
import type { Modification } from "../../../ir/static.ts";
import { type Context, withCandidate } from "../../context.ts";
import type { Game } from "../../game.ts";
import type { ObjectId } from "../../state/ids.ts";
import { sortAbilities } from "../../state/sorted-abilities.ts";
import { copiableValuesOf } from "../view.ts";
import { applyChange } from "./apply.ts";

/** 707.9d */
function isOverridden({ rules }: Game, ability: Ability, except: readonly Modification[]): boolean {
  return sortAbilities([ability]).static.some(
    (part) =>
      part.defining &&
      except.some(({ kind }) => rules.modifications[kind].overrides?.some((other) => kindsIn(part).has(other))),
  );
}

/** The copiable values of a copy of `original` that is made with these exceptions (707.2, 707.9). */
export function copiedValues(ctx: Context, original: ObjectId, except: readonly Modification[]): Characteristics {
  const copiable = copiableValuesOf(ctx.game, original);
  if (ctx.game.log) ctx.game.rules.procedures.explainCopied(ctx.game, original);
  // 712.8e: a copy of a back face does not take the front face's mana value.
  const values = copiable.manaCost || copiable.manaValue === 0 ? copiable : { ...copiable, manaValue: 0 };
  if (except.length === 0) return values;
  const start = {
    ...values,
    abilities: values.abilities.filter((ability) => !isOverridden(ctx.game, ability, except)),
  };
  const losesAll = ({ kind }: Modification): number => Number(kind === "loseAllAbilities");
  return withCandidate(ctx, original, () =>
    except
      .toSorted((a, b) => losesAll(b) - losesAll(a))
      .reduce<Characteristics>((old, change) => applyChange(ctx, change, old, original), start),
  );
}
