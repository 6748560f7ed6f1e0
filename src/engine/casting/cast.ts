import { MAIN_PHASE, PHYREXIAN_LIFE } from "../../ir/casting.ts";
import type { Cost } from "../../ir/cost.ts";
import type { Instructions, Modal } from "../../ir/instructions.ts";
import { withEachForTarget } from "../../ir/overload.ts";
import { holds, quantity } from "../characteristics/evaluate/amount.ts";
import { ownOf } from "../characteristics/own-effects.ts";
import { characteristicsOf } from "../characteristics/view.ts";
import { nameOf, sourceOf } from "../characteristics/words/names.ts";
import { type Context, contextFor, copyContext, frameOf } from "../context.ts";
import { costText, payTotal } from "../costs/pay.ts";
import { refuseIfAny } from "../costs/refuse.ts";
import type { Total } from "../costs/total.ts";
import { asCost, hasX, manaText, totalOf } from "../costs/total.ts";
import { commit } from "../events/perform.ts";
import { routinely } from "../explanation.ts";
import type { Game } from "../game.ts";
import { refusal, refuse } from "../illegal.ts";
import { flat, flatMap, withFields } from "../lists.ts";
import {
  announcementText,
  becomeTargets,
  chooseAllTargets,
  chooseBodies,
  whyNotAnnounceable,
} from "../stack/announce.ts";
import { recordOnStack, spellBodies } from "../stack/objects.ts";
import type { CastFacts } from "../state/cast.ts";
import type { ObjectId } from "../state/ids.ts";
import type { Part } from "../state/object.ts";
import { isActive } from "../state/players.ts";
import { objectOf } from "../state/read.ts";
import type { Lasting } from "../state/state.ts";
import { updateObject, updateState } from "../state/write.ts";
import { canAfford, canPayForSpell, costDependsOnTargets, isDisallowedAsProposed, mayCostLess } from "./affordable.ts";
import { announceX } from "./announce-x.ts";
import { targetsDependOnAnnouncement } from "./dependent-choices.ts";
import { payNamingCauses } from "./payment-reasons.ts";
import { proposalMove } from "./proposal.ts";
import { checkRequiredTargets, targetsMayBeRequired } from "./required-targets.ts";
import { whyProhibited } from "./restrictions.ts";
import {
  type Announced,
  announceChoice,
  baseCost,
  chooseAdditionalCosts,
  costChanges,
  noteCircumstance,
  notePaid,
  termsOf,
  triggerForCosts,
} from "./spell-cost.ts";
import { fitsOffers, type Way, wordsOf } from "./ways.ts";

export function spellContext(game: Game, way: Way, spell: ObjectId): Context {
  const ctx = contextFor(game, spell, way.player, null);
  ctx.stackObject = spell;
  ctx.candidate = spell;
  ctx.isPaying = true;
  return ctx;
}

export function bodiesOf(game: Game, { manner }: Way, spell: ObjectId): (Instructions | Modal)[] {
  const bodies = spellBodies(game, spell).map((printed) => {
    const body = game.rules.hooks.spellBody.reduce((sofar, hook) => hook(game, spell, sofar), printed);
    return manner.eachForTarget && !("modes" in body) ? withEachForTarget(body) : body;
  });
  return manner.more ? [...bodies, manner.more] : bodies;
}

function noteFacts(game: Game, spell: ObjectId, facts: Partial<CastFacts>): void {
  const { cast } = objectOf(game, spell);
  if (cast) updateObject(game, spell, { cast: withFields(cast, facts) });
}

function wayText(game: Game, way: Way): string {
  const { zone } = objectOf(game, way.card);
  const { permission, alternative, manner } = way;
  const place =
    zone === "hand" ? "" : ` from ${zone === "exile" ? "exile" : `the ${zone === "command" ? "command zone" : zone}`}`;
  const how = manner.word ? ` with ${manner.word}` : manner.cost?.length === 0 ? " without paying its mana cost" : "";
  const [giver] = flatMap([alternative, permission], ({ ctx }) => (ctx && ctx.source !== way.card ? [ctx] : []));
  return `${place}${how}${giver ? `, as ${sourceOf(giver)} allows` : ""}`;
}

function explainTotal(ctx: Context, total: Total): void {
  const { game, source } = ctx;
  if (!game.log) return;
  const text = total.rest.length > 0 ? `to ${costText(ctx, asCost(total))}` : manaText(total.mana);
  const say = (): void => game.log?.as("total cost").say(`The total cost is ${text}.`, "601.2f", "601.2h");
  if (text === manaText(characteristicsOf(game, source).manaCost ?? [])) routinely(game, ["601.2f", "601.2h"], say);
  else say();
}

/** 400.7h: the other parts of the effect that let a card be cast can find the spell. */
function followCard(game: Game, { card, permission }: Way, spell: ObjectId): void {
  const maker = permission.ctx?.stackObject ?? null;
  if (maker === null) return;
  const following = <T extends Lasting>(each: T): T =>
    each.frame.stackObject === maker
      ? { ...each, frame: { ...each.frame, moved: { ...each.frame.moved, [card]: spell } } }
      : each;
  updateState(game, { effects: game.state.effects.map(following), delayed: game.state.delayed.map(following) });
}

/** A spell on the stack, with all that was announced for it and nothing paid. */
export interface Proposal {
  readonly ctx: Context;
  readonly parts: readonly Part[];
  readonly announced: readonly Announced[];
  /** Its cost before increases and reductions. */
  readonly cost: Cost;
  /** The words for its X, to end a sentence. */
  readonly withX: string;
}

/** 601.2a to 601.2d */
export function proposeSpell(game: Game, way: Way, whileResolving = false): Proposal {
  const { player, manner, permission, alternative } = way;
  const move = proposalMove(game, way);
  const spell = move.arriving;
  const { exile, onResolution, word, changes } = manner;
  noteFacts(game, spell, { manner: { changes, exile, onResolution, word, rule: permission.rule ?? alternative.rule } });
  commit(game, [move]);
  const ctx = spellContext(game, way, spell);
  notePaid(ctx, ...wordsOf(way).filter((each) => each !== word));
  if (isActive(game, player) && game.state.turn.step.startsWith("main")) noteCircumstance(ctx, MAIN_PHASE);
  recordOnStack(ctx, []);
  for (const hook of game.rules.hooks.spellProposed) hook(ctx, way);

  const base = baseCost(ctx, way);
  if (manner.announces) announceChoice(ctx, manner.announces, word);
  // A cast in the midst of a resolution can't be begun afresh, so what can't be paid is not offered there.
  const affords = (optional: Cost): boolean => !whileResolving || canAfford(ctx, way, optional);
  const mayNeedMore = (): boolean => bodiesOf(game, way, spell).some(targetsDependOnAnnouncement) || mayCostLess(ctx);
  const announced = chooseAdditionalCosts(ctx, affords, mayNeedMore);
  const additional = flatMap(announced, ({ costs }) => flat(costs));
  const withX = announceX(ctx, [...base, ...additional], () => ({
    min: minimumX(ctx, way),
    max: Math.min(...ownOf(game, spell, "ownMostX").map(({ node }) => quantity(ctx, node.most))),
    affords: (payer) => canPayForSpell(payer, way, [...base, ...additional]),
    mayCostLess: mayCostLess(ctx),
    mayNeedMore: mayNeedMore() || isDisallowedAsProposed(game, way, spell),
  }));
  if (lacksX(ctx, way, [...base, ...additional]))
    refuse(refusal(`X can't be 0 for ${nameOf(game, spell)}, and it must be 0 when no cost with X is paid.`, "107.3b"));
  if (ctx.x !== 0) noteFacts(game, spell, { x: ctx.x });
  const bodies = bodiesOf(game, way, spell);
  refuseIfAny(flatMap(bodies, (body) => whyNotAnnounceable(ctx, body) ?? []));
  const chosen = game.rules.hooks.spellInstructions.reduce(
    (sofar, hook) => hook(ctx, sofar),
    chooseBodies(ctx, bodies),
  );
  // 700.2c: once its modes are chosen, a spell is treated as though it did not have the targets of the others.
  if (bodies.some((body) => "modes" in body)) {
    const modes = chosen.instructions.map((instructions) => ({ instructions, targets: [], division: [] }));
    updateObject(game, spell, { stack: { ability: null, frame: frameOf(ctx), parts: modes } });
  }
  const parts = chooseAllTargets(
    ctx,
    chosen.instructions,
    () => costDependsOnTargets(ctx, way) || targetsMayBeRequired(game),
  );
  recordOnStack(ctx, parts);
  checkRequiredTargets(ctx);
  return { ctx, parts, announced, cost: [...base, ...additional, ...chosen.cost], withX };
}

/** 601.2a to 601.2i. The caller has checked the timing. Returns the spell. */
export function castSpell(game: Game, way: Way, whileResolving = false): ObjectId {
  const { player, manner, permission, alternative } = way;
  const from = objectOf(game, way.card).zone;
  const { ctx, parts, announced, cost, withX } = proposeSpell(game, way, whileResolving);
  const spell = ctx.source;

  // 601.2e
  refuseIfAny(whyProhibited(game, player, spell).map(({ reason, rules }) => refusal(reason, ...rules, "601.2e")));
  if (!fitsOffers(way, spell))
    refuse(refusal(`${nameOf(game, spell)} is not a spell that can be cast that way.`, "601.2e", "601.3"));
  game.log?.sayOf(
    "cast",
    `${nameOf(game, player)} casts ${nameOf(game, spell)}${wayText(game, way)}${withX}${announcementText(game, parts)}.`,
    "601.2",
    alternative.rule,
    permission.rule,
    manner.cost && "118.9",
    whileResolving ? "608.2g" : undefined,
  );
  const discounts = flatMap(announced, ({ node: { discount: change }, ability, costs }) =>
    change && costs.length > 0 ? [{ ctx: copyContext(ctx, { ability }), change }] : [],
  );
  const applied = [...costChanges(ctx, way), ...discounts];
  const total = totalOf(ctx, cost, applied, true);
  explainTotal(ctx, total);
  if (game.log && withX === "" && characteristicsOf(game, spell).manaCost?.some(({ symbol }) => symbol === "x"))
    game.log.because(`X is 0 for ${nameOf(game, spell)}, because no cost with X is paid for it.`, "107.3b");
  followCard(game, way, spell);
  permission.use?.(game);
  alternative.use?.(game);
  becomeTargets(ctx, parts);
  payNamingCauses(ctx, applied, () => {
    const { life } = payTotal(ctx, total, termsOf(ctx, way), !whileResolving);
    for (let symbol = 0; symbol < life; symbol++) noteCircumstance(ctx, PHYREXIAN_LIFE);
  });
  recordOnStack(ctx, parts);
  const event = { kind: "cast", spell, player, from } as const;
  commit(game, [event]);
  triggerForCosts(ctx, announced, event);
  return spell;
}

/** 107.3b: the X of its mana cost may not be 0, and it is to be cast for a cost that has no X. */
export function lacksX(ctx: Context, way: Way, cost: Cost): boolean {
  if (minimumX(ctx, way) === 0 || hasX(cost)) return false;
  return characteristicsOf(ctx.game, ctx.source).manaCost?.some(({ symbol }) => symbol === "x") ?? false;
}

export function minimumX(ctx: Context, { manner }: Way): number {
  const limits = ownOf(ctx.game, ctx.source, "ownLeastX").filter(
    ({ ability: { condition } }) => !condition || holds(ctx, condition),
  );
  return Math.max(manner.leastX ?? 0, ...limits.map(({ node }) => node.least));
}
