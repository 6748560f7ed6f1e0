import type { Ability, TriggeredAbility } from "../../ir/ability.ts";
import type { Cost, CostPart } from "../../ir/cost.ts";
import type { ManaCost } from "../../ir/mana-cost.ts";
import type { Selector } from "../../ir/selector.ts";
import { holds } from "../characteristics/evaluate/amount.ts";
import { includes } from "../characteristics/evaluate/fits.ts";
import { withRoles } from "../characteristics/evaluate/patterns.ts";
import { type Own, ownOf } from "../characteristics/own-effects.ts";
import { characteristicsOf, inForce } from "../characteristics/view.ts";
import { nameOf } from "../characteristics/words/names.ts";
import type { Context } from "../context.ts";
import { copyContext, outcomeOf, recall, remember } from "../context.ts";
import { costText, obstaclesTo, type PaymentTerms } from "../costs/pay.ts";
import type { Change } from "../costs/total.ts";
import { asCost, totalOf } from "../costs/total.ts";
import { askNumber, askOption, askYesNo } from "../decisions/ask.ts";
import { choicesAhead, choose } from "../decisions/choose.ts";
import { execute } from "../effects/execute.ts";
import { isPossible } from "../effects/possible.ts";
import type { GameEvent } from "../events/event.ts";
import { forbidderIn } from "../events/prohibitions.ts";
import { trigger } from "../events/triggers/detect.ts";
import { LimitReached } from "../illegal.ts";
import { withFields } from "../lists.ts";
import { objectOf } from "../state/read.ts";
import { updateObject } from "../state/write.ts";
import { greatestX } from "./announce-x.ts";
import type { Way } from "./ways.ts";

const MANA_COST: Cost = [{ kind: "itsManaCost" }];
const MOST_REPEATS = 1000;

/** The mana cost or the alternative cost, with what the way itself adds. `ctx.source` is the spell. */
export function baseCost(ctx: Context, { manner }: Way): Cost {
  const { manaCost } = characteristicsOf(ctx.game, ctx.source);
  return [...(manner.cost ?? MANA_COST), ...(manner.additional ?? [])].map((part) =>
    part.kind === "itsManaCost" && manaCost ? { kind: "mana", mana: manaCost } : part,
  );
}

export function termsOf(ctx: Context, { manner }: Way): PaymentTerms {
  return { purpose: { for: "cast", object: ctx.source }, asAny: manner.anyMana };
}

/** "Its mana cost reduced by {2}" is the alternative cost itself, so what is left of the reduction lowers nothing else. */
function withinManaCost({ game, source, x }: Context, less: ManaCost): ManaCost {
  const generic = (characteristicsOf(game, source).manaCost ?? []).reduce(
    (sum, mana) =>
      sum +
      (mana.symbol === "generic"
        ? mana.amount
        : mana.symbol === "x"
          ? x
          : mana.symbol === "monocolored-hybrid"
            ? 2
            : 0),
    0,
  );
  return less.map((mana) => (mana.symbol === "generic" ? { ...mana, amount: Math.min(mana.amount, generic) } : mana));
}

/** 601.2f: the increases and reductions that apply to the spell. */
export function costChanges(ctx: Context, { manner, permission, alternative }: Way): Change[] {
  const { game, source: spell } = ctx;
  const changes: Change[] = [];
  for (const { node, ability } of ownOf(game, spell, "ownCostChange")) {
    const own = copyContext(ctx, { ability });
    if (includes(own, node.affected, spell) && (!ability.condition || holds(own, ability.condition)))
      changes.push({ ctx: own, change: node.change });
  }
  for (const effect of inForce(game, "spellCostChange")) {
    if (includes(effect.ctx, effect.node.affected, spell))
      changes.push({ ctx: copyContext(effect.ctx, { candidate: spell }), change: effect.node.change });
  }
  if (manner.discount) changes.push({ ctx, change: manner.discount });
  for (const part of manner.cost ?? []) {
    if (part.kind === "itsManaCost" && part.less)
      changes.push({
        ctx: alternative.ctx ?? permission.ctx ?? ctx,
        change: { change: "less", mana: withinManaCost(ctx, part.less) },
      });
  }
  for (const hook of game.rules.hooks.costChanges) changes.push(...hook(ctx));
  return changes;
}

export function additionalCostsOf(ctx: Context): Own<"ownAdditionalCost">[] {
  return ownOf(ctx.game, ctx.source, "ownAdditionalCost")
    .filter(({ ability }) => !ability.condition || holds(ctx, ability.condition))
    .map((own) => withOwnChanges(ctx, own));
}

/** A change to one keyword's cost changes no other part of the total. */
function withOwnChanges(ctx: Context, own: Own<"ownAdditionalCost">): Own<"ownAdditionalCost"> {
  const changes = inForce(ctx.game, "specialCostChange")
    .filter(({ node }) => node.action === own.node.word)
    .map((effect) => ({ ctx: effect.ctx, change: effect.node.change }));
  if (changes.length === 0) return own;
  const options = own.node.options.map((option) => ({ ...option, cost: asCost(totalOf(ctx, option.cost, changes)) }));
  return { ...own, node: { ...own.node, options } };
}

/** Records on the spell that a cost was chosen (601.2b). */
export function notePaid(ctx: Context, ...words: readonly (string | undefined)[]): void {
  const { cast } = objectOf(ctx.game, ctx.source);
  if (!cast || words.length === 0) return;
  const paid: Record<string, number> = withFields(cast.paid ?? {}, {});
  for (const word of words) if (word !== undefined) paid[word] = (cast.paid?.[word] ?? 0) + 1;
  updateObject(ctx.game, ctx.source, { cast: withFields(cast, { paid }) });
}

declare module "../state/cast.ts" {
  interface CastFacts {
    /** The words among `paid` that tell of the casting itself, and so are not true of a copy (707.10). */
    readonly circumstances?: readonly string[];
  }
}

/** Records on the spell a fact about its casting, which abilities ask about as they do about a cost that was paid. */
export function noteCircumstance(ctx: Context, word: string): void {
  const { cast } = objectOf(ctx.game, ctx.source);
  if (!cast) return;
  updateObject(ctx.game, ctx.source, {
    cast: withFields(cast, { circumstances: [...(cast.circumstances ?? []), word] }),
  });
  notePaid(ctx, word);
}

/** 702.157b, 702.175b */
function noteInstance({ game, source }: Context, part: Ability): void {
  const { cast } = objectOf(game, source);
  const instance = characteristicsOf(game, source).abilities.find(
    (each) => each.kind === "keyword" && each.abilities.includes(part),
  );
  if (cast && instance?.kind === "keyword")
    updateObject(game, source, { cast: { ...cast, paidFor: [...(cast.paidFor ?? []), instance] } });
}

type CostOption = Own<"ownAdditionalCost">["node"]["options"][number];

const actionsOf = ({ cost }: CostOption): Cost => cost.filter((part) => part.kind !== "mana");

/** Those whose part that is not mana could be paid. What the mana comes to is not known yet. */
function payable(ctx: Context, options: readonly CostOption[]): readonly CostOption[] {
  return options.filter((option) => obstaclesTo(ctx, actionsOf(option)).length === 0);
}

/** 614.17b: a player can't choose to pay a cost that includes an event that can't happen. */
function isForbidden(ctx: Context, option: CostOption): boolean {
  return actionsOf(option).some(
    (part) =>
      part.kind === "action" &&
      forbidderIn(ctx.game, () => isPossible(ctx, part.effect)) &&
      !isPossible(ctx, part.effect),
  );
}

function chooseOption(ctx: Context, options: readonly CostOption[]): CostOption | undefined {
  if (options.length <= 1) return options[0];
  return askOption(ctx.game, {
    purpose: "word",
    player: ctx.controller,
    about: () => `which additional cost to pay for ${nameOf(ctx.game, ctx.source)}`,
    options: options.map((option) => ({ ...option, label: option.text })),
    rule: "601.2b",
  });
}

function wantsToPay(
  ctx: Context,
  { node, ability }: Own<"ownAdditionalCost">,
  isOpen: boolean,
  mayBeNeeded: boolean,
): boolean {
  const { game } = ctx;
  const what = (): string =>
    node.announces ? "pay" : node.options.map(({ cost }) => costText(ctx, cost)).join(" or ");
  const question = {
    purpose: "pay",
    player: ctx.controller,
    about: () => `whether to ${what()} for ${nameOf(game, ctx.source)}'s ${node.word}`,
    bearing: mayBeNeeded ? undefined : "assumed is safest",
    rule: ability.rule ?? "601.2b",
  } as const;
  if (isOpen) return askYesNo(game, { ...question, leadsTo: () => choicesAhead(ctx, [node.announces, node.options]) });
  game.agent.decide<"yesNo">(game, { kind: "yesNo", forced: true, ...question, assumed: false });
  return false;
}

/** 601.2b: a choice on which the total cost depends is made before it is worked out. */
export function announceChoice(ctx: Context, choice: Selector<"choose">, word = "alternative"): void {
  remember(
    ctx,
    "announced",
    outcomeOf(choose(ctx, choice, { usable: () => true, about: `what pays the ${word.replace(/ cost$/, "")} cost` })),
  );
}

/** "Any amount": the caster says how many times in all they pay it. Returns the payments after the first. */
function moreTimes(
  { game, controller: player, source }: Context,
  cost: Cost,
  affords: (more: Cost) => boolean,
): Cost[] {
  const repeated = (times: number): Cost[] => Array<Cost>(times - 1).fill(cost);
  const max = greatestX(1, (times) => times <= MOST_REPEATS && affords(repeated(times).flat()));
  const about = (): string => `how much more to pay for ${nameOf(game, source)}`;
  return repeated(askNumber(game, { purpose: "number", player, about, min: 1, max, rule: "601.2b" }));
}

/** An additional cost that will be paid, once for each of `costs`. */
export interface Announced extends Own<"ownAdditionalCost"> {
  readonly costs: readonly Cost[];
}

/**
 * 601.2b: the additional costs that the caster must pay, or announces that they will. An optional one `mayBeNeeded`
 * where the spell's targets or the rest of its cost depend on it.
 */
export function chooseAdditionalCosts(
  ctx: Context,
  affords: (optional: Cost) => boolean,
  mayBeNeeded: () => boolean,
): Announced[] {
  const { game } = ctx;
  const optional: CostPart[] = [];
  return additionalCostsOf(ctx).map((own) => {
    const { node, ability } = own;
    const costs: Cost[] = [];
    const able = node.options.length > 1 ? payable(ctx, node.options) : node.options;
    while (costs.length === 0 || node.optional === "repeatedly") {
      const isOpen = (): boolean =>
        !!node.announces ||
        !!node.discount ||
        able.some((option) => !isForbidden(ctx, option) && affords([...optional, ...option.cost]));
      if (node.optional && !wantsToPay(ctx, own, isOpen(), costs.length === 0 && mayBeNeeded())) break;
      const option = chooseOption(ctx, able.length > 0 ? able : node.options);
      if (!option) break;
      if (node.optional === "any amount") {
        const more = moreTimes(ctx, option.cost, (extra) => affords([...optional, ...option.cost, ...extra]));
        costs.push(...more);
        optional.push(...more.flat());
      }
      if (costs.push(option.cost) > MOST_REPEATS)
        throw new LimitReached(`A cost was chosen more than ${MOST_REPEATS} times, which is the limit.`);
      if (node.optional) optional.push(...option.cost);
      notePaid(ctx, node.word, option.word);
      noteInstance(ctx, ability);
      if (node.announces) announceChoice(ctx, node.announces, node.word);
      if (node.optional)
        game.log?.say(
          `${nameOf(game, ctx.controller)} will pay for ${nameOf(game, ctx.source)}'s ${node.word}.`,
          ability.rule,
          "601.2b",
        );
    }
    // Nothing that was chosen is no cost at all.
    return { ...own, costs: node.announces && !recall(ctx, "announced").done ? [] : costs };
  });
}

/** Each instance of a keyword such as casualty triggers on its own payment (702.153b). */
export function triggerForCosts(ctx: Context, announced: readonly Announced[], event: GameEvent<"cast">): void {
  for (const { node, ability, costs } of announced) {
    if (costs.length === 0) continue;
    if (node.asCast) execute(withRoles(ctx, { amount: costs.length }), node.asCast);
    if (!node.whenCast) continue;
    const { text, rule } = ability;
    const body = { targets: [], effect: node.whenCast };
    const triggered: TriggeredAbility = { kind: "triggered", text, rule, event: { kind: "anyOf", of: [] }, body };
    trigger(withRoles(ctx, { amount: costs.length }), triggered, objectOf(ctx.game, ctx.source).timestamp, [event]);
  }
}
