import type { TriggeredAbility } from "../../ir/ability.ts";
import type { Duration } from "../../ir/duration.ts";
import type { Static } from "../../ir/static.ts";
import type { Step } from "../../ir/terms.ts";
import type { Appearances } from "../characteristics/view.ts";
import type { Frame } from "../context.ts";
import type { GameEvent } from "../events/event.ts";
import type { MarkSet } from "../hook-conditions.ts";
import type { Id, ObjectId, PlayerId } from "./ids.ts";
import type { GameObject } from "./object.ts";
import type { Random } from "./random.ts";
import type { Trait } from "./traits.ts";

export type Format = "duel" | "free-for-all" | "commander" | "two-headed-giant";

/** What mechanics note on a player. */
export interface PlayerMarks {
  /** 704.5b */
  drewFromEmptyLibrary: boolean;
}

/** What mechanics note on the game as a whole. */
export interface GameMarks {
  /** Coin flips and die results that are fixed in advance, the next first. */
  flips: readonly ("win" | "lose" | "heads" | "tails")[];
  rolls: readonly number[];
  /** 723.1: who controls each player who is being controlled now. */
  playerControllers: Readonly<Record<PlayerId, PlayerId>>;
}

export interface Player {
  readonly id: PlayerId;
  readonly name: string;
  /** Teammates have the same number. Without teams each player has their own. */
  readonly team: number;
  /** In Two-Headed Giant, the team's (810.9a). */
  readonly life: number;
  readonly counters: Readonly<Record<string, number>>;
  readonly status: "playing" | "won" | "lost";
  readonly marks: Readonly<Partial<PlayerMarks>>;
}

export interface Turn {
  /** As they are taken, extra turns too. */
  readonly number: number;
  /** With shared team turns, the team's first player. */
  readonly active: PlayerId;
  /** Whose turn the last one that was not an extra turn was. */
  readonly lastInOrder: PlayerId;
  readonly step: Step;
  /** The step is about to begin, players are getting priority in it, it has only to end, or the turn is over. */
  readonly stage: "beginning" | "priority" | "ending" | "over";
  /** The steps still to come this turn. Extra phases are put in here (500.8). */
  readonly upcoming: readonly Step[];
}

/** Something that lasts for a duration. */
export interface Lasting {
  /** Its timestamp, which also tells it from any other. */
  readonly timestamp: number;
  readonly frame: Frame;
  readonly duration: Duration;
  readonly createdOnTurn: number;
  /** Whose next turn the duration refers to. */
  readonly turnOf: readonly PlayerId[];
}

/** 611.2 */
export interface ContinuousEffect extends Lasting {
  readonly node: Static;
  /** For a `modify`, the objects that it was fixed on as it began (611.2c). */
  readonly affected: readonly Id[];
  /** It has outlasted a static ability, and still applies to whatever fits (611.3a). */
  readonly isUnfixed?: boolean;
}

/** 603.7 */
export interface DelayedTrigger extends Lasting {
  readonly ability: TriggeredAbility;
  readonly once: boolean;
}

/** An ability that has triggered and is waiting to be put on the stack (603.3). */
export interface Triggered {
  readonly ability: TriggeredAbility;
  readonly frame: Frame;
  /** The ability whose triggering triggered it. That goes on the stack first (603.3b), and is then recalled as "other". */
  readonly about?: Triggered;
  /** Its source's, for the default order. */
  readonly timestamp: number;
}

/** The events of a turn, the latest first, each batch with how objects looked around it (608.2i). */
export interface History {
  readonly events: readonly GameEvent[];
  readonly before: Appearances;
  readonly after: Appearances;
  readonly earlier: History | null;
}

/** Everything about a game. Only the three arrays and this record are ever written to, so a fork is four copies. */
export interface State {
  readonly format: Format;
  /** By id, less the ids that players take. Records of objects that are gone stay. */
  readonly objects: GameObject[];
  /** By `zoneIndex`. The top of a library or of the stack is last. */
  readonly zones: (readonly ObjectId[])[];
  /** By `zoneIndex`: every trait that a card there has of itself, and perhaps more. */
  readonly zoneTraits: (readonly Trait[])[];
  players: readonly Player[];
  /** Objects off the battlefield and the stack that have abilities which function there, or that are not cards. */
  watched: readonly ObjectId[];
  turn: Turn;
  /** Who takes each extra turn, the next first (500.7). */
  extraTurns: readonly PlayerId[];
  priority: PlayerId | null;
  /** How many players have passed in succession (117.4). */
  passes: number;
  effects: readonly ContinuousEffect[];
  delayed: readonly DelayedTrigger[];
  triggered: readonly Triggered[];
  history: History | null;
  lastTurnHistory: History | null;
  /** What is kept of all the turns before this one: see `withTurnKept`. */
  earlierHistory: History | null;
  marks: Readonly<Partial<GameMarks>>;
  /** The marks that have been made in this game, of those that some hook waits for. */
  marksMade: MarkSet;
  /** Whether anything has been phased out in this game, and whether anything has been face down. */
  hasHadPhasing: boolean;
  hasHadFaceDown: boolean;
  over: boolean;
  /** Gives out timestamps. */
  clock: number;
  /** Events so far, counted against the limit. */
  eventCount: number;
  random: Random;
}

export function forkState(state: State): State {
  return {
    format: state.format,
    objects: state.objects.slice(),
    zones: state.zones.slice(),
    zoneTraits: state.zoneTraits.slice(),
    players: state.players,
    watched: state.watched,
    turn: state.turn,
    extraTurns: state.extraTurns,
    priority: state.priority,
    passes: state.passes,
    effects: state.effects,
    delayed: state.delayed,
    triggered: state.triggered,
    history: state.history,
    lastTurnHistory: state.lastTurnHistory,
    earlierHistory: state.earlierHistory,
    marks: state.marks,
    marksMade: state.marksMade,
    hasHadPhasing: state.hasHadPhasing,
    hasHadFaceDown: state.hasHadFaceDown,
    over: state.over,
    clock: state.clock,
    eventCount: state.eventCount,
    random: state.random,
  };
}
