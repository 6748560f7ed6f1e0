import type { Ability } from "../ir/ability.ts";
import type { GameEvent } from "./events/event.ts";
import type { Game } from "./game.ts";
import { withFields } from "./lists.ts";
import type { Id, ObjectId, PlayerId } from "./state/ids.ts";
import { exists, objectOf } from "./state/read.ts";

/** The result of an instruction, or what a name stands for. */
export interface Outcome {
  /** Whether it was carried out, as "if you do" means it (118.12). */
  readonly done: boolean;
  /** What it made, chose or affected. */
  readonly entities: readonly Id[];
  readonly amount: number;
  /** The colours, types, names or other words that were chosen. */
  readonly words?: readonly string[];
  /** Each player's own part, where several carried it out. */
  readonly byPlayer?: Readonly<Record<PlayerId, Outcome>>;
}

export const NOT_DONE: Outcome = { done: false, entities: [], amount: 0 };
export const DONE: Outcome = { done: true, entities: [], amount: 0 };
/** What a delayed triggered ability remembers of itself. */
export const IS_DELAYED = "is delayed";

/** The outcome of acting on these. */
export function outcomeOf(entities: readonly Id[], amount: number = entities.length): Outcome {
  return { done: entities.length > 0, entities, amount };
}

/** What the words of an ability refer to. It is plain data, kept with whatever outlasts a resolution. */
export interface Frame {
  /** 113.7. For a spell, the spell. */
  readonly source: ObjectId;
  readonly controller: PlayerId;
  /** Null for a spell. */
  readonly ability: Ability | null;
  readonly grantor: ObjectId | null;
  /** The spell or ability on the stack, once there is one. */
  readonly stackObject: ObjectId | null;
  readonly x: number;
  readonly targets: readonly (readonly Id[])[];
  readonly division: readonly Readonly<Record<Id, number>>[];
  readonly memory: Readonly<Record<string, Outcome>>;
  /** The zone changes that this ability can follow, from old id to new (400.7e, 400.7j). */
  readonly moved: Readonly<Record<ObjectId, ObjectId>>;
}

/** A frame, with the game in which it is being evaluated or carried out. */
export type Context = { -readonly [K in keyof Frame]: Frame[K] } & {
  readonly game: Game;
  /** Who is carrying out the current instruction. */
  actor: PlayerId;
  /** The instruction is given to several players, so a remembered outcome means the actor's own part. */
  distributed: boolean;
  /** While it is one of several instructions that happen at once, the events that the others have proposed so far. */
  alongside: ReadonlySet<GameEvent> | null;
  /** The object or player being tested or changed just now, which "it" means inside a filter or a change. */
  candidate: Id | null;
  /** It belongs to a continuous effect or a trigger condition, which can look but not choose. */
  cantChoose: boolean;
  /** Its costs are those of casting a spell or activating an ability (601.2h), and not ones that an instruction asks for. */
  isPaying: boolean;
};

const NOTHING: Readonly<Record<string, never>> = {};
export const NOTHING_MOVED: Frame["moved"] = {};
const NONE: readonly never[] = [];

export function contextOf(game: Game, frame: Frame, cantChoose = false): Context {
  return {
    game,
    source: frame.source,
    controller: frame.controller,
    ability: frame.ability,
    grantor: frame.grantor,
    stackObject: frame.stackObject,
    x: frame.x,
    targets: frame.targets,
    division: frame.division,
    memory: frame.memory,
    moved: frame.moved,
    actor: frame.controller,
    distributed: false,
    alongside: null,
    candidate: null,
    cantChoose,
    isPaying: false,
    produced: undefined,
    knownMana: undefined,
  };
}

/** The context of one of an object's abilities before anything is chosen. X is 0 off the stack (107.3g, 107.3m). */
export function contextFor(game: Game, source: ObjectId, controller: PlayerId, ability: Ability | null): Context {
  const object = objectOf(game, source);
  return contextOf(game, {
    source,
    controller,
    ability,
    grantor: null,
    stackObject: null,
    x: object.zone === "stack" ? (object.cast?.x ?? 0) : 0,
    targets: NONE,
    division: NONE,
    memory: NOTHING,
    moved: NOTHING_MOVED,
  });
}

/** Use it in place of a spread, which is many times slower and gives contexts many shapes. */
export function copyContext(ctx: Context, patch?: Partial<Context>): Context {
  const copy: { [K in keyof Required<Context>]: Context[K] } = {
    game: ctx.game,
    source: ctx.source,
    controller: ctx.controller,
    ability: ctx.ability,
    grantor: ctx.grantor,
    stackObject: ctx.stackObject,
    x: ctx.x,
    targets: ctx.targets,
    division: ctx.division,
    memory: ctx.memory,
    moved: ctx.moved,
    actor: ctx.actor,
    distributed: ctx.distributed,
    alongside: ctx.alongside,
    candidate: ctx.candidate,
    cantChoose: ctx.cantChoose,
    isPaying: ctx.isPaying,
    produced: ctx.produced,
    knownMana: ctx.knownMana,
  };
  return patch ? Object.assign(copy, patch) : copy;
}

export function frameOf(ctx: Context): Frame {
  const { source, controller, ability, grantor, stackObject, x, targets, division, memory, moved } = ctx;
  return { source, controller, ability, grantor, stackObject, x, targets, division, memory, moved };
}

export function remember(ctx: Context, name: string, outcome: Outcome): void {
  const memory: Record<string, Outcome> = withFields(ctx.memory, {});
  memory[name] = outcome;
  ctx.memory = memory;
}

/** What was kept under a name. An instruction that was never reached counts as not done. */
export function recall(ctx: Context, name: string): Outcome {
  const outcome = ctx.memory[name] ?? NOT_DONE;
  return ctx.distributed && outcome.byPlayer ? (outcome.byPlayer[ctx.actor] ?? NOT_DONE) : outcome;
}

export function asActor<T>(ctx: Context, actor: PlayerId, work: () => T): T {
  const outer = ctx.actor;
  ctx.actor = actor;
  const result = work();
  ctx.actor = outer;
  return result;
}

export function withCandidate<T>(ctx: Context, candidate: Id, work: () => T): T {
  const outer = ctx.candidate;
  ctx.candidate = candidate;
  const result = work();
  ctx.candidate = outer;
  return result;
}

/** Whether the context is that of a spell or ability on the stack, at a time when nobody has priority. */
export function isResolving({ game, stackObject, cantChoose }: Context): boolean {
  return !cantChoose && stackObject !== null && game.state.priority === null && exists(game, stackObject);
}
