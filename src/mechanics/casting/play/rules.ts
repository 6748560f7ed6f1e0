import type { Offer } from "../../../engine/casting/permissions.ts";
import { canPlayNow, offerFrom, playNow, whyNotCastNow } from "../../../engine/casting/resolving.ts";
import { quantity } from "../../../engine/characteristics/evaluate/amount.ts";
import { everythingThatFits, fits, includes } from "../../../engine/characteristics/evaluate/fits.ts";
import { withRoles } from "../../../engine/characteristics/evaluate/patterns.ts";
import { named, select } from "../../../engine/characteristics/evaluate/select.ts";
import { ownOf } from "../../../engine/characteristics/own-effects.ts";
import { inForce, manaValueOf } from "../../../engine/characteristics/view.ts";
import { nameOf, namesOf } from "../../../engine/characteristics/words/names.ts";
import { description, someone } from "../../../engine/characteristics/words/nouns.ts";
import { fact, whole } from "../../../engine/characteristics/words/wording.ts";
import { type Context, type Outcome, outcomeOf } from "../../../engine/context.ts";
import { askOne, askYesNo } from "../../../engine/decisions/ask.ts";
import { keep } from "../../../engine/decisions/choose.ts";
import { beginEffects } from "../../../engine/effects/continuous.ts";
import { endEffect } from "../../../engine/events/durations.ts";
import type { Game } from "../../../engine/game.ts";
import { onlyWhen } from "../../../engine/hook-conditions.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { isObject, type ObjectId } from "../../../engine/state/ids.ts";
import { marksOf, objectOf } from "../../../engine/state/read.ts";
import type { Manner } from "../../../ir/casting.ts";
import { INDEFINITELY } from "../../../ir/duration.ts";
import type { Effect } from "../../../ir/effect.ts";
import { unbound } from "../../../ir/selector.ts";
import "./ir.ts";

type Play = Effect<"play">;

/** Without such a cost there is nothing that can be paid (118.6). */
function forSuspendCostOf(game: Game, card: ObjectId): Manner {
  const action = ownOf(game, card, "specialAction").find(({ node }) => node.word === "suspend")?.node;
  return action
    ? { cost: action.cost, leastX: action.leastX }
    : { cost: [{ kind: "manaCostOf", object: { kind: "union", of: [] } }] };
}

export const offerOf = (
  ctx: Context,
  { manner, spell, totalManaValue: amount, forSuspendCost }: Play,
  card?: ObjectId,
): Offer =>
  offerFrom(
    ctx,
    forSuspendCost && card !== undefined ? forSuspendCostOf(ctx.game, card) : manner,
    amount === undefined ? spell : { kind: "measures", measure: { kind: "manaValue" }, comparison: "<=", amount },
  );

export function offered(ctx: Context, node: Play): ObjectId[] {
  const cards = unbound(node.cards);
  const ids = cards.kind === "choose" ? everythingThatFits(ctx, cards.filter) : select(ctx, cards);
  return ids.filter(isObject);
}

function playable(ctx: Context, node: Play): ObjectId[] {
  return offered(ctx, node).filter((id) => canPlayNow(ctx, id, offerOf(ctx, node, id), node.what === "both"));
}

function play(ctx: Context, whole: Play): Outcome {
  const { game, actor: player } = ctx;
  let node = whole;
  const cards = unbound(node.cards);
  const isChoice = cards.kind === "choose";
  const most = isChoice && cards.max !== "any" ? quantity(ctx, cards.max) : Infinity;
  const [tried, played]: [ObjectId[], ObjectId[]] = [[], []];
  while (played.length < most) {
    const left = playable(ctx, node).filter(
      (id) =>
        !tried.includes(id) &&
        !(node.onePerOwner && played.some((other) => objectOf(game, other).owner === objectOf(game, id).owner)),
    );
    if (left.length === 0) break;
    const another = (): string => `whether to cast another spell for ${nameOf(game, ctx.source)}`;
    if (tried.length > 0 && !askYesNo(game, { purpose: "may", player, about: another, leadsTo: () => left })) break;
    const about = (): string => `what to cast for ${nameOf(game, ctx.source)}`;
    const card = isChoice || left.length > 1 ? askOne(game, player, about, left) : left[0];
    if (card === undefined) break;
    tried.push(card);
    const result = playNow(ctx, card, offerOf(ctx, node, card), node.what === "both");
    if (result === undefined) continue;
    played.push(result);
    if (node.totalManaValue !== undefined)
      node = { ...node, totalManaValue: quantity(ctx, node.totalManaValue) - manaValueOf(game, result) };
  }
  if (node.cards.kind === "bind") keep(ctx, node.cards.name, isChoice ? played : named(ctx, cards));
  return outcomeOf(played);
}

export const playing = {
  effects: {
    play: {
      run: play,
      possible: (ctx, node) => playable(ctx, node).length > 0,
      phrase: (ctx, node) => {
        const isChoice = unbound(node.cards).kind === "choose";
        const ids = isChoice ? [] : select(ctx, node.cards);
        return `${node.what === "both" ? "play" : "cast"} ${ids.length > 0 ? namesOf(ctx.game, ids) : "a card"}`;
      },
      obstacle: (ctx, node) => {
        const [card] = offered(ctx, node);
        const why = card === undefined ? undefined : whyNotCastNow(ctx, card, offerOf(ctx, node, card));
        return why && fact(why.reason.replace(/\.$/, ""), ...why.rules);
      },
    },
  },
  filters: {
    beingPlayed: {
      reads: ["anything"],
      test: (ctx, { by }, id) => {
        const player = marksOf(ctx.game, id).playedBy;
        return player !== undefined && fits(ctx, by, player);
      },
      words: (ctx, { by }) => ["is", whole`being played by ${someone(ctx, by)}`],
    },
    playedThisWay: {
      reads: ["anything"],
      test: ({ game, source, stackObject }, _node, id) => {
        const by = marksOf(game, id).permittedBy;
        return by?.source === source && by.maker === stackObject;
      },
      words: (ctx) => ["was", `played as ${nameOf(ctx.game, ctx.source)} allows`],
    },
  },
  statics: {
    nextSpell: {
      phrase: (ctx, { spell, each }) =>
        `${each ? "Each" : "The next"} ${description(ctx, spell) ?? "such spell"} that is cast will be affected by ${nameOf(ctx.game, ctx.source)}`,
    },
  },
  hooks: {
    spellProposed: ({ game, source: spell }) => {
      for (const { ctx, node, timestamp } of inForce(game, "nextSpell")) {
        if (!fits(ctx, node.spell, spell)) continue;
        if (!node.each) endEffect(game, timestamp);
        beginEffects({ ...withRoles(ctx, { object: spell }), cantChoose: false }, node.effects, INDEFINITELY);
      }
    },
    // A cost change or a permission for "the next spell" is used up by it.
    afterChanges: onlyWhen({ events: ["cast"] }, (game, batch) => {
      const cast = batch?.events.find((event) => event.kind === "cast");
      if (!cast) return;
      for (const { ctx, node, timestamp } of inForce(game, "spellCostChange"))
        if (node.once && includes(ctx, node.affected, cast.spell)) endEffect(game, timestamp);
      for (const { ctx, node, timestamp } of [...inForce(game, "asThoughFlash"), ...inForce(game, "alternativeCost")])
        if (node.once && includes(ctx, node.player, cast.player) && fits(ctx, node.spell, cast.spell))
          endEffect(game, timestamp);
    }),
  },
} satisfies Mechanic;
