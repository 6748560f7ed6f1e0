/** What a player could pay mana with, in order of preference. */

import type { ActivatedAbility, StaticAbility } from "../../ir/ability.ts";
import { abilitiesOf } from "../characteristics/abilities.ts";
import { everythingThatFits } from "../characteristics/evaluate/fits.ts";
import { staticEffectsOf } from "../characteristics/static-abilities.ts";
import { characteristicsOf } from "../characteristics/view.ts";
import type { Context } from "../context.ts";
import { activatable } from "../costs/activation.ts";
import { flatMap } from "../lists.ts";
import { factsOf } from "./ability-facts.ts";
import { abilitySupplies } from "./ability-supplies.ts";
import { hasEnoughMana, suppliesFromNowhere } from "./enough.ts";
import { maskOf } from "./mask.ts";
import { needOfCost } from "./need.ts";
import { type ManaOwed, sizeOf } from "./owed.ts";
import { manaAbilitiesOf, manaSourcesOf, objectsWithMana } from "./sources.ts";
import type { Supply } from "./supply.ts";
import { addSupply, poolSupplies } from "./supply.ts";

/** 702.51a, 702.66a, 702.126a */
export function helperSupplies({ game, source }: Context, { purpose, rest }: ManaOwed): Supply[] {
  if (purpose.for !== "cast" || abilitiesOf(game, purpose.object).static.length === 0) return [];
  const supplies: Supply[] = [];
  const reserved = rest.some((part) => part.kind === "tapSymbol") ? source : null;
  const helps = ({ effects }: StaticAbility): boolean => effects.some((node) => node.kind === "helpsPay");
  for (const { node, ctx } of staticEffectsOf(game, purpose.object, helps)) {
    if (node.kind !== "helpsPay") continue;
    for (const object of everythingThatFits(ctx, node.helpers)) {
      if (object === reserved || object === purpose.object) continue;
      const mask = node.colored ? maskOf(characteristicsOf(game, object).colors) : 0;
      const group = `${node.by === "tapping" ? "tap" : "exile"} ${object}`;
      supplies.push({
        group,
        sort: group,
        slots: [{ mask, provenance: null }],
        demands: [],
        rank: 20,
        helper: { object, by: node.by, ctx },
      });
    }
  }
  return supplies;
}

/** How much mana could be of use in paying it. Some may have to feed "{2}: Add one mana of any color". */
function mostUseful(ctx: Context, owed: ManaOwed, ability: ActivatedAbility, typed: number): number {
  const { isVariable, rest } = factsOf(ability);
  const size = sizeOf(owed.mana, ctx.x);
  if (!isVariable && rest.length < ability.cost.length) return size;
  const abilities = flatMap(objectsWithMana(ctx.game, ctx.actor), (id) => manaAbilitiesOf(ctx.game, id));
  return size + typed * (Math.max(1, ...abilities.map((each) => needOfCost(each.ability.cost).amount)) - 1);
}

function addAbilitySupplies(supplies: Supply[], ctx: Context, owed: ManaOwed): void {
  const { game, actor } = ctx;
  const { purpose, rest } = owed;
  const reserved = rest.some((part) => part.kind === "tapSymbol") ? ctx.source : null;
  for (const source of manaSourcesOf(game, actor).all) {
    const { id, ability, index } = source;
    if (id === reserved && factsOf(ability).taps) continue;
    // 605.3c
    if (purpose.for === "activate" && purpose.object === id && purpose.ability === ability) continue;
    let own = source.dependsOnCost ? null : source.supplies;
    if (!own) {
      const wanted = flatMap(owed.mana, (symbol) => ("types" in symbol ? symbol.types : []));
      const size = mostUseful(ctx, owed, ability, wanted.length);
      own = abilitySupplies(activatable(game, id, actor, ability, index), size, wanted);
    }
    for (const supply of own) addSupply(supplies, supply);
  }
}

/** The pool, and then the mana abilities: lands before other sources, plain abilities before others, the oldest first. */
export function manaSupplies(ctx: Context, owed: ManaOwed): Supply[] {
  const all = poolSupplies(ctx.game, ctx.actor);
  if (hasEnoughMana(ctx.game, ctx.actor)) all.push(...suppliesFromNowhere(ctx, owed));
  else addAbilitySupplies(all, ctx, owed);
  return all.every(({ rank }) => rank === all[0]?.rank) ? all : all.sort((a, b) => a.rank - b.rank);
}
