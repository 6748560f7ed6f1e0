/**
 * An instruction is carried out in stages: its choices are made, and then its events happen. Stopping in between lets
 * several instructions make their choices in turn and then happen at once (101.4, 608.2e, 608.2f).
 */
import type { Context, Outcome } from "../context.ts";
import type { GameEvent } from "../events/event.ts";
import { followMoves } from "../events/move.ts";
import { commit } from "../events/perform.ts";
import { replacedTogether } from "../events/replace.ts";
import { flat, flatMap } from "../lists.ts";
import type { PlayerId } from "../state/ids.ts";

/** For each proposed event, what happened in its place. */
export type Results = readonly (readonly GameEvent[])[];

/** An instruction that waits for its events to happen. */
export interface Stage {
  readonly events: readonly GameEvent[];
  /** Further events, to which replacement effects have been applied already. */
  readonly settled: readonly GameEvent[];
  readonly next: (results: Results) => Progress;
}

/** How far an instruction has got: to its end, or to a stage. */
export type Progress = Outcome | Stage;

export const NO_EVENTS: readonly GameEvent[] = [];

export function isStage(progress: object): progress is Stage {
  return "next" in progress;
}

/** Goes on with `rest` once the instruction is complete. */
export function andThen(progress: Progress, rest: (outcome: Outcome) => Progress): Progress {
  if (!isStage(progress)) return rest(progress);
  const { events, settled, next } = progress;
  return { events, settled, next: (results) => andThen(next(results), rest) };
}

/** Does the work only when these events, and whatever is happening at the same time, have happened. */
export function after(settled: readonly GameEvent[], work: () => Progress): Stage {
  return { events: NO_EVENTS, settled, next: work };
}

/** The events of a stage: those that were past replacing, and what came of the others. */
export function eventsOfStage({ settled }: Pick<Stage, "settled">, results: Results): readonly GameEvent[] {
  return settled.length > 0 ? [...settled, ...flat(results)] : flat(results);
}

/** Carries an instruction through all its stages. */
export function complete(ctx: Context, begun: Progress): Outcome {
  let progress = begun;
  while (isStage(progress)) {
    const results = replacedTogether(ctx.game, progress.events);
    const happened = eventsOfStage(progress, results);
    if (ctx.game.log) ctx.game.rules.procedures.explainEvents(ctx, happened);
    commit(ctx.game, happened);
    followMoves(ctx, happened);
    progress = progress.next(results);
  }
  return progress;
}

/** One of several instructions that are carried out at once. */
export interface Part {
  readonly actor: PlayerId;
  /** Names that mean something else for this part, as the member does in "for each". */
  readonly memory?: Context["memory"];
  readonly begin: () => Progress;
}

/** A part under way, with what the context is to be when it goes on. */
interface Running {
  readonly actor: PlayerId;
  readonly distributed: boolean;
  readonly memory: Context["memory"] | undefined;
  readonly progress: Progress;
}

function advance(ctx: Context, part: Omit<Running, "progress">, work: () => Progress): Running {
  const { actor, distributed } = ctx;
  ctx.actor = part.actor;
  ctx.distributed = part.distributed;
  if (part.memory) ctx.memory = { ...ctx.memory, ...part.memory };
  const progress = work();
  const memory = part.memory && Object.fromEntries(Object.entries(ctx.memory).filter(([name]) => part.memory?.[name]));
  const running = { actor: ctx.actor, distributed: ctx.distributed, memory, progress };
  ctx.actor = actor;
  ctx.distributed = distributed;
  return running;
}

/** Takes each part to its next stage. Each knows what those before it are about to do (101.4b). */
function advanceAll<T>(ctx: Context, parts: readonly T[], step: (part: T) => Running): Running[] {
  if (parts.length < 2) return parts.map(step);
  const outer = ctx.alongside;
  const alongside = new Set(outer);
  ctx.alongside = alongside;
  const all = parts.map((part) => {
    const running = step(part);
    if (isStage(running.progress))
      for (const event of [...running.progress.settled, ...running.progress.events]) alongside.add(event);
    return running;
  });
  ctx.alongside = outer;
  return all;
}

/** The outcome of a part, and what its own names stood for in the end. */
export interface Finished {
  readonly outcome: Outcome;
  readonly memory: Context["memory"] | undefined;
}

type Join = (parts: readonly Finished[]) => Progress;

function inStep(ctx: Context, parts: readonly Running[], join: Join): Progress {
  const stages = parts.map(({ progress }) => progress).filter(isStage);
  if (stages.length === 0)
    return join(flatMap(parts, ({ progress, memory }) => (isStage(progress) ? [] : [{ outcome: progress, memory }])));
  const next = (results: Results): Progress => {
    let taken = 0;
    const resume = (part: Running): Running => {
      const { progress } = part;
      if (!isStage(progress)) return part;
      const own = results.slice(taken, taken + progress.events.length);
      taken += own.length;
      return advance(ctx, part, () => progress.next(own));
    };
    return inStep(ctx, advanceAll(ctx, parts, resume), join);
  };
  return { events: flatMap(stages, ({ events }) => events), settled: flatMap(stages, ({ settled }) => settled), next };
}

/** The parts make their choices in order, their first actions happen at once, then their second, and so on. */
export function atOnce(ctx: Context, parts: readonly Part[], join: Join): Progress {
  const { distributed } = ctx;
  const start = ({ actor, memory, begin }: Part): Running => advance(ctx, { actor, distributed, memory }, begin);
  return inStep(ctx, advanceAll(ctx, parts, start), join);
}
