import type { ActivatedAbility } from "../../ir/ability.ts";
import { inForce } from "../characteristics/view.ts";
import { nameOf, sourceOf } from "../characteristics/words/names.ts";
import { type Context, copyContext } from "../context.ts";
import type { Activatable } from "../costs/activation.ts";
import { activationCostChanges, noteActivation, whyNotActivate } from "../costs/activation.ts";
import { isLoyaltyAbility } from "../costs/described-abilities.ts";
import { canPayTotal, obstaclesTo, type PaymentTerms, payTotal } from "../costs/pay.ts";
import { refuseIfAny } from "../costs/refuse.ts";
import { hasX, totalOf } from "../costs/total.ts";
import { canBeCompleted } from "../decisions/rehearsal.ts";
import { refusal } from "../illegal.ts";
import { isManaAbility } from "../mana/abilities.ts";
import { resolveManaAbility } from "../mana/resolve.ts";
import {
  announcementText,
  becomeTargets,
  chooseBodies,
  isAnnounceable,
  whyNotAnnounceable,
} from "../stack/announce.ts";
import { asIfOnStack, putAbilityOnStack, recordOnStack } from "../stack/objects.ts";
import { chooseTargets, dependsOnTargets } from "../stack/targets.ts";
import { isIn } from "../state/read.ts";
import { announceX, forgetChosenSource, matchedValues } from "./announce-x.ts";
import { hasModeCosts, targetsDependOnAnnouncement, targetsToTry } from "./dependent-choices.ts";
import { payNamingCauses } from "./payment-reasons.ts";

function termsOf(ctx: Context, ability: ActivatedAbility): PaymentTerms {
  return { purpose: { for: "activate", object: ctx.source, ability } };
}

function costDependsOnTargets({ game }: Context, ability: ActivatedAbility): boolean {
  return (
    dependsOnTargets(ability.cost) ||
    dependsOnTargets(ability.costChanges) ||
    inForce(game, "abilityCostChange").some(({ node }) => dependsOnTargets(node))
  );
}

function isPayable(ctx: Context, ability: ActivatedAbility): boolean {
  const total = totalOf(ctx, ability.cost, activationCostChanges(ctx, ability));
  return canPayTotal(ctx, total, termsOf(ctx, ability));
}

/** Whether it could be activated to the end. It asks nobody. */
export function canActivate({ ctx, ability, index }: Activatable): boolean {
  const { body } = ability;
  if (whyNotActivate(ctx, ability).length > 0) return false;
  const dependsOnChoice = costDependsOnTargets(ctx, ability);
  const isAffordable = dependsOnChoice
    ? targetsToTry(ctx, [body]).some(([part]) => isPayable(copyContext(ctx, { targets: part?.targets ?? [] }), ability))
    : isPayable(ctx, ability);
  const isPayableFor = (x: number): boolean => isPayable(copyContext(ctx, { x }), ability);
  if (!isAffordable && !matchedValues(ability.cost, ctx.x).some(isPayableFor)) return false;
  const hasTargets = asIfOnStack(ctx, ability, (own) => isAnnounceable(own, body));
  if (isAffordable && hasTargets && !dependsOnChoice && !hasModeCosts(body)) return true;
  if (!hasTargets && !(hasX(ability.cost) && targetsDependOnAnnouncement(body))) return false;
  return canBeCompleted(ctx.game, () => activate({ ability, index, ctx: copyContext(ctx) }));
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
    mayNeedMore: targetsDependOnAnnouncement(ability.body),
  }));
  const noTargets = whyNotAnnounceable(ctx, ability.body);
  refuseIfAny(noTargets ? [refusal(noTargets.reason, ...noTargets.rules, "602.2b")] : []);
  const chosen = chooseBodies(ctx, [ability.body]);
  const parts = chosen.instructions.map((instructions) =>
    chooseTargets(ctx, instructions, instructions.targets.length > 0 && costDependsOnTargets(ctx, ability)),
  );
  if (!isMana) recordOnStack(ctx, parts);
  game.log?.sayOf(
    "activate",
    `${nameOf(game, ctx.controller)} activates ${sourceOf(ctx)}${withX}${announcementText(game, parts)}.`,
    "602.2",
    ability.rule,
    isMana ? "605.3" : isLoyaltyAbility(ability) ? "606.3" : undefined,
  );
  // The cost may speak of the targets.
  const payer = copyContext(ctx, { targets: parts[0]?.targets ?? [] });
  const changes = activationCostChanges(payer, ability);
  const total = totalOf(payer, [...ability.cost, ...chosen.cost], changes, true);
  becomeTargets(ctx, parts);
  payNamingCauses(payer, changes, () => payTotal(payer, total, termsOf(ctx, ability), !isMana));
  Object.assign(ctx, { memory: payer.memory, moved: payer.moved });
  forgetChosenSource(ctx, ability.cost);
  if (!isMana) recordOnStack(ctx, parts);
  noteActivation(ctx, ability);
  if (isMana) resolveManaAbility(ctx, parts);
}
