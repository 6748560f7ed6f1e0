import type { ActivatedAbility } from "../../ir/ability.ts";
import { isLoyaltyAbility } from "../../ir/ability.ts";
import type { Cost } from "../../ir/cost.ts";
import { abilitiesOf } from "../characteristics/abilities.ts";
import { holds, quantity } from "../characteristics/evaluate/amount.ts";
import { fits, includes } from "../characteristics/evaluate/fits.ts";
import { eventsThisTurn } from "../characteristics/evaluate/history.ts";
import { SORCERY_TIME, whyNotSorceryTime } from "../characteristics/sorcery-timing.ts";
import { grantOf } from "../characteristics/static-abilities.ts";
import { controllerOf, inForce } from "../characteristics/view.ts";
import { counted, nameOf, sourceOf } from "../characteristics/words/names.ts";
import { whereIn } from "../characteristics/words/zones.ts";
import type { Context } from "../context.ts";
import { contextFor, copyContext, DONE, type Outcome } from "../context.ts";
import type { GameEvent } from "../events/event.ts";
import { prohibitionsOf } from "../events/forbidden-actions.ts";
import { commit } from "../events/perform.ts";
import { countUse, timesUsed } from "../events/triggers/uses.ts";
import type { Game } from "../game.ts";
import type { Refusal } from "../illegal.ts";
import { refusal } from "../illegal.ts";
import { flat, flatMap } from "../lists.ts";
import { permissionToTap, tapsForMana } from "../mana/abilities.ts";
import { unmet } from "../reasons/obstacles.ts";
import type { ObjectId, PlayerId } from "../state/ids.ts";
import { exists, objectOf } from "../state/read.ts";
import { functions } from "../state/sorted-abilities.ts";
import { isDescribed } from "./described-abilities.ts";
import type { Change } from "./total.ts";
import { asCost, totalOf } from "./total.ts";

export interface Activatable {
  readonly ability: ActivatedAbility;
  readonly index: number;
  /** With the player who would activate it as its controller. */
  readonly ctx: Context;
}

export function activatable(
  game: Game,
  id: ObjectId,
  player: PlayerId,
  ability: ActivatedAbility,
  index: number,
): Activatable {
  const ctx = contextFor(game, id, player, ability);
  ctx.grantor = grantOf(game, id, abilitiesOf(game, id).activated, index)?.grantor ?? null;
  ctx.x = ability.leastX ?? 0;
  ctx.isPaying = true;
  return { ability, index, ctx };
}

export function activatedAbilitiesOf(game: Game, id: ObjectId, player: PlayerId): Activatable[] {
  return abilitiesOf(game, id).activated.map((ability, index) => activatable(game, id, player, ability, index));
}

function activation(ctx: Context, ability: ActivatedAbility): GameEvent<"activate"> {
  return { kind: "activate", source: ctx.source, object: ctx.stackObject, ability, player: ctx.controller };
}

/** 602.2 */
function mayActivate({ game, source, grantor, controller: player }: Context, ability: ActivatedAbility): boolean {
  const holder = controllerOf(game, source);
  if (holder !== player && tapsForMana(ability) && permissionToTap(game, player, source)) return true;
  return ability.activators
    ? fits(copyContext(contextFor(game, source, holder, ability), { grantor }), ability.activators, player)
    : holder === player;
}

/** 602.5d, 606.3 */
export function needsSorceryTime(ability: ActivatedAbility): boolean {
  return ability.timing === "sorcery" || isLoyaltyAbility(ability);
}

/** 606.3: how often in a turn the source's loyalty abilities can be activated. */
function loyaltyActivations({ game, source, controller }: Context): number {
  const extra = inForce(game, "moreLoyaltyActivations")
    .filter(({ ctx, node }) => includes(ctx, node.player, controller) && fits(ctx, node.permanent, source))
    .map(({ node }) => node.times);
  return (extra.includes("twice") ? 2 : 1) + extra.filter((times) => times === "once more").length;
}

function isActivatedAsThough(
  { game, source, controller }: Context,
  ability: ActivatedAbility,
  as: "instant" | "unused",
): boolean {
  return inForce(game, "activateAsThough").some(
    ({ ctx, node }) =>
      node.as === as && includes(ctx, node.player, controller) && isDescribed(ctx, node.ability, source, ability),
  );
}

function whyNotNow(ctx: Context, ability: ActivatedAbility): Refusal[] {
  const { game, source, controller: player } = ctx;
  const isLoyalty = isLoyaltyAbility(ability);
  if (!needsSorceryTime(ability)) return [];
  const found: Refusal[] = [];
  const cause = whyNotSorceryTime(game, player);

  if (cause !== undefined && !isActivatedAsThough(ctx, ability, "instant")) {
    const reason = `${sourceOf(ctx)} can be activated ${SORCERY_TIME}, but ${cause}.`;
    found.push(refusal(reason, ability.rule, isLoyalty ? "606.3" : "602.5d", "307.5"));
  }
  const isEarlier = (event: GameEvent<"activate">): boolean =>
    event.source === source && isLoyaltyAbility(event.ability);
  if (isLoyalty && eventsThisTurn(game.state.history, "activate").filter(isEarlier).length >= loyaltyActivations(ctx))
    found.push(refusal(`A loyalty ability of ${nameOf(game, source)} has been activated this turn already.`, "606.3"));
  return found;
}

/** 602.2, 602.5: every reason why `ctx.controller` can't begin to activate it. Its cost is not looked at. */
export function whyNotActivate(ctx: Context, ability: ActivatedAbility): Refusal[] {
  const { game, source, controller: player } = ctx;
  const { zone, nature } = objectOf(game, source);
  if (!exists(game, source)) return [refusal(`${nameOf(game, source)} is not there.`, "602.2")];
  if (nature !== "emblem" && !functions(ability, zone))
    return [refusal(`${sourceOf(ctx)} does not function ${whereIn(zone)}.`, "113.6", ability.rule)];
  const what = (): string => `${sourceOf(ctx)} from being activated`;
  const found = [...whyNotNow(ctx, ability), ...prohibitionsOf(game, activation(ctx, ability), what, "602.5")];
  if (!mayActivate(ctx, ability))
    found.push(refusal(`${sourceOf(ctx)} is not ${nameOf(game, player)}'s to activate.`, "602.2"));
  if (ability.onlyIf && !holds(ctx, ability.onlyIf))
    found.push(unmet(ctx, "activated", ability.onlyIf, "602.5", "602.1b", ability.rule));
  const { limit } = ability;
  const more = limit
    ? inForce(game, "oneMoreActivation").filter(({ ctx: own, node }) => isDescribed(own, node.ability, source, ability))
        .length
    : 0;
  if (
    limit &&
    timesUsed(game, ctx, "activated", limit.per) >= quantity(ctx, limit.times) + more &&
    !isActivatedAsThough(ctx, ability, "unused")
  ) {
    const times = `${counted(quantity(ctx, limit.times), "time")}${limit.per === "turn" ? " each turn" : ""}`;
    found.push(refusal(`${sourceOf(ctx)} can be activated only ${times}.`, "602.5b", ability.rule));
  }
  return found;
}

/** The name under which a change to an ability's cost knows that cost's mana symbols, each as the types that it shows. */
export const ACTIVATION_COST = "activation cost";

function symbolsOf({ cost }: ActivatedAbility): Outcome {
  const mana = flatMap(cost, (part) => (part.kind === "mana" ? part.mana : []));
  return { ...DONE, words: mana.map((symbol) => ("types" in symbol ? symbol.types.join("") : "")) };
}

export function activationCostChanges(ctx: Context, ability: ActivatedAbility): Change[] {
  const changes: Change[] = (ability.costChanges ?? []).map((change) => ({ ctx, change }));
  for (const { ctx: own, node } of inForce(ctx.game, "abilityCostChange")) {
    if (node.player && !includes(own, node.player, ctx.controller)) continue;
    if (isDescribed(own, node.ability, ctx.source, ability, flat(ctx.targets)))
      changes.push({
        ctx: copyContext(own, {
          candidate: ctx.source,
          memory: { ...own.memory, [ACTIVATION_COST]: symbolsOf(ability) },
        }),
        change: node.change,
      });
  }
  return changes;
}

/** 602.2b, 601.2f */
export function totalActivationCost(ctx: Context, ability: ActivatedAbility): Cost {
  const changes = activationCostChanges(ctx, ability);
  return changes.length === 0 ? ability.cost : asCost(totalOf(ctx, ability.cost, changes));
}

/** The ability becomes activated (601.2i). */
export function noteActivation(ctx: Context, ability: ActivatedAbility): void {
  if (ability.limit) countUse(ctx.game, ctx, "activated");
  commit(ctx.game, [activation(ctx, ability)]);
}

/** 118.9: what the player may pay in place of the ability's own cost. Cycling still takes the card (702.29a). */
export function alternativeCostsOf(
  { game, source, controller }: Context,
  ability: ActivatedAbility,
): { cost: Cost; offeredBy: Context }[] {
  return flatMap(inForce(game, "alternativeAbilityCost"), ({ ctx, node }) => {
    if (!includes(ctx, node.player, controller) || !isDescribed(ctx, node.ability, source, ability)) return [];
    return [
      { cost: [...node.cost, ...(node.ability.keyword === "cycling" ? ability.cost.slice(-1) : [])], offeredBy: ctx },
    ];
  });
}
