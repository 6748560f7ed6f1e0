import type { Ability, TriggeredAbility } from "../../ir/ability.ts";
import { type Characteristics, NO_CHARACTERISTICS } from "../../ir/card.ts";
import type { Condition } from "../../ir/condition.ts";
import type { Static, StaticKinds } from "../../ir/static.ts";
import type { CardType } from "../../ir/terms.ts";
import type { Context } from "../context.ts";
import { holds } from "../evaluate/amount.ts";
import type { EventKind } from "../events/event.ts";
import type { Game } from "../game.ts";
import { type Id, isPlayer, type ObjectId, type PlayerId } from "../state/ids.ts";
import type { GameObject, Known } from "../state/object.ts";
import { objectOf, permanents } from "../state/read.ts";
import type { DelayedTrigger } from "../state/state.ts";
import { withIntrinsicAbilities } from "./abilities.ts";
import { buildIndex } from "./index.ts";
import { applyLayers } from "./layers.ts";

/** What continuous effects made of objects at one moment. An object that is not listed was as its record says. */
export interface Appearances {
  readonly clock: number;
  readonly changed: Map<ObjectId, Characteristics>;
  /** 613.2c */
  readonly copiable: Map<ObjectId, Characteristics>;
  readonly controllers: Map<ObjectId, PlayerId>;
  /** The abilities that effects gave each object, in order. */
  readonly grants: Map<ObjectId, readonly Grant[]>;
}

export interface Grant {
  readonly ability: Ability;
  readonly grantor: ObjectId;
  readonly timestamp: number;
}

/** A continuous effect that exists now, with the context in which its words are read. */
export interface InForce<K extends keyof StaticKinds = keyof StaticKinds> {
  readonly node: Static<K>;
  readonly ctx: Context;
  /** Its static ability's "as long as". */
  readonly condition: Condition | undefined;
  /** For an effect from a resolved instruction, this is also how `endEffect` and `reviseEffect` know it. */
  readonly timestamp: number;
  /** Tells it from every other effect, and stays the same from view to view. */
  readonly key: string;
}

/** A triggered ability that is waiting for its event. */
export interface Watcher {
  readonly ability: TriggeredAbility;
  readonly ctx: Context;
  readonly timestamp: number;
  readonly delayed: DelayedTrigger | null;
}

/** The abilities and effects at work, by what they concern. */
export interface Index {
  readonly watchers: Map<EventKind | "state", Watcher[]>;
  readonly replacements: Map<EventKind, InForce<"replace">[]>;
  readonly prohibitions: Map<EventKind, InForce<"cant">[]>;
  readonly statics: { [K in keyof StaticKinds]?: InForce<K>[] };
}

export interface View {
  readonly appearances: Appearances;
  /** Built when first needed. */
  index: Index | null;
}

export function emptyView(game: Game): View {
  const { clock } = game.state;
  return {
    appearances: { clock, changed: new Map(), copiable: new Map(), controllers: new Map(), grants: new Map() },
    index: null,
  };
}

export function viewOf(game: Game): View {
  if (game.view) return game.view;
  // The view is in place while it is built, so each layer reads the results of those before it.
  const view = emptyView(game);
  game.view = view;
  applyLayers(game, view.appearances);
  return view;
}

export function indexOf(game: Game): Index {
  const view = viewOf(game);
  view.index ??= buildIndex(game);
  return view.index;
}

/** Reads the game with objects as they looked at another moment. The work must not write. */
export function asOf<T>(game: Game, appearances: Appearances, work: () => T): T {
  const present = game.view;
  game.view = { appearances, index: present?.index ?? null };
  const result = work();
  game.view = present;
  return result;
}

function knownAt(object: GameObject, appearances: Appearances): Known | null {
  const { known } = object;
  return known && (object.presence === "arriving" || known.since <= appearances.clock) ? known : null;
}

const completed = new WeakMap<Characteristics, Characteristics>();

/** An object's characteristics before any continuous effect. */
export function baseOf(game: Game, object: GameObject): Characteristics {
  const base = object.faceDown ?? object.base;
  let complete = completed.get(base);
  if (!complete) {
    complete = withIntrinsicAbilities(game, base);
    completed.set(base, complete);
  }
  return complete;
}

/** After all continuous effects (613). For an object that is gone, as it last was. A player has none. */
export function characteristicsOf(game: Game, id: Id): Characteristics {
  if (isPlayer(id)) return NO_CHARACTERISTICS;
  const { appearances } = viewOf(game);
  const object = objectOf(game, id);
  return appearances.changed.get(id) ?? knownAt(object, appearances)?.characteristics ?? baseOf(game, object);
}

/** 707.2 */
export function copiableValuesOf(game: Game, id: ObjectId): Characteristics {
  const { appearances } = viewOf(game);
  const object = objectOf(game, id);
  return appearances.copiable.get(id) ?? knownAt(object, appearances)?.copiable ?? object.faceDown ?? object.base;
}

/** The owner stands in where there is no controller (108.4a), and a player for themself. */
export function controllerOf(game: Game, id: Id): PlayerId {
  if (isPlayer(id)) return id;
  const { appearances } = viewOf(game);
  const object = objectOf(game, id);
  return appearances.controllers.get(id) ?? knownAt(object, appearances)?.controller ?? object.defaultController;
}

/** What the object is now, to be kept when it leaves (608.2h). */
export function lastKnownInformation(game: Game, id: ObjectId, since: number): Known {
  return {
    characteristics: characteristicsOf(game, id),
    copiable: copiableValuesOf(game, id),
    controller: controllerOf(game, id),
    since,
  };
}

export function hasType(game: Game, id: Id, type: CardType): boolean {
  return characteristicsOf(game, id).types.includes(type);
}

export function hasSubtype(game: Game, id: Id, subtype: string): boolean {
  return characteristicsOf(game, id).subtypes.includes(subtype);
}

/** 202.3e: X counts only on the stack. */
export function manaValueOf(game: Game, id: ObjectId): number {
  const { manaValue, manaCost } = characteristicsOf(game, id);
  const { zone, cast } = objectOf(game, id);
  if (zone !== "stack" || !cast || !manaCost) return manaValue;
  return manaValue + cast.x * manaCost.filter((mana) => mana.symbol === "x").length;
}

export function permanentsOf(game: Game, player: PlayerId): ObjectId[] {
  return permanents(game).filter((id) => controllerOf(game, id) === player);
}

export function isActiveNow(effect: InForce): boolean {
  return !effect.condition || holds(effect.ctx, effect.condition);
}

/** The rule-changing effects of one kind that apply now (613.11), the oldest first. */
export function inForce<K extends keyof StaticKinds>(game: Game, kind: K): readonly InForce<K>[] {
  const effects: readonly InForce<K>[] | undefined = indexOf(game).statics[kind];
  return effects ? effects.filter((effect) => !effect.condition || holds(effect.ctx, effect.condition)) : [];
}
