import type { Ability, ActivatedAbility, KeywordName } from "../../ir/ability.ts";
import { isLoyaltyAbility } from "../../ir/ability.ts";
import type { AbilityDescription } from "../../ir/casting.ts";
import type { CostPart } from "../../ir/cost.ts";
import { containsXSymbol } from "../../ir/cost.ts";
import type { Pattern } from "../../ir/pattern.ts";
import { YOU } from "../../ir/selector.ts";
import { amountOf } from "../characteristics/evaluate/amount.ts";
import { fits } from "../characteristics/evaluate/fits.ts";
import { characteristicsOf } from "../characteristics/view.ts";
import type { Context } from "../context.ts";
import type { Game } from "../game.ts";
import { isManaAbility } from "../mana/abilities.ts";
import type { Id, ObjectId } from "../state/ids.ts";
import { objectOf, objectsIn } from "../state/read.ts";

function keywordsAround(abilities: readonly Ability[], inner: Ability): KeywordName[] | undefined {
  for (const ability of abilities) {
    if (ability === inner) return [];
    const within = ability.kind === "keyword" ? keywordsAround(ability.abilities, inner) : undefined;
    if (within && ability.kind === "keyword") return [ability.keyword, ...within];
  }
  return undefined;
}

/** The keywords of which one of an object's abilities is a part, the outermost first. */
export function keywordsOf(game: Game, source: ObjectId, ability: Ability): readonly string[] {
  return keywordsAround(characteristicsOf(game, source).abilities, ability) ?? [];
}

export function isDescribed(
  ctx: Context,
  description: AbilityDescription,
  source: ObjectId,
  ability: ActivatedAbility,
  targets: readonly Id[] = [],
): boolean {
  const wanted = description.targets;
  if (wanted && !targets.some((id) => fits(ctx, wanted, id))) return false;
  if (description.only && new Set(targets).size > 1) return false;
  if (description.mana !== undefined && description.mana !== isManaAbility(ability)) return false;
  if (description.variable && !containsXSymbol(ability.cost)) return false;
  if (description.loyalty !== undefined && description.loyalty !== isLoyaltyAbility(ability)) return false;
  if (description.taps !== undefined && description.taps !== ability.cost.some((part) => part.kind === "tapSymbol"))
    return false;
  if (description.keyword && !keywordsOf(ctx.game, source, ability).includes(description.keyword)) return false;
  if (description.source && !fits(ctx, description.source, source)) return false;
  if (!description.first) return true;
  const such = { ...description, first: undefined };
  return !wasActivatedThisTurn(ctx, such) && !(isManaAbility(ability) && isBeingPaidFor(ctx, such));
}

/** 601.2g: an ability that `ctx.controller` has begun to activate comes before the mana abilities that pay for it. */
function isBeingPaidFor(ctx: Context, description: AbilityDescription): boolean {
  return objectsIn(ctx.game, "stack").some((id) => {
    const { stack } = objectOf(ctx.game, id);
    return (
      stack?.ability?.kind === "activated" &&
      stack.frame.controller === ctx.controller &&
      isDescribed(ctx, description, stack.frame.source, stack.ability)
    );
  });
}

/** By `ctx.controller`. Each is judged as things were then. */
function wasActivatedThisTurn(ctx: Context, ability: AbilityDescription): boolean {
  const event: Pattern = { kind: "activates", player: { kind: "is", of: YOU }, ability };
  return amountOf(ctx, { kind: "occurred", event, when: "this turn", take: "events" }) > 0;
}

export function sacrificesSource(part: CostPart): boolean {
  return part.kind === "action" && part.effect.kind === "sacrifice" && part.effect.objects.kind === "self";
}
