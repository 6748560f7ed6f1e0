import { fits } from "../../../engine/characteristics/evaluate/fits.ts";
import { inForce, possiblyInForce } from "../../../engine/characteristics/view.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { contextFor } from "../../../engine/context.ts";
import { canPay, payCost } from "../../../engine/costs/pay.ts";
import type { Game } from "../../../engine/game.ts";
import { refusal, refuse } from "../../../engine/illegal.ts";
import type { ActionHandler, Mechanic } from "../../../engine/rulebook.ts";
import type { ObjectId, PlayerId } from "../../../engine/state/ids.ts";
import { exists, objectOf } from "../../../engine/state/read.ts";
import { markObject } from "../../../engine/state/write.ts";
import type { Cost } from "../../../ir/cost.ts";
import "./ir.ts";

declare module "../../../engine/state/object.ts" {
  interface ObjectMarks {
    ignoredBy: { readonly turn: number; readonly players: readonly PlayerId[] };
  }
}

declare module "../../../engine/turn/actions.ts" {
  interface ActionKinds {
    ignoreEffect: { object: ObjectId };
  }
}

function ignoring(game: Game, source: ObjectId): readonly PlayerId[] {
  const { ignoredBy } = objectOf(game, source).marks;
  return ignoredBy?.turn === game.state.turn.number ? ignoredBy.players : [];
}

/** Undefined if it is not open to the player, or they have taken it this turn already. */
function costFor(game: Game, player: PlayerId, object: ObjectId): Cost | undefined {
  if (ignoring(game, object).includes(player)) return undefined;
  return inForce(game, "ignorable").find(({ ctx, node }) => ctx.source === object && fits(ctx, node.player, player))
    ?.node.cost;
}

const ignoreEffect: ActionHandler<"ignoreEffect"> = {
  of: (game, object) =>
    possiblyInForce(game, "ignorable")
      .filter(({ ctx }) => ctx.source === object)
      .map(({ ctx }) => ({ action: { kind: "ignoreEffect", object }, labels: ["ignore", ctx.ability?.text ?? ""] })),
  candidates: (game) =>
    possiblyInForce(game, "ignorable").map(({ ctx }) => ({ kind: "ignoreEffect", object: ctx.source })),
  isLegal: (game, player, { object }) => {
    const cost = costFor(game, player, object);
    return cost !== undefined && canPay(contextFor(game, object, player, null), cost);
  },
  take: (game, player, { object }) => {
    const [who, what] = [nameOf(game, player), nameOf(game, object)];
    const cost =
      costFor(game, player, object) ?? refuse(refusal(`${who} has no effect of ${what} left to ignore.`, "116.2d"));
    game.log?.say(`${who} takes the special action to ignore ${what}'s effect until end of turn.`, "116.2d");
    payCost(contextFor(game, object, player, null), cost);
    if (exists(game, object))
      markObject(game, object, {
        ignoredBy: { turn: game.state.turn.number, players: [...ignoring(game, object), player] },
      });
  },
};

export const ignoringEffects = {
  actions: { ignoreEffect },
  statics: { ignorable: { phrase: null } },
  filters: {
    ignoresSource: {
      reads: ["anything"],
      test: ({ game, source }, _node, id) => ignoring(game, source).includes(id),
      words: () => ["is", "ignoring the effect"],
    },
  },
} satisfies Mechanic;
