import type { ActivatedAbility } from "../../ir/ability.ts";
import { isLoyaltyAbility } from "../../ir/ability.ts";
import type { Cost } from "../../ir/cost.ts";
import { manaValueOfCost } from "../../ir/mana-cost.ts";
import { inForce } from "../characteristics/view.ts";
import { nameOf, sourceOf } from "../characteristics/words/names.ts";
import { type Context, copyContext } from "../context.ts";
import type { Activatable } from "../costs/activation.ts";
import {
  activationCostChanges,
  alternativeCostsOf,
  noteActivation,
  totalActivationCost,
  whyNotActivate,
} from "../costs/activation.ts";
import { canPayTotal, costText, obstaclesTo, type PaymentTerms, payTotal } from "../costs/pay.ts";
import { refuseIfAny } from "../costs/refuse.ts";
import { hasX, totalOf } from "../costs/total.ts";
import { askOption } from "../decisions/ask.ts";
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
import { checkRequiredTargets, targetsMayBeRequired } from "./required-targets.ts";

function termsOf(ctx: Context, ability: ActivatedAbility): PaymentTerms {
  return { purpose: { for: "activate", object: ctx.source, ability, onStack: ctx.stackObject } };
}

function costDependsOnTargets({ game }: Context, ability: ActivatedAbility): boolean {
  return (
    dependsOnTargets(ability.cost) ||
    dependsOnTargets(ability.costChanges) ||
    inForce(game, "abilityCostChange").some(({ node }) => dependsOnTargets(node))
  );
}

function isPayableAs(ctx: Context, ability: ActivatedAbility, cost: Cost): boolean {
  return canPayTotal(ctx, totalOf(ctx, cost, activationCostChanges(ctx, ability)), termsOf(ctx, ability));
}

function isPayable(ctx: Context, ability: ActivatedAbility): boolean {
  return (
    isPayableAs(ctx, ability, ability.cost) ||
    alternativeCostsOf(ctx, ability).some(({ cost }) => isPayableAs(ctx, ability, cost))
  );
}

/** 601.2b. The ability's own cost is assumed, unless another is free or the only one that can be paid. */
function chooseCost(ctx: Context, ability: ActivatedAbility): Cost {
  const others = alternativeCostsOf(ctx, ability);
  if (others.length === 0) return ability.cost;
  const { game } = ctx;
  const options = [
    { cost: ability.cost, label: "normal", words: ["normal"], source: undefined },
    ...others.map(({ cost, offeredBy }) => ({
      cost,
      label: `${sourceOf(offeredBy)}`,
      words: ["alternative"],
      source: offeredBy.source,
    })),
  ];
  const free = options.findIndex(
    ({ cost }, at) => at > 0 && cost[0]?.kind === "mana" && manaValueOfCost(cost[0].mana) === 0,
  );
  const assumed =
    free >= 0
      ? free
      : Math.max(
          0,
          options.findIndex(({ cost }) => isPayableAs(ctx, ability, cost)),
        );
  const about = (): string => `which cost to pay for ${sourceOf(ctx)}`;
  const { cost, source } = askOption(game, {
    purpose: "word",
    player: ctx.controller,
    about,
    options,
    assumed,
    rule: "118.9",
  });
  if (source !== undefined)
    game.log?.say(
      `${nameOf(game, source)} lets ${nameOf(game, ctx.controller)} ${costText(ctx, cost)} instead.`,
      "118.9",
    );
  return cost;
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
  // 606.5: a loyalty cost is judged once all that is added to it is combined.
  const symbols = (isLoyaltyAbility(ability) ? totalActivationCost(ctx, ability) : ability.cost).filter(
    (part) => part.kind !== "mana" && part.kind !== "action",
  );
  const isOnBattlefield = isIn(game, ctx.source, "battlefield");
  refuseIfAny([...whyNotActivate(ctx, ability), ...(isOnBattlefield ? obstaclesTo(ctx, symbols) : [])]);
  const isMana = isManaAbility(ability);
  if (!isMana) putAbilityOnStack(ctx, ability);
  if (!isMana) for (const hook of game.rules.hooks.abilityProposed) hook(ctx, ability);
  const cost = chooseCost(ctx, ability);
  const withX = announceX(ctx, cost, () => ({
    min: ability.leastX,
    affords: (payer) => isPayableAs(payer, ability, cost),
    mayNeedMore: targetsDependOnAnnouncement(ability.body),
  }));
  const noTargets = whyNotAnnounceable(ctx, ability.body);
  refuseIfAny(noTargets ? [refusal(noTargets.reason, ...noTargets.rules, "602.2b")] : []);
  const chosen = chooseBodies(ctx, [ability.body]);
  const parts = chosen.instructions.map((instructions) =>
    chooseTargets(
      ctx,
      instructions,
      instructions.targets.length > 0 && (costDependsOnTargets(ctx, ability) || targetsMayBeRequired(game)),
    ),
  );
  if (!isMana) recordOnStack(ctx, parts);
  checkRequiredTargets(ctx);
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
  const total = totalOf(payer, [...cost, ...chosen.cost], changes, true);
  becomeTargets(ctx, parts);
  payNamingCauses(payer, changes, () => payTotal(payer, total, termsOf(ctx, ability), !isMana));
  Object.assign(ctx, { memory: payer.memory, moved: payer.moved });
  forgetChosenSource(ctx, cost);
  if (!isMana) recordOnStack(ctx, parts);
  noteActivation(ctx, ability);
  if (isMana) resolveManaAbility(ctx, parts);
}
