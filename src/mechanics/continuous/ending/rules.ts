import { includes } from "../../../engine/characteristics/evaluate/fits.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import type { Frame } from "../../../engine/context.ts";
import { type Context, contextOf, copyContext } from "../../../engine/context.ts";
import type { PaymentTerms } from "../../../engine/costs/pay.ts";
import { canPay, costText, payCost } from "../../../engine/costs/pay.ts";
import { expire, lasting } from "../../../engine/events/durations.ts";
import { noticeChanges } from "../../../engine/events/perform.ts";
import { ANY_ORDER } from "../../../engine/events/replace.ts";
import type { Game } from "../../../engine/game.ts";
import { refusal, refuse } from "../../../engine/illegal.ts";
import { flatMap } from "../../../engine/lists.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { ObjectId, PlayerId } from "../../../engine/state/ids.ts";
import { exists, objectOf } from "../../../engine/state/read.ts";
import type { Lasting } from "../../../engine/state/state.ts";
import { updateState } from "../../../engine/state/write.ts";
import type { Action } from "../../../engine/turn/actions.ts";
import type { Cost } from "../../../ir/cost.ts";
import { THIS_TURN } from "../../../ir/duration.ts";
import { type Selector, YOU } from "../../../ir/selector.ts";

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
  readonly payer: Selector;
  /** What paying ends. */
  readonly ends: (each: Lasting) => boolean;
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
  const actionFor = ({ frame, timestamp }: Lasting): Offer["action"] => ({
    kind: "endEffect",
    object: frame.source,
    effect: timestamp,
  });
  return [
    ...flatMap(game.state.effects, (effect): Offer[] => {
      const { node, frame } = effect;
      return node.kind === "endsOnPayment" && isAtWork(game, frame)
        ? [
            {
              action: actionFor(effect),
              frame,
              cost: node.cost,
              payer: YOU,
              ends: (each) => began(each, frame) && game.state.effects.some((one) => one === each),
            },
          ]
        : [];
    }),
    ...flatMap(game.state.delayed, (delayed): Offer[] => {
      const { ability, frame, timestamp } = delayed;
      return ability.stoppedBy
        ? [{ action: actionFor(delayed), frame, ...ability.stoppedBy, ends: (each) => each.timestamp === timestamp }]
        : [];
    }),
  ];
}

function offersTo(game: Game, player: PlayerId): Offer[] {
  return offers(game).filter(({ frame, payer }) => includes(contextOf(game, frame, true), payer, player));
}

const offerFor = (game: Game, player: PlayerId, effect: number): Offer | undefined =>
  offersTo(game, player).find(({ action }) => action.effect === effect);

const paying = (game: Game, { frame }: Offer, actor: PlayerId): Context =>
  copyContext(contextOf(game, frame), { actor });

const termsOf = (object: ObjectId): PaymentTerms => ({ purpose: { for: "special", object, action: "end an effect" } });

export const endingEffects = {
  replacements: {
    effectContinues: {
      // It waits until nothing else can keep its source from leaving.
      precedence: ANY_ORDER + 1,
      explainsItself: true,
      apply: (ctx, _node, event, { timestamp }) => {
        const { game, ability } = ctx;
        const nodes = ability?.kind === "static" ? ability.effects.filter(({ kind }) => kind === "modify") : [];
        const going = nodes.map((node) => ({
          ...lasting(ctx, THIS_TURN),
          timestamp,
          node,
          affected: [],
          isUnfixed: true,
        }));
        game.log?.say(`The effect of ${nameOf(game, ctx.source)} continues until end of turn.`, "611.3");
        updateState(game, { effects: [...game.state.effects, ...going] });
        return [event];
      },
    },
  },
  statics: {
    endsOnPayment: {
      phrase: (ctx, { cost }) => `${nameOf(ctx.game, ctx.controller)} may ${costText(ctx, cost)} to end that effect`,
    },
  },
  actions: {
    endEffect: {
      of: (game, object) =>
        flatMap(offers(game), ({ action }) =>
          objectOf(game, action.object).origin === objectOf(game, object).origin
            ? [{ action, labels: ["end", "end its effect"] }]
            : [],
        ),
      candidates: (game, player) => offersTo(game, player).map(({ action }) => action),
      isLegal: (game, player, { object, effect }) => {
        const offer = offerFor(game, player, effect);
        return offer !== undefined && canPay(paying(game, offer, player), offer.cost, termsOf(object));
      },
      take: (game, player, { object, effect }) => {
        const offer = offerFor(game, player, effect);
        if (!offer) refuse(refusal(`${nameOf(game, player)} has no such effect to end.`, "116.2c"));
        game.log?.say(
          `${nameOf(game, player)} pays to end the effect of ${nameOf(game, object)}, as a special action.`,
          "116.2c",
        );
        payCost(paying(game, offer, player), offer.cost, termsOf(object));

        expire(game, offer.ends);
        noticeChanges(game);
      },
    },
  },
} satisfies Mechanic;
