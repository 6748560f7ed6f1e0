import type { ActivatedAbility } from "../../ir/ability.ts";
import type { Cost } from "../../ir/cost.ts";
import { abilitiesOf, functions } from "../characteristics/abilities.ts";
import { holds, quantity } from "../characteristics/evaluate/amount.ts";
import { fits } from "../characteristics/evaluate/fits.ts";
import { eventsThisTurn } from "../characteristics/evaluate/history.ts";
import { includes } from "../characteristics/evaluate/select.ts";
import { grantOf } from "../characteristics/static-abilities.ts";
import { controllerOf, inForce } from "../characteristics/view.ts";
import { counted, nameOf, sourceOf } from "../characteristics/words/names.ts";
import { whereIn } from "../characteristics/words/zones.ts";
import { type Context, contextFor, copyContext } from "../context.ts";
import { obstaclesTo, obstaclesToTotal, payTotal, type Terms } from "../costs/pay.ts";
import { asCost, type Change, hasX, totalOf } from "../costs/total.ts";
import { canBeCompleted } from "../decisions/rehearsal.ts";
import type { GameEvent } from "../events/event.ts";
import { commit } from "../events/perform.ts";
import { countUse, timesUsed } from "../events/triggers/uses.ts";
import type { Game } from "../game.ts";
import { type Refusal, refusal } from "../illegal.ts";
import { flat } from "../lists.ts";
import { isManaAbility } from "../mana/abilities.ts";
import { resolveManaAbility } from "../mana/resolve.ts";
import { unmet } from "../reasons/obstacles.ts";
import { announcementText, becomeTargets, chooseBodies, whyNotAnnounceable } from "../stack/announce.ts";
import { putAbilityOnStack, recordOnStack, whyNotAnnounceableYet } from "../stack/objects.ts";
import { chooseTargets } from "../stack/targets.ts";
import type { ObjectId, PlayerId } from "../state/ids.ts";
import { exists, isIn, objectOf } from "../state/read.ts";
import { isDescribed, isLoyaltyAbility } from "./abilities.ts";
import { announceX, forgetChosenSource, matchedValues } from "./announce-x.ts";
import { prohibitionsOf } from "./events.ts";
import { payNamingCauses } from "./payment-reasons.ts";
import { refuseIfAny } from "./refuse.ts";
import { hasModeCosts, mindsTargets, sampleParts, targetsMindAnnouncement } from "./targeted-costs.ts";
import { SORCERY_TIME, whyNotSorceryTime } from "./timing.ts";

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
  return { ability, index, ctx };
}

export function activatedAbilitiesOf(game: Game, id: ObjectId, player: PlayerId): Activatable[] {
  return abilitiesOf(game, id).activated.map((ability, index) => activatable(game, id, player, ability, index));
}

function activation(ctx: Context, ability: ActivatedAbility): GameEvent<"activate"> {
  return { kind: "activate", source: ctx.source, object: ctx.stackObject, ability, player: ctx.controller };
}

/** 602.2 */
export function mayActivate({ game, source, controller: player }: Context, ability: ActivatedAbility): boolean {
  const holder = controllerOf(game, source);
  return ability.activators
    ? fits(contextFor(game, source, holder, ability), ability.activators, player)
    : holder === player;
}

/** 602.5d, 606.3 */
function whyNotNow(ctx: Context, ability: ActivatedAbility): Refusal[] {
  const { game, source, controller: player } = ctx;
  const isLoyalty = isLoyaltyAbility(ability);
  if (!isLoyalty && ability.timing !== "sorcery") return [];
  const found: Refusal[] = [];
  const cause = whyNotSorceryTime(game, player);
  const isLifted = (): boolean =>
    inForce(game, "activateAsThough").some(
      ({ ctx: own, node }) =>
        node.as === "instant" && includes(own, node.player, player) && isDescribed(own, node.ability, source, ability),
    );
  if (cause !== undefined && !isLifted()) {
    const reason = `${sourceOf(ctx)} can be activated ${SORCERY_TIME}, but ${cause}.`;
    found.push(refusal(reason, ability.rule, isLoyalty ? "606.3" : "602.5d", "307.5"));
  }
  const isEarlier = (event: GameEvent<"activate">): boolean =>
    event.source === source && isLoyaltyAbility(event.ability);
  if (isLoyalty && eventsThisTurn(game.state.history, "activate").some(isEarlier))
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
  if (limit && timesUsed(game, ctx, "activated", limit.per) >= quantity(ctx, limit.times)) {
    const times = `${counted(quantity(ctx, limit.times), "time")}${limit.per === "turn" ? " each turn" : ""}`;
    found.push(refusal(`${sourceOf(ctx)} can be activated only ${times}.`, "602.5b", ability.rule));
  }
  return found;
}

function costChanges(ctx: Context, ability: ActivatedAbility): Change[] {
  const changes: Change[] = (ability.costChanges ?? []).map((change) => ({ ctx, change }));
  for (const { ctx: own, node } of inForce(ctx.game, "abilityCostChange")) {
    if (node.player && !includes(own, node.player, ctx.controller)) continue;
    if (isDescribed(own, node.ability, ctx.source, ability, flat(ctx.targets)))
      changes.push({ ctx: copyContext(own, { candidate: ctx.source }), change: node.change });
  }
  return changes;
}

/** 602.2b, 601.2f */
export function totalActivationCost(ctx: Context, ability: ActivatedAbility): Cost {
  const changes = costChanges(ctx, ability);
  return changes.length === 0 ? ability.cost : asCost(totalOf(ctx, ability.cost, changes));
}

function termsOf(ctx: Context, ability: ActivatedAbility): Terms {
  return { purpose: { for: "activate", object: ctx.source, ability } };
}

function weighsTargets({ game }: Context, ability: ActivatedAbility): boolean {
  return (
    mindsTargets(ability.cost) ||
    mindsTargets(ability.costChanges) ||
    inForce(game, "abilityCostChange").some(({ node }) => mindsTargets(node))
  );
}

function isPayable(ctx: Context, ability: ActivatedAbility): boolean {
  const total = totalOf(ctx, ability.cost, costChanges(ctx, ability));
  return obstaclesToTotal(ctx, total, termsOf(ctx, ability)).length === 0;
}

/** Whether it could be activated to the end. It asks nobody. */
export function canActivate({ ctx, ability, index }: Activatable): boolean {
  const { body } = ability;
  if (whyNotActivate(ctx, ability).length > 0) return false;
  const isWeighed = weighsTargets(ctx, ability);
  const isAffordable = isWeighed
    ? sampleParts(ctx, [body]).some(([part]) => isPayable(copyContext(ctx, { targets: part?.targets ?? [] }), ability))
    : isPayable(ctx, ability);
  const isPayableFor = (x: number): boolean => isPayable(copyContext(ctx, { x }), ability);
  if (!isAffordable && !matchedValues(ability.cost, ctx.x).some(isPayableFor)) return false;
  const hasTargets = !whyNotAnnounceableYet(ctx, ability);
  if (isAffordable && hasTargets && !isWeighed && !hasModeCosts(body)) return true;
  if (!hasTargets && !(hasX(ability.cost) && targetsMindAnnouncement(body))) return false;
  return canBeCompleted(ctx.game, () => activate({ ability, index, ctx: copyContext(ctx) }));
}

/** The ability becomes activated (601.2i). */
export function noteActivation(ctx: Context, ability: ActivatedAbility): void {
  if (ability.limit) countUse(ctx.game, ctx, "activated");
  commit(ctx.game, [activation(ctx, ability)]);
}

/** 602.2a, 602.2b, 605.3b */
export function activate({ ctx, ability }: Activatable): void {
  const { game } = ctx;
  const symbols = ability.cost.filter((part) => part.kind !== "mana" && part.kind !== "action");
  const isOnBattlefield = isIn(game, ctx.source, "battlefield");
  refuseIfAny([...whyNotActivate(ctx, ability), ...(isOnBattlefield ? obstaclesTo(ctx, symbols) : [])]);
  const isMana = isManaAbility(ability);
  if (!isMana) putAbilityOnStack(ctx, ability);
  const withX = announceX(ctx, ability.cost, () => ({
    min: ability.leastX,
    affords: (payer) => isPayable(payer, ability),
    mayNeedMore: targetsMindAnnouncement(ability.body),
  }));
  const noTargets = whyNotAnnounceable(ctx, ability.body);
  refuseIfAny(noTargets ? [refusal(noTargets.reason, ...noTargets.rules, "602.2b")] : []);
  const chosen = chooseBodies(ctx, [ability.body]);
  const parts = chosen.instructions.map((instructions) =>
    chooseTargets(ctx, instructions, instructions.targets.length > 0 && weighsTargets(ctx, ability)),
  );
  if (!isMana) recordOnStack(ctx, parts);
  game.log?.say(
    `${nameOf(game, ctx.controller)} activates ${sourceOf(ctx)}${withX}${announcementText(game, parts)}.`,
    "602.2",
    ability.rule,
    isMana ? "605.3" : isLoyaltyAbility(ability) ? "606.3" : undefined,
  );
  // The cost may speak of the targets.
  const payer = copyContext(ctx, { targets: parts[0]?.targets ?? [] });
  const changes = costChanges(payer, ability);
  const total = totalOf(payer, [...ability.cost, ...chosen.cost], changes, true);
  becomeTargets(ctx, parts);
  payNamingCauses(payer, changes, () => payTotal(payer, total, termsOf(ctx, ability), !isMana));
  Object.assign(ctx, { memory: payer.memory, moved: payer.moved });
  forgetChosenSource(ctx, ability.cost);
  if (!isMana) recordOnStack(ctx, parts);
  noteActivation(ctx, ability);
  if (isMana) resolveManaAbility(ctx, parts);
}
