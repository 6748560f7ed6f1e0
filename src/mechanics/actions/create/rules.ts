import { quantity } from "../../../engine/characteristics/evaluate/amount.ts";
import { fits } from "../../../engine/characteristics/evaluate/fits.ts";
import { fit, idsIn } from "../../../engine/characteristics/evaluate/patterns.ts";
import type { InForce } from "../../../engine/characteristics/view.ts";
import { doing } from "../../../engine/characteristics/words/events.ts";
import { counted } from "../../../engine/characteristics/words/names.ts";
import type { Context } from "../../../engine/context.ts";
import { available } from "../../../engine/decisions/choose.ts";
import type { GameEvent } from "../../../engine/events/event.ts";
import type { Move } from "../../../engine/events/move.ts";
import { perform } from "../../../engine/events/perform.ts";
import type { Game } from "../../../engine/game.ts";
import { flatMap } from "../../../engine/lists.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { exists, objectOf } from "../../../engine/state/read.ts";
import { markGame, updateObject } from "../../../engine/state/write.ts";
import { CONTROL_PRECEDENCE } from "../../continuous/control/rules.ts";
import { asAction } from "../keyword-action/rules.ts";
import "./ir.ts";
import { type Blueprint, blueprintOf, blueprintsOf, canCreateTokens, checkTokenCount, createTokens } from "./tokens.ts";

/** The same event, with other tokens in the place of those that the replacement effect is about. */
function withTokens(
  ctx: Context,
  event: GameEvent,
  effect: InForce<"replace">,
  change: (theirs: readonly Move[], make: (token: Blueprint) => readonly Move[]) => readonly Move[],
): GameEvent[] {
  if (event.kind !== "create") return [event];
  const meant = new Set(idsIn(fit(ctx, effect.node.event, event)?.object));
  const theirs = event.tokens.filter(({ arriving }) => meant.has(arriving));
  const tokens = [...event.tokens.filter(({ arriving }) => !meant.has(arriving)), ...change(theirs, event.make)];
  checkTokenCount(tokens.length);
  return [{ ...event, tokens }];
}

declare module "../../../engine/state/state.ts" {
  interface GameMarks {
    /** What has added a token to those being created at this moment. Several instructions can share one (608.2f). */
    addedTokens: { readonly at: number; readonly keys: readonly string[] };
  }
}

function addedNow({ state }: Game): readonly string[] {
  return state.marks.addedTokens?.at === state.eventCount ? state.marks.addedTokens.keys : [];
}

const additionKey = (ctx: Context, event: GameEvent): string =>
  `${ctx.source} ${event.kind === "create" && event.player}`;

const repeated = <T>(items: readonly T[], times: number): T[] => {
  checkTokenCount(items.length * times);
  return flatMap(items, (item) => Array<T>(times).fill(item));
};

export const creating = {
  effects: {
    create: asAction<"create">((node) => node.action, {
      run: (ctx, node) => {
        const blueprints = flatMap(node.tokens, (token) => blueprintsOf(ctx, token));
        return createTokens(ctx, repeated(blueprints, quantity(ctx, node.count)), node);
      },
      possible: canCreateTokens,
      phrase: (ctx, node) => `create ${counted(quantity(ctx, node.count) * node.tokens.length, "token")}`,
    }),
  },
  selectors: {
    creator: {
      reads: ["anything"],
      select: (ctx) => {
        const { creator } = objectOf(ctx.game, ctx.source).marks;
        // A static ability has no use for last known information (608.2h).
        return creator === undefined || (ctx.cantChoose && !exists(ctx.game, creator)) ? [] : [creator];
      },
    },
  },
  events: {
    create: {
      movesObjects: true,
      subject: (event) => event.player,
      occurs: (_game, event) => event.tokens.length > 0,
      would: (_game, event) => `create ${counted(event.tokens.length, "token")}`,
      commit: (game, events) =>
        void perform(
          game,
          flatMap(events, ({ tokens }) => tokens),
        ),
    },
  },
  patterns: {
    creates: {
      reads: ["board"],
      on: () => ["create", "move"],
      fit: (ctx, node, event) => {
        const hasHappened =
          event.kind === "move" &&
          event.verb === "create" &&
          objectOf(ctx.game, event.arriving).presence !== "arriving";
        if (!(hasHappened || event.kind === "create") || !fits(ctx, node.player, event.player)) return undefined;
        const tokens = event.kind === "create" ? event.tokens : [event];
        const object = tokens.map(({ arriving }) => arriving).filter((id) => fits(ctx, node.object, id));
        return object.length > 0 ? { player: event.player, object } : undefined;
      },
      words: (ctx, { player, object }) => doing(ctx, player, "create", "created", object),
    },
  },
  replacements: {
    multiplyTokens: {
      apply: (ctx, node, event, effect) =>
        withTokens(ctx, event, effect, (theirs, make) => [
          ...theirs,
          ...flatMap(repeated(theirs, node.times - 1), ({ arriving }) =>
            make(blueprintOf(objectOf(ctx.game, arriving))),
          ),
        ]),
    },
    moreTokens: {
      applies: (ctx, node, event) => node.each === true || !addedNow(ctx.game).includes(additionKey(ctx, event)),
      apply: (ctx, node, event, effect) =>
        withTokens(ctx, event, effect, (theirs, make) => {
          const keys = [...addedNow(ctx.game), additionKey(ctx, event)];
          markGame(ctx.game, { addedTokens: { at: ctx.game.state.eventCount, keys } });
          const more = flatMap(node.tokens, (token) => blueprintsOf(ctx, token));
          return [...theirs, ...flatMap(repeated(more, node.each ? theirs.length : 1), make)];
        }),
    },
    createdForYou: {
      precedence: CONTROL_PRECEDENCE,
      apply: ({ game, controller }, _node, event) => {
        if (event.kind !== "create") return [event];
        const taken = (move: Move): Move => {
          updateObject(game, move.arriving, { defaultController: controller, lastController: controller });
          return move;
        };
        return [
          {
            ...event,
            player: controller,
            tokens: event.tokens.map(taken),
            make: (token) => event.make(token).map(taken),
          },
        ];
      },
    },
    otherTokens: {
      applies: (ctx, { tokens }) => tokens.every((token) => !("copyOf" in token) || available(ctx, token.copyOf)),
      apply: (ctx, node, event, effect) =>
        withTokens(ctx, event, effect, (theirs, make) => {
          const others = flatMap(node.tokens, (token) => blueprintsOf(ctx, token));
          return flatMap(repeated(others, theirs.length), make);
        }),
    },
  },
} satisfies Mechanic;
