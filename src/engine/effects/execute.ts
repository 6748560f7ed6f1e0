import type { Effect, EffectKinds, FlowKinds } from "../../ir/effect.ts";
import { asActor, type Context, NOT_DONE, type Outcome } from "../context.ts";
import type { EventKind, GameEvent } from "../events/event.ts";
import { commit, followMoves } from "../events/perform.ts";
import { eventHandlerOf } from "../events/replace.ts";
import { replacedTogether } from "../events/simultaneous.ts";
import type { Game } from "../game.ts";
import { flat, flatMap } from "../lists.ts";
import { explainAmounts, explainEvents, explainTurnOrder } from "../reasons/instructions.ts";
import type { EffectHandler } from "../rulebook.ts";
import type { PlayerId } from "../state/ids.ts";
import { executeFlow, isFlow } from "./flow.ts";

export type VerbKind = Exclude<keyof EffectKinds, keyof FlowKinds>;

/** Events that a verb wants to happen, at the same time as those of the other actors and verbs beside it. */
export interface Proposal {
  readonly events: readonly GameEvent[];
  /**
   * Called with what really happened. Without it, the outcome is done if anything was proposed (118.12), and has the
   * subjects and the total amount (or the number) of the events of the proposed kinds that happened.
   */
  readonly outcome?: (happened: readonly GameEvent[]) => Outcome;
}

export function verbOf<K extends VerbKind>(game: Game, effect: Effect<K>): EffectHandler<K> {
  return game.rules.effects[effect.kind];
}

function defaultOutcome(game: Game, { events }: Proposal, happened: readonly GameEvent[]): Outcome {
  const kinds = new Set(events.map((event) => event.kind));
  const own = happened.filter((event) => kinds.has(event.kind));
  return {
    done: events.length > 0,
    entities: [...new Set(own.map((event) => eventHandlerOf<EventKind>(game, event).subject(event)))],
    amount: own.reduce((sum, event) => sum + ("amount" in event ? event.amount : 1), 0),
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

function run(ctx: Context, effect: Effect<VerbKind>): Outcome | Proposal {
  if (ctx.game.log) explainAmounts(ctx, effect);
  return verbOf<VerbKind>(ctx.game, effect).run(ctx, effect);
}

/** One verb, to be carried out by one player. */
export interface Task {
  readonly actor: PlayerId;
  readonly effect: Effect<VerbKind>;
  /** Names that mean something else for this task, as the member does in "for each". */
  readonly memory?: Context["memory"];
}

/** 608.2e, 608.2f: all the choices are made in order, and then all the events happen at once. */
export function executeTogether(ctx: Context, tasks: readonly Task[]): Outcome {
  const { game } = ctx;
  if (game.log) explainTurnOrder(game, tasks);
  const proposed = tasks.map(({ actor, effect, memory }) => {
    if (memory) ctx.memory = { ...ctx.memory, ...memory };
    return { actor, result: asActor(ctx, actor, () => run(ctx, effect)) };
  });
  const eventsOf = (result: Outcome | Proposal): readonly GameEvent[] => ("events" in result ? result.events : []);
  const actual = replacedTogether(
    game,
    flatMap(proposed, ({ result }) => eventsOf(result)),
  );
  const results = proposed.map(({ actor, result }) => ({
    actor,
    result,
    happened: flat(actual.splice(0, eventsOf(result).length)),
  }));
  const all = flatMap(results, (each) => each.happened);
  if (game.log) explainEvents(ctx, all);
  commit(game, all);
  followMoves(ctx, all);
  const outcomes = results.map(({ actor, result, happened }) => {
    if (!("events" in result)) return { actor, outcome: result };
    return {
      actor,
      outcome: asActor(ctx, actor, () => result.outcome?.(happened) ?? defaultOutcome(game, result, happened)),
    };
  });
  const whole = combined(outcomes.map((each) => each.outcome));
  if (!ctx.distributed) return whole;
  const partOf = (actor: PlayerId): Outcome =>
    combined(outcomes.filter((each) => each.actor === actor).map((each) => each.outcome));
  return { ...whole, byPlayer: Object.fromEntries(tasks.map(({ actor }) => [actor, partOf(actor)])) };
}

/** What `executeTogether` comes to for the current actor's one verb, which is by far the commonest case. */
function executeAlone(ctx: Context, effect: Effect<VerbKind>): Outcome {
  const { game } = ctx;
  const result = run(ctx, effect);
  if (!("events" in result)) return result;
  const happened = flat(replacedTogether(game, result.events));
  if (game.log) explainEvents(ctx, happened);
  commit(game, happened);
  followMoves(ctx, happened);
  return result.outcome?.(happened) ?? defaultOutcome(game, result, happened);
}

/** Has these players, by default the current actor, follow an instruction. */
export function execute(ctx: Context, effect: Effect, actors: readonly PlayerId[] = [ctx.actor]): Outcome {
  if (ctx.game.state.over || actors.length === 0) return NOT_DONE;
  if (isFlow(effect)) return executeFlow(ctx, effect, actors);
  if (actors.length === 1 && actors[0] === ctx.actor && !ctx.distributed) return executeAlone(ctx, effect);
  return executeTogether(
    ctx,
    actors.map((actor) => ({ actor, effect })),
  );
}
