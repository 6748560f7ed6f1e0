import { nameOf } from "../../../engine/characteristics/words/names.ts";
import type { Frame } from "../../../engine/context.ts";
import { contextOf } from "../../../engine/context.ts";
import type { PaymentTerms } from "../../../engine/costs/pay.ts";
import { canPay, costText, payCost } from "../../../engine/costs/pay.ts";
import { expire } from "../../../engine/events/durations.ts";
import { noticeChanges } from "../../../engine/events/perform.ts";
import type { Game } from "../../../engine/game.ts";
import { refusal, refuse } from "../../../engine/illegal.ts";
import { flatMap } from "../../../engine/lists.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { ObjectId, PlayerId } from "../../../engine/state/ids.ts";
import { exists } from "../../../engine/state/read.ts";
import type { Lasting } from "../../../engine/state/state.ts";
import type { Action } from "../../../engine/turn/actions.ts";
import type { Cost } from "../../../ir/cost.ts";

declare module "../../../engine/turn/actions.ts" {
  interface ActionKinds {
    /** 116.2c. `effect` is the timestamp of the effect that allows it, and `object` that effect's source. */
    endEffect: { object: ObjectId; effect: number };
  }
}

interface Offer {
  readonly action: Action<"endEffect">;
  readonly frame: Frame;
  readonly cost: Cost;
}

const began = (each: Lasting, { stackObject, source }: Frame): boolean =>
  each.frame.stackObject === stackObject && each.frame.source === source;

/** Once all that an effect changed is gone, there is nothing left to end. */
function isAtWork(game: Game, frame: Frame): boolean {
  return game.state.effects.some(
    (each) =>
      began(each, frame) &&
      (each.node.kind === "modify" ? each.affected.some((id) => exists(game, id)) : each.node.kind !== "endsOnPayment"),
  );
}

function offers(game: Game): Offer[] {
  return flatMap(game.state.effects, ({ node, frame, timestamp }): Offer[] =>
    node.kind === "endsOnPayment" && isAtWork(game, frame)
      ? [{ action: { kind: "endEffect", object: frame.source, effect: timestamp }, frame, cost: node.cost }]
      : [],
  );
}

const offerFor = (game: Game, player: PlayerId, effect: number): Offer | undefined =>
  offers(game).find(({ action, frame }) => action.effect === effect && frame.controller === player);
const termsOf = (object: ObjectId): PaymentTerms => ({ purpose: { for: "special", object, action: "end an effect" } });

export const endingEffects = {
  statics: {
    endsOnPayment: {
      phrase: (ctx, { cost }) => `${nameOf(ctx.game, ctx.controller)} may ${costText(ctx, cost)} to end that effect`,
    },
  },
  actions: {
    endEffect: {
      of: (game, object) =>
        flatMap(offers(game), ({ action }) =>
          action.object === object ? [{ action, labels: ["end", "end its effect"] }] : [],
        ),
      candidates: (game, player) =>
        flatMap(offers(game), ({ action, frame }) => (frame.controller === player ? [action] : [])),
      isLegal: (game, player, { object, effect }) => {
        const offer = offerFor(game, player, effect);
        return offer !== undefined && canPay(contextOf(game, offer.frame), offer.cost, termsOf(object));
      },
      take: (game, player, { object, effect }) => {
        const offer = offerFor(game, player, effect);
        if (!offer) refuse(refusal(`${nameOf(game, player)} has no such effect to end.`, "116.2c"));
        game.log?.say(
          `${nameOf(game, player)} pays to end the effect of ${nameOf(game, object)}, as a special action.`,
          "116.2c",
        );
        payCost(contextOf(game, offer.frame), offer.cost, termsOf(object));
        const ended = new Set<Lasting>(game.state.effects.filter((each) => began(each, offer.frame)));
        expire(game, (each) => ended.has(each));
        noticeChanges(game);
      },
    },
  },
} satisfies Mechanic;
