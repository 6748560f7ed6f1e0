/** 701.67: untapped artifacts and creatures may be tapped for the generic mana of a waterbend cost. */

import { abilitiesOf } from "../../../engine/characteristics/abilities.ts";
import { quantity } from "../../../engine/characteristics/evaluate/amount.ts";
import { hasType, permanentsOf } from "../../../engine/characteristics/view.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import type { Context } from "../../../engine/context.ts";
import { copyContext } from "../../../engine/context.ts";
import type { PaymentTerms } from "../../../engine/costs/pay.ts";
import type { Total } from "../../../engine/costs/total.ts";
import { askEntities } from "../../../engine/decisions/ask.ts";
import { act, commit } from "../../../engine/events/perform.ts";
import { canHappen } from "../../../engine/events/prohibitions.ts";
import { ASSUMING_AGENT, forkGame } from "../../../engine/game.ts";
import { isManaAbility } from "../../../engine/mana/abilities.ts";
import { canPayMana } from "../../../engine/mana/can-pay.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { ObjectId } from "../../../engine/state/ids.ts";
import type { ManaCost } from "../../../ir/mana-cost.ts";

declare module "../../actions/keyword-action/ir.ts" {
  interface KeywordActions {
    waterbend: true;
  }
}

function room(ctx: Context, { mana, rest }: Total): number {
  const allowed = rest.reduce((sum, part) => sum + (part.kind === "waterbend" ? quantity(ctx, part.generic) : 0), 0);
  return Math.min(allowed, mana[0]?.symbol === "generic" ? mana[0].amount : 0);
}

/** Those that could not make mana come first. */
function helpers({ game, actor, source }: Context, { rest }: Total): ObjectId[] {
  const reserved = rest.some((part) => part.kind === "tapSymbol") ? source : null;
  const makesMana = (id: ObjectId): number => Number(abilitiesOf(game, id).activated.some(isManaAbility));
  return permanentsOf(game, actor)
    .filter((id) => id !== reserved && (hasType(game, id, "Artifact") || hasType(game, id, "Creature")))
    .filter((object) => canHappen(game, { kind: "tap", object, player: actor }))
    .sort((a, b) => makesMana(a) - makesMana(b));
}

/** Taps them, and returns the mana that is still to be paid. */
function tapFor(ctx: Context, { mana }: Total, ids: readonly ObjectId[]): ManaCost {
  act(
    ctx,
    ids.map((object) => ({ kind: "tap", object, player: ctx.actor })),
  );
  const [first, ...others] = mana;
  if (first?.symbol !== "generic") return mana;
  return first.amount > ids.length ? [{ ...first, amount: first.amount - ids.length }, ...others] : others;
}

/** The fewest to tap so that the mana can be paid, if any will do. */
function fewestToTap(ctx: Context, total: Total, terms: PaymentTerms): ObjectId[] | undefined {
  const all = helpers(ctx, total).slice(0, room(ctx, total));
  for (let count = 0; count <= all.length; count++) {
    const trial = copyContext(ctx, { game: forkGame(ctx.game, ASSUMING_AGENT) });
    const mana = tapFor(trial, total, all.slice(0, count));
    if (canPayMana(trial, { mana, rest: total.rest, ...terms })) return all.slice(0, count);
  }
  return undefined;
}

/** The mana that is left once the actor has tapped what they like. */
function afterWaterbending(ctx: Context, total: Total, terms: PaymentTerms): ManaCost {
  const ids = askEntities(ctx.game, {
    purpose: "choose",
    player: ctx.actor,
    about: () => `what to tap to waterbend for ${nameOf(ctx.game, ctx.source)}`,
    candidates: helpers(ctx, total),
    min: 0,
    max: room(ctx, total),
    assumed: fewestToTap(ctx, total, terms) ?? [],
    bearing: "assumed is safest",
    rule: "701.67a",
  });
  return tapFor(ctx, total, ids);
}

export const waterbending = {
  costs: {
    waterbend: {
      standIn: { canPay: (ctx, total, terms) => fewestToTap(ctx, total, terms) !== undefined, use: afterWaterbending },
      obstacles: () => [],
      pay: ({ game, actor: player }) => {
        game.log?.say(`${nameOf(game, player)} has paid a waterbend cost.`, "701.67a");
        commit(game, [{ kind: "keywordAction", action: "waterbend", player }]);
      },
      phrase: (ctx, node) => `waterbend ${quantity(ctx, node.generic)} of that`,
    },
  },
} satisfies Mechanic;
