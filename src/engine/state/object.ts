import type { ActivatedAbility, TriggeredAbility } from "../../ir/ability.ts";
import type { Characteristics, CompiledCard } from "../../ir/card.ts";
import type { Instructions } from "../../ir/instructions.ts";
import type { Zone } from "../../ir/terms.ts";
import type { Frame } from "../context.ts";
import type { CastFacts } from "./cast.ts";
import type { Id, ObjectId, PlayerId } from "./ids.ts";
import type { Baseline } from "./traits.ts";

/** What mechanics note on an object: designations, linked choices and the like. A zone change forgets them all. */
export interface ObjectMarks {
  /** The source of the spell or ability that exiled it (607.2a). */
  exiledWith: ObjectId;
  /** A copy of a card that a rule keeps from ceasing to exist where it is (704.5e). */
  staysAsCopy: boolean;
  /** 613.7c, for keyword counters. */
  counterTimestamps: Readonly<Record<string, number>>;
  /** How often each of its abilities has been used, for those with a limit. */
  uses: Readonly<Record<string, { readonly turn: number; readonly thisTurn: number; readonly ever: number }>>;
}

/** One set of instructions on the stack, with what was announced for it. A modal spell has one for each mode. */
export interface Part {
  readonly instructions: Instructions;
  /** What they were before a text-changing effect, which is not copied (707.2). */
  readonly printed?: Instructions;
  /** By target slot. */
  readonly targets: readonly (readonly Id[])[];
  /** By slot, each target's share of a divided amount (601.2d). */
  readonly division: readonly Readonly<Record<Id, number>>[];
  /** By slot, the player for whom each target was chosen, where there is one for each player. */
  readonly chosenFor?: readonly (readonly PlayerId[])[];
}

export interface OnStack {
  /** Null for a spell. */
  readonly ability: ActivatedAbility | TriggeredAbility | null;
  readonly frame: Frame;
  readonly parts: readonly Part[];
}

/** The values of an object that is in no zone: as it last was, or as it would be once it had entered. */
export interface Known {
  readonly characteristics: Characteristics;
  readonly copiable: Characteristics;
  readonly controller: PlayerId;
  /** The clock when this was recorded. */
  readonly since: number;
}

/** 109.1. A record is never changed, only replaced, and a zone change makes a new one with a new id (400.7). */
export interface GameObject {
  readonly id: ObjectId;
  /** `arriving` is what an object will be if a proposed move happens. `gone` is last known information. */
  readonly presence: "arriving" | "present" | "gone";
  readonly zone: Zone;
  readonly nature: "card" | "token" | "copy" | "ability" | "emblem";
  /** The first id that this card or token had, by which it is known across zones. */
  readonly origin: ObjectId;
  /** What it became when it left its zone. */
  readonly next: ObjectId | null;
  readonly owner: PlayerId;
  /** Its controller before control-changing effects (110.2). Ask `controllerOf` for the real one. */
  readonly defaultController: PlayerId;
  /** Who controlled it when last looked at, so that a change is noticed. */
  readonly lastController: PlayerId;
  /** 302.6: it has not been under that player's control since their most recent turn began. */
  readonly summoningSick: boolean;
  readonly card: CompiledCard | null;
  /** Which of the card's faces is up. */
  readonly face: number;
  /** Its characteristics before continuous effects: the face that is up, a token's, or what it entered as a copy of. */
  readonly base: Characteristics;
  /** What it is while face down (708.2). */
  readonly faceDown: Characteristics | null;
  /** Worked out from `faceDown`, or else from `base`. The write path keeps it up to date. */
  readonly baseline: Baseline;
  /** Last known information once gone (608.2h), or the look ahead while arriving (614.12). */
  readonly known: Known | null;
  readonly timestamp: number;
  readonly tapped: boolean;
  readonly phasedOut: boolean;
  readonly damage: number;
  /** 704.5h */
  readonly deathtouched: boolean;
  readonly counters: Readonly<Record<string, number>>;
  readonly attachedTo: Id | null;
  readonly stack: OnStack | null;
  readonly cast: CastFacts | null;
  readonly marks: Readonly<Partial<ObjectMarks>>;
}

export type Identity = Pick<GameObject, "zone" | "nature" | "owner" | "card" | "base">;

export const NO_COUNTERS: Readonly<Record<string, number>> = {};
export const NO_MARKS: GameObject["marks"] = {};

export function blankObject(
  id: ObjectId,
  identity: Identity,
  baseline: Baseline,
  origin: ObjectId,
  controller: PlayerId,
): GameObject {
  return {
    id,
    presence: "arriving",
    zone: identity.zone,
    nature: identity.nature,
    origin,
    next: null,
    owner: identity.owner,
    defaultController: controller,
    lastController: controller,
    summoningSick: true,
    card: identity.card,
    face: 0,
    base: identity.base,
    faceDown: null,
    baseline,
    known: null,
    timestamp: 0,
    tapped: false,
    phasedOut: false,
    damage: 0,
    deathtouched: false,
    counters: NO_COUNTERS,
    attachedTo: null,
    stack: null,
    cast: null,
    marks: NO_MARKS,
  };
}

/** Field by field, which is many times faster than a spread and gives every record one shape. */
export function copyObject(old: GameObject): { -readonly [K in keyof GameObject]: GameObject[K] } {
  return {
    id: old.id,
    presence: old.presence,
    zone: old.zone,
    nature: old.nature,
    origin: old.origin,
    next: old.next,
    owner: old.owner,
    defaultController: old.defaultController,
    lastController: old.lastController,
    summoningSick: old.summoningSick,
    card: old.card,
    face: old.face,
    base: old.base,
    faceDown: old.faceDown,
    baseline: old.baseline,
    known: old.known,
    timestamp: old.timestamp,
    tapped: old.tapped,
    phasedOut: old.phasedOut,
    damage: old.damage,
    deathtouched: old.deathtouched,
    counters: old.counters,
    attachedTo: old.attachedTo,
    stack: old.stack,
    cast: old.cast,
    marks: old.marks,
  };
}
