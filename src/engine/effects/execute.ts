import type { Effect, EffectKinds, FlowKinds } from "../../ir/effect.ts";
import { type Context, NOT_DONE, type Outcome } from "../context.ts";
import type { EventKind, GameEvent } from "../events/event.ts";
import { eventHandlerOf } from "../events/event.ts";
import type { Game } from "../game.ts";
import { flatMap } from "../lists.ts";
import type { EffectHandler } from "../rulebook.ts";
import type { PlayerId } from "../state/ids.ts";
import { atOnce, complete, eventsOfStage, isStage, NO_EVENTS, type Progress, type Results } from "./stages.ts";

/** An instruction that holds others and says when, whether or by whom they are followed. The rest are verbs. */
export type FlowKind = keyof FlowKinds;
export type VerbKind = Exclude<keyof EffectKinds, FlowKind>;

const FLOW_KINDS: Readonly<Record<FlowKind, true>> = {
  sequence: true,
  simultaneously: true,
  by: true,
  may: true,
  if: true,
  unless: true,
  remember: true,
};

export function isFlow(effect: Effect): effect is Effect<FlowKind> {
  return effect.kind in FLOW_KINDS;
}

/** Events that a verb wants to happen, at the same time as those of the other actors and verbs beside it. */
export interface Proposal {
  readonly events: readonly GameEvent[];
  /** Further events, to which the verb has had replacement effects applied already. */
  readonly settled?: readonly GameEvent[];
  /**
   * Called with what really happened. Without it, the outcome is done if anything was proposed (118.12), and has the
   * subjects and the total amount (or the number) of the events of the proposed kinds that happened.
   */
  readonly outcome?: (happened: readonly GameEvent[]) => Progress;
  /** It is never a cost, and so is done only if one of its events really happens. */
  readonly mustHappen?: true;
}

export function verbOf<K extends VerbKind>(game: Game, effect: Effect<K>): EffectHandler<K> {
  return game.rules.effects[effect.kind];
}

function defaultOutcome(game: Game, { events, mustHappen }: Proposal, happened: readonly GameEvent[]): Outcome {
  const kinds = new Set(events.map((event) => event.kind));
  const own = happened.filter((event) => kinds.has(event.kind));
  return {
    done: (mustHappen ? own : events).length > 0,
    entities: [...new Set(own.map((event) => eventHandlerOf<EventKind>(game, event).subject(event)))],
    amount: own.reduce((sum, event) => sum + (("amount" in event ? event.amount : undefined) ?? 1), 0),
  };
}

export function combined(outcomes: readonly Outcome[]): Outcome {
  if (outcomes.length <= 1) return outcomes[0] ?? NOT_DONE;
  return {
    done: outcomes.some((outcome) => outcome.done),
    entities: [...new Set(flatMap(outcomes, (outcome) => outcome.entities))],
    amount: outcomes.reduce((sum, outcome) => sum + outcome.amount, 0),
    doers: flatMap(outcomes, (outcome) => outcome.doers ?? []),
  };
}

/** The current actor begins a verb. */
function beginVerb(ctx: Context, effect: Effect<VerbKind>): Progress {
  const { game } = ctx;
  if (game.log) ctx.game.rules.procedures.explainAmounts(ctx, effect);
  return progressOf(game, verbOf<VerbKind>(game, effect).run(ctx, effect));
}

/** What a verb returns, with a proposal as the stage in which its events happen. */
export function progressOf(game: Game, result: Progress | Proposal): Progress {
  if (!("events" in result) || isStage(result)) return result;
  const { events, settled = NO_EVENTS } = result;
  const next = (results: Results): Progress => {
    const happened = eventsOfStage({ settled }, results);
    return result.outcome?.(happened) ?? defaultOutcome(game, result, happened);
  };
  return { events, settled, next };
}

/** 608.2e: all the choices are made in order, and then all the events happen at once. */
function beginTogether(ctx: Context, effect: Effect<VerbKind>, actors: readonly PlayerId[]): Progress {
  if (ctx.game.log) ctx.game.rules.procedures.explainTurnOrder(ctx.game, effect, actors);
  const parts = actors.map((actor) => ({ actor, begin: () => beginVerb(ctx, effect) }));
  return atOnce(ctx, parts, (finished) => {
    const outcomes = finished.map(({ outcome }) => outcome);
    const whole = combined(outcomes);
    if (!ctx.distributed) return whole;
    const partOf = (actor: PlayerId): Outcome => combined(outcomes.filter((_outcome, at) => actors[at] === actor));
    return { ...whole, byPlayer: Object.fromEntries(actors.map((actor) => [actor, partOf(actor)])) };
  });
}

/** Has these players, by default the current actor, follow an instruction as far as its first events. */
export function begin(ctx: Context, effect: Effect, actors: readonly PlayerId[] = [ctx.actor]): Progress {
  if (ctx.game.state.over || actors.length === 0) return NOT_DONE;
  if (isFlow(effect)) return ctx.game.rules.procedures.beginFlow(ctx, effect, actors);
  const isAlone = actors.length === 1 && actors[0] === ctx.actor && !ctx.distributed;
  return isAlone ? beginVerb(ctx, effect) : beginTogether(ctx, effect, actors);
}

/** Has these players, by default the current actor, follow an instruction to its end. */
export function execute(ctx: Context, effect: Effect, actors?: readonly PlayerId[]): Outcome {
  return complete(ctx, begin(ctx, effect, actors));
}
