import type { Node } from "../../ir/node.ts";
import type { MoveVerb } from "../../ir/pattern.ts";
import type { Step, Zone } from "../../ir/terms.ts";
import type { RuleNumber } from "../../rules/numbers.ts";
import type { Context } from "../context.ts";
import type { Progress } from "../effects/stages.ts";
import type { Game } from "../game.ts";
import type { EventHandler } from "../rulebook.ts";
import type { Id, ObjectId, PlayerId } from "../state/ids.ts";
import type { Position } from "../state/write.ts";

/** Why a rule, rather than a card, makes an event happen. It is only for the explanation. */
export interface Because {
  /** To follow "because": "it has lethal damage". */
  readonly reason: string;
  readonly rule: RuleNumber;
}

/** The copy effects that have been applied to a permanent as it enters. Only the last one's extras happen. */
export interface Copying {
  /** What it has copied, in order. */
  readonly originals: readonly ObjectId[];
  /** 707.9e: those of the move's counters that the last effect gave. */
  readonly counters: readonly { readonly counter: string; readonly amount: number }[];
  /** 707.9g: makes the last effect's linked ability trigger. */
  readonly triggerLinked?: () => void;
}

/** Instructions of a replacement effect. */
export interface Instructed {
  ctx: Context;
  begin: () => Progress;
  /** The replacement effects that have led to them, and do not apply to what they do (614.5). */
  replacing: readonly string[];
}

/** What can happen in a game (700.1). `cause` is the spell or ability on the stack, or else the source, behind it. */
export interface EventKinds {
  move: {
    /** The object as it is. For a token that is being created, the same as `arriving`. */
    object: ObjectId;
    /** The record of the new object (400.7). Until the move happens, write to it to change how it arrives. */
    arriving: ObjectId;
    from: Zone | null;
    to: Zone;
    verb: MoveVerb;
    player: PlayerId;
    cause: ObjectId | null;
    position: Position;
    /** The counters that it arrives with (122.6). */
    counters: Readonly<Record<string, number>>;
    /** Those of them that another player than its controller puts on it (122.6a). */
    putByOthers?: readonly { readonly player: PlayerId; readonly counter: string; readonly amount: number }[];
    /** The effects that have changed the number of those counters already, and do not apply as they are put (614.5). */
    countersChangedBy?: readonly string[];
    /** No such effect can come ahead of its printed loyalty or defense any more (616.1). */
    hasPrintedCounters?: true;
    copying?: Copying;
    /** What is sacrificed as it enters, at the same time (614.13). */
    sacrifices?: readonly GameEvent<"move">[];
    /** It is among those of another move, and so has yet to happen when its instruction goes on. */
    isDue?: true;
    /** 730.3: a further card of a merged permanent arrives. Only the one permanent has left a zone, so it is `from` none. */
    isOfComponent?: true;
    because?: Because;
  };
  /** An object leaves the game without going anywhere (704.5d, 608.2n). */
  ceaseToExist: { object: ObjectId; because?: Because };
  draw: { player: PlayerId };
  /** 121.2a: an instruction to draw some number of cards, before it is split into draws. */
  drawSeveral: { player: PlayerId; amount: number };
  /** `causedBy` is who controls the spell or ability that has it done. */
  /** The library is `player`'s, who also shuffles it unless `by` names someone else. */
  shuffle: { player: PlayerId; by?: PlayerId; causedBy?: PlayerId };
  tap: { object: ObjectId; player: PlayerId };
  untap: { object: ObjectId; player: PlayerId };
  /** 614.16: once `isReplaced`, it is an effect that puts them on, even if a cost or a rule was to. */
  putCounters: { on: Id; counter: string; amount: number; player: PlayerId; cause: ObjectId | null; isReplaced?: true };
  removeCounters: { from: Id; counter: string; amount: number; remover?: PlayerId; because?: Because };
  /** `source` is what dealt the damage, where the gain is a result of that (120.3f). */
  gainLife: { player: PlayerId; amount: number; source?: ObjectId; because?: Because };
  loseLife: {
    player: PlayerId;
    amount: number;
    how: "effect" | "payment" | "damage";
    /** The life that the same damage adds to the same total (120.4c). */
    offset?: number;
  };
  damage: { source: ObjectId; to: Id; amount: number; combat: boolean; unpreventable?: true };
  attach: { object: ObjectId; host: Id; asCreature?: true | undefined };
  unattach: { object: ObjectId; host: Id; because?: Because };
  /** `by` is the spell or ability on the stack, or its source while there is none yet. */
  target: { target: Id; by: ObjectId; source: ObjectId; player: PlayerId };
  controlChange: { object: ObjectId; from: PlayerId; to: PlayerId };
  turnBegins: { player: PlayerId; extra: boolean };
  stepBegins: { step: Step; player: PlayerId };
  loseGame: { player: PlayerId; because?: Because };
  winGame: { player: PlayerId };
  /** Only ever proposed: what happens in its place is the first action of the instructions, and a `followUp` (614.6). */
  instead: Instructed;
  /** Instructions of a replacement or prevention effect that are followed as soon as the batch is over (615.5). */
  followUp: Instructed;
}

export type EventKind = keyof EventKinds;
export type GameEvent<K extends EventKind = EventKind> = Node<EventKinds, K>;

export function becauseText(because: Because | undefined): string {
  return because ? ` because ${because.reason}` : "";
}

export function targetEvent(ctx: Context, target: Id): GameEvent<"target"> {
  return { kind: "target", target, by: ctx.stackObject ?? ctx.source, source: ctx.source, player: ctx.controller };
}

export function eventHandlerOf<K extends EventKind>(game: Game, event: GameEvent<K>): EventHandler<K> {
  return game.rules.events[event.kind];
}
