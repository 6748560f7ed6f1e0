/** A keyword action is proposed before it is taken, so that it can be replaced or forbidden, and is on record once complete. */

import { everythingThatFits, fits } from "../../../engine/characteristics/evaluate/fits.ts";
import { inspect } from "../../../engine/characteristics/evaluate/select.ts";
import { doing, NO_WORDS } from "../../../engine/characteristics/words/events.ts";
import { type Context, NOT_DONE, type Outcome } from "../../../engine/context.ts";
import { begin, type Proposal, progressOf } from "../../../engine/effects/execute.ts";
import { after, andThen, type Progress } from "../../../engine/effects/stages.ts";
import type { GameEvent } from "../../../engine/events/event.ts";
import { commit } from "../../../engine/events/perform.ts";
import { canHappen } from "../../../engine/events/prohibitions.ts";
import { replaced } from "../../../engine/events/replace.ts";
import { flatMap } from "../../../engine/lists.ts";
import type { EffectHandler, Mechanic } from "../../../engine/rulebook.ts";
import { type Id, isObject, type ObjectId, type PlayerId } from "../../../engine/state/ids.ts";
import type { Effect, EffectKinds } from "../../../ir/effect.ts";
import type { Filter } from "../../../ir/filter.ts";
import type { Selector } from "../../../ir/selector.ts";
import { unbound } from "../../../ir/selector.ts";
import type { KeywordAction } from "./ir.ts";
import "./ir.ts";

declare module "../../../engine/events/event.ts" {
  interface EventKinds {
    /** `object` is what does it or what it is done to, and `card` what exploring revealed. */
    keywordAction: {
      action: KeywordAction;
      player: PlayerId;
      object?: ObjectId;
      card?: ObjectId;
      amount?: number;
      /** The number in the instruction, where `amount` may fall short of it. */
      instructed?: number;

      isDoneTo?: true;
    };
  }
}

type Taken = Omit<GameEvent<"keywordAction">, "kind" | "player">;

const eventOf = (ctx: Context, taken: Taken): GameEvent => ({ kind: "keywordAction", player: ctx.actor, ...taken });
const resultsOf = ({ game, alongside }: Context, event: GameEvent): readonly GameEvent[] =>
  replaced(game, event, game.replacing, alongside);

/** 614.17b: whether nothing forbids the actor to take it. */
export const canTake = (ctx: Context, taken: Taken): boolean => canHappen(ctx.game, eventOf(ctx, taken));

/** The actor does `work`, unless something takes its place. It counts as taken unless `counts` says otherwise. */
export function takeKeywordAction(
  ctx: Context,
  taken: Taken,
  work: () => Progress | Proposal,
  counts: (outcome: Outcome) => boolean = () => true,
): Progress {
  const event = eventOf(ctx, taken);
  const results = resultsOf(ctx, event);
  if (!results.includes(event)) return after(results, () => NOT_DONE);
  return andThen(progressOf(ctx.game, work()), (outcome) =>
    counts(outcome) ? after(results, () => ({ ...outcome, done: true })) : outcome,
  );
}

/** Whether it may go ahead. If not, what takes its place has been done. For an action that `recordTaken` completes. */
export function mayProceed(ctx: Context, taken: Taken): boolean {
  const event = eventOf(ctx, taken);
  const results = resultsOf(ctx, event);
  if (!results.includes(event)) commit(ctx.game, results);
  return results.includes(event);
}

export function recordTaken(ctx: Context, all: readonly Taken[]): void {
  commit(
    ctx.game,
    all.map((taken) => eventOf(ctx, taken)),
  );
}

/** Like `takeKeywordAction`, for an action that is done to several permanents at once, of which some may be left out. */
export function takeKeywordActionOn(
  ctx: Context,
  action: KeywordAction,
  ids: readonly ObjectId[],
  work: (ids: readonly ObjectId[]) => Outcome,
): Progress {
  const events = ids.map((object) => eventOf(ctx, { action, object, isDoneTo: true }));
  const results = flatMap(events, (event) => resultsOf(ctx, event));
  const outcome = work(ids.filter((_id, at) => results.some((result) => result === events[at])));
  return after(results, () => outcome);
}

/**
 * Makes an instruction a keyword action, or does so for those of its nodes that name one. Most are taken even if all of
 * their steps were impossible (701.22d), but one that `needsSuccess`, as foraging does, is not.
 */
export function asAction<K extends keyof EffectKinds>(
  name: KeywordAction | ((node: Effect<K>) => KeywordAction | undefined),
  handler: EffectHandler<K>,
  { needsSuccess = false } = {},
): EffectHandler<K> {
  const actionOf = (node: Effect<K>): KeywordAction | undefined => (typeof name === "string" ? name : name(node));
  return {
    ...handler,
    run: (ctx, node) => {
      const action = actionOf(node);
      if (!action) return handler.run(ctx, node);

      return takeKeywordAction(
        ctx,
        { action },
        () => handler.run(ctx, node),
        ({ done }) => done || !needsSuccess,
      );
    },
    possible: (ctx, node) => {
      const action = actionOf(node);
      return (!action || canTake(ctx, { action })) && (handler.possible?.(ctx, node) ?? true);
    },
  };
}

/** For an action that is taken by or on permanents: whether nothing forbids it for those that it would be about. */
export function isAllowedFor(ctx: Context, action: KeywordAction, permanents: Selector): boolean {
  const isAllowed = (id: Id): boolean => !isObject(id) || canTake(ctx, { action, object: id });
  const some = unbound(permanents);
  const ids = some.kind === "choose" ? everythingThatFits(ctx, some.filter) : inspect(ctx, some);
  return ids.length === 0 || ids.some(isAllowed);
}

const IRREGULAR_PAST: Readonly<Record<string, string>> = {
  scry: "scried",
  surveil: "surveilled",
  behold: "beheld",
  airbend: "airbent",
  earthbend: "earthbent",
  firebend: "firebent",
  waterbend: "waterbent",
  "time travel": "time traveled",
};

const pastOf = (action: KeywordAction): string => IRREGULAR_PAST[action] ?? action.replace(/e?(?= |$)/, "ed");

export const keywordActions = {
  effects: {
    keywordAction: asAction<"keywordAction">((node) => node.action, {
      run: (ctx, node) => begin(ctx, node.effect),
      phrase: (_ctx, node) => node.action,
    }),
  },
  events: {
    keywordAction: {
      subject: (event) => event.object ?? event.player,
      would: (_game, event) => (event.isDoneTo ? `be ${event.action}ed` : event.action),
      commit: () => undefined,
    },
  },
  patterns: {
    takesAction: {
      reads: [],
      on: () => ["keywordAction"],
      fit: (ctx, node, event) => {
        if (event.kind !== "keywordAction" || event.action !== node.action) return undefined;
        const { player, object, card } = event;
        const amount = node.asInstructed ? event.instructed : event.amount;
        const isMet = (filter: Filter | undefined, id: Id | undefined): boolean =>
          !filter || (id !== undefined && fits(ctx, filter, id));
        return isMet(node.player, player) && isMet(node.object, object) && isMet(node.card, card)
          ? { player, object, amount }
          : undefined;
      },
      words: (ctx, { action, player, object, card }) => {
        // With an object alone, it could be what does it or what it is done to.
        return card || (object && !player) ? NO_WORDS : doing(ctx, player, action, pastOf(action), object);
      },
    },
  },
} satisfies Mechanic;
