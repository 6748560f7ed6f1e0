import type { StaticAbility } from "../../ir/ability.ts";
import type { Cost, CostPart } from "../../ir/cost.ts";
import type { Selector } from "../../ir/selector.ts";
import { abilitiesOf } from "../characteristics/abilities.ts";
import { anyPermanentWith } from "../characteristics/by-trait.ts";
import { everythingThatFits } from "../characteristics/evaluate/fits.ts";
import { inForce } from "../characteristics/view.ts";
import { nameOf } from "../characteristics/words/names.ts";
import type { Context } from "../context.ts";
import { copyContext, outcomeOf } from "../context.ts";
import { obstaclesToTotal } from "../costs/pay.ts";
import type { Total } from "../costs/total.ts";
import { hasX, totalOf } from "../costs/total.ts";
import { waterbends } from "../costs/waterbend.ts";
import { askOption } from "../decisions/ask.ts";
import { canBeCompleted } from "../decisions/rehearsal.ts";
import type { Game } from "../game.ts";
import { forkGame } from "../game.ts";
import type { Refusal } from "../illegal.ts";
import { flatMap } from "../lists.ts";
import { isManaAbility } from "../mana/abilities.ts";
import { mightPay } from "../mana/bound.ts";
import { needOf } from "../mana/need.ts";
import { leastModeCost, whyNotAnnounceable } from "../stack/announce.ts";
import { recordOnStack } from "../stack/objects.ts";
import type { Id, ObjectId } from "../state/ids.ts";
import type { Part } from "../state/object.ts";
import { exists, objectOf } from "../state/read.ts";
import { trait } from "../state/traits.ts";
import { removeObject } from "../state/write.ts";
import { matchedValues } from "./announce-x.ts";
import { bodiesOf, castSpell, leastX, spellContext } from "./cast.ts";
import { targetsMindDeparture } from "./departure.ts";
import { EASES_COST } from "./least.ts";
import { ownOf } from "./own.ts";
import { faceOf, supposing } from "./proposal.ts";
import { whyNotNow, whyProhibited } from "./restrictions.ts";
import { additionalCostsOf, baseCost, costChanges, termsOf } from "./spell-cost.ts";
import {
  hasModeCosts,
  mindsAnnouncement,
  mindsTargets,
  sampleParts,
  targetsMindAnnouncement,
} from "./targeted-costs.ts";
import { fitsOffers, forSomeX, type Way, wordsOf } from "./ways.ts";

declare module "../decisions/ask.ts" {
  interface Option {
    /** For a way to cast, the words that it answers to. */
    readonly words?: readonly string[];
    /** For a way to cast, whether its cost can be paid and its targets chosen. */
    readonly canComplete?: () => boolean;
  }
}

function whyNotBeginWith(game: Game, way: Way, spell: ObjectId, whileResolving: boolean): Refusal[] {
  const reasons = (): Refusal[] => [
    ...(whileResolving ? [] : whyNotNow(game, way, spell)),
    ...whyProhibited(game, way.player, spell),
  ];
  const found = reasons();
  return found.length > 0 && forSomeX(game, way, spell, () => reasons().length === 0) ? [] : found;
}

/** 601.3: why the player can't begin to cast it that way. */
export function whyNotBegin(game: Game, way: Way, whileResolving = false): Refusal[] {
  return supposing(game, way, (spell) => whyNotBeginWith(game, way, spell, whileResolving));
}

const easesPayment = ({ effects }: StaticAbility): boolean => effects.some(({ kind }) => EASES_COST.includes(kind));

function mayTakeTheCard(part: CostPart): boolean {
  return part.kind === "action" && part.effect.kind !== "sacrifice" && part.effect.kind !== "payLife";
}

const TAKES_CARDS_FOR_MANA = trait((_characteristics, { activated }) =>
  activated.some((ability) => isManaAbility(ability) && ability.cost.some(mayTakeTheCard)),
);

/** The card is on the stack by the time that its cost is paid, and so can't be discarded or exiled to pay it. */
export function isPayable(ctx: Context, way: Way, total: Total): boolean {
  const isHelped =
    way.manner.anyMana || waterbends(total) || abilitiesOf(ctx.game, ctx.source).static.some(easesPayment);
  if (!isHelped && !mightPay(ctx.game, ctx.actor, needOf(total.mana))) return false;
  if (!total.rest.some(mayTakeTheCard) && !anyPermanentWith(ctx.game, TAKES_CARDS_FOR_MANA))
    return obstaclesToTotal(ctx, total, termsOf(ctx, way)).length === 0;
  const game = forkGame(ctx.game);
  if (exists(game, way.card)) removeObject(game, way.card, { known: null, next: ctx.source });
  return obstaclesToTotal(copyContext(ctx, { game }), total, termsOf(ctx, way)).length === 0;
}

const NOTHING_ANNOUNCED = { announced: outcomeOf([]) };

/** The context with each thing that the caster could announce for the way, or all that they could for another cost. */
function announceable(ctx: Context, { manner: { announces } }: Way): Context[] {
  if (!announces && additionalCostsOf(ctx).every(({ node }) => !node.announces))
    return [copyContext(ctx, { memory: NOTHING_ANNOUNCED })];
  const all = (choice: Selector<"choose">): Id[] =>
    everythingThatFits(ctx, choice.filter).filter((id) => id !== objectOf(ctx.game, ctx.source).cast?.card);
  const optional = flatMap(additionalCostsOf(ctx), ({ node }) =>
    node.announces?.max === "any" ? [all(node.announces)] : [],
  );
  const picks = announces
    ? [...all(announces).map((id) => [id]), ...(announces.min === 0 ? [[]] : [])]
    : [[], ...optional];
  return picks.map((ids) => copyContext(ctx, { memory: { announced: outcomeOf(ids) } }));
}

/** Whether the cost could be paid, with `extra` and with the least that can still be chosen. */
export function canAfford(ctx: Context, way: Way, extra: Cost): boolean {
  let costs: Cost[] = [[...baseCost(ctx, way), ...extra]];
  for (const { node } of additionalCostsOf(ctx)) {
    if (!node.optional) costs = flatMap(costs, (cost) => node.options.map((option) => [...cost, ...option.cost]));
  }
  return announceable(ctx, way).some((each) =>
    costs.some((cost) => isPayable(each, way, totalOf(each, cost, costChanges(each, way)))),
  );
}

/** Whether the cost, or the permission to cast it that way, depends on the targets. */
export function weighsTargets({ game, source }: Context, way: Way): boolean {
  return (
    [way.permission.spell, way.alternative.spell].some(mindsTargets) ||
    ownOf(game, source, "ownCostChange").some(({ ability }) => mindsTargets(ability)) ||
    ownOf(game, source, "ownAdditionalCost").some(({ node }) => mindsTargets(node.options)) ||
    inForce(game, "spellCostChange").some(({ node }) => mindsTargets(node))
  );
}

/** Whether paying an optional cost, or naming a greater X, may make the rest of the cost less. */
export function mayCostLess(ctx: Context): boolean {
  return (
    additionalCostsOf(ctx).some(({ node }) => node.discount !== undefined || node.announces !== undefined) ||
    ownOf(ctx.game, ctx.source, "ownCostChange").some(({ ability, node }) =>
      mindsAnnouncement(node.change.change === "more" ? ability.condition : ability),
    ) ||
    inForce(ctx.game, "spellCostChange").some(({ node }) => mindsAnnouncement(node.affected))
  );
}

/** 601.3a, 601.3e: whether the spell, as it stands, is one that can't be cast that way. */
export function needsOtherX(game: Game, way: Way, spell: ObjectId): boolean {
  return !fitsOffers(way, spell) || whyProhibited(game, way.player, spell).length > 0;
}

function paysForOtherX(ctx: Context, way: Way): boolean {
  const additional = flatMap(additionalCostsOf(ctx), ({ node }) => flatMap(node.options, ({ cost }) => cost));
  const values = matchedValues([...baseCost(ctx, way), ...additional], ctx.x);
  return values.some((x) => canAfford(copyContext(ctx, { x }), way, []));
}

/** What can be told from the least that can be chosen. Undefined where the choices bear on one another. */
function verdictOn(game: Game, way: Way, spell: ObjectId): boolean | undefined {
  const ctx = spellContext(game, way, spell);
  ctx.x = leastX(ctx);
  const bodies = bodiesOf(game, way, spell);
  const isVariable = hasX(baseCost(ctx, way));
  const hasChoices = isVariable || way.manner.announces !== undefined || additionalCostsOf(ctx).length > 0;
  const { zone } = objectOf(game, way.card);
  const mindsDeparture = bodies.some((body) => targetsMindDeparture(game, body, zone));
  const targetsMayChange = mindsDeparture || (hasChoices && bodies.some(targetsMindAnnouncement));
  const hasTargets = bodies.every((body) => !whyNotAnnounceable(ctx, body));
  if (!hasTargets && !targetsMayChange) return false;
  const modeCosts = flatMap(bodies, (body) => leastModeCost(ctx, body));
  const withTargets = (parts: readonly Part[]): boolean => {
    recordOnStack(ctx, parts);
    return canAfford(copyContext(ctx, { targets: parts[0]?.targets ?? [] }), way, modeCosts);
  };
  const isWeighed = bodies.length > 0 && weighsTargets(ctx, way);
  const isAffordable = isWeighed ? sampleParts(ctx, bodies).some(withTargets) : canAfford(ctx, way, modeCosts);
  const isDiscounted = hasChoices && mayCostLess(ctx);
  if (!isAffordable)
    return isDiscounted || (hasChoices && paysForOtherX(ctx, way)) || bodies.some(hasModeCosts) ? undefined : false;
  const isPlain =
    hasTargets && !mindsDeparture && !isWeighed && !isDiscounted && !way.manner.announces && !bodies.some(hasModeCosts);
  return isPlain && !(isVariable && needsOtherX(game, way, spell)) ? true : undefined;
}

/** Whether it could be cast that way to the end. It asks nobody. */
export function canComplete(game: Game, way: Way, whileResolving = false): boolean {
  const verdict = supposing(
    game,
    way,
    (spell) => whyNotBeginWith(game, way, spell, whileResolving).length === 0 && verdictOn(game, way, spell),
  );
  return verdict ?? canBeCompleted(game, () => castSpell(game, way, whileResolving));
}

/** 601.2b: first what is paid and which face, then by whose permission. There is at least one way. */
export function chooseWay(game: Game, ways: readonly [Way, ...Way[]], whileResolving = false): Way {
  const [{ player, card }] = ways;
  if (ways.length === 1 && game.agent.hearsOnlyChoices) return ways[0];
  const faces = new Set(ways.map((way) => way.face));
  const groups = new Map<string, { label: string; words: string[]; ways: Way[]; source?: ObjectId }>();
  for (const way of ways) {
    const words = wordsOf(way);
    const label = `${faces.size > 1 ? `${faceOf(game, card, way.face).name}, ` : ""}${words[0]}`;
    const payer = way.alternative.manner.cost ? way.alternative : way.permission;
    const key = `${way.face} ${words} ${way.manner.cost ? `${payer.ctx?.source} ${payer.ctx?.ability?.text}` : ""}`;
    const group = groups.get(key) ?? { label, words, ways: [], source: payer.ctx?.source };
    group.ways.push(way);
    groups.set(key, group);
  }
  const about = (): string => `how to cast ${nameOf(game, card)}`;
  const options = [...groups.values()].map(({ label, words, ways: own, source }) => ({
    label,
    words,
    ways: own,
    source,
    canComplete: () => own.some((way) => canComplete(game, way, whileResolving)),
  }));
  const assumed =
    options.length > 1
      ? Math.max(
          0,
          options.findIndex((each) => each.canComplete()),
        )
      : 0;
  const group = askOption(game, {
    purpose: "way",
    player,
    about,
    options,
    assumed,
    viable: (index) => options[index]?.canComplete() ?? false,
    bearing: "none",
    rule: "601.2b",
  });
  return choosePermission(game, card, group.ways);
}

/** Of several permissions, one without a limit is assumed. */
export function choosePermission<T extends Pick<Way, "permission" | "player">>(
  game: Game,
  card: ObjectId,
  among: readonly T[],
): T {
  if (among.length === 1 && among[0]) return among[0];
  const options = among
    .toSorted((a, b) => Number(a.permission.use !== undefined) - Number(b.permission.use !== undefined))
    .map((each) => {
      const source = each.permission.ctx?.source;
      return { each, source, label: source === undefined ? "the rules'" : nameOf(game, source) };
    });
  const [first] = options;
  if (!first) throw new Error("There is no permission to choose.");

  const about = (): string => `by which permission to play ${nameOf(game, card)}`;
  return askOption(game, { purpose: "permission", player: first.each.player, about, options, rule: "601.3" }).each;
}
