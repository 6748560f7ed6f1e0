/** What all the verbs that move objects share. */

import { isSpokenFor } from "../../../engine/characteristics/evaluate/alongside.ts";
import { quantity } from "../../../engine/characteristics/evaluate/amount.ts";
import { indexOf } from "../../../engine/characteristics/view.ts";
import { counted } from "../../../engine/characteristics/words/names.ts";
import { choiceText } from "../../../engine/characteristics/words/nouns.ts";
import { type Context, type Outcome, outcomeOf, remember } from "../../../engine/context.ts";
import type { GameEvent } from "../../../engine/events/event.ts";
import { type Move, movedBy, moveEvent } from "../../../engine/events/move.ts";
import { noteForbidder, prohibition } from "../../../engine/events/prohibitions.ts";
import { forkGame, type Game } from "../../../engine/game.ts";
import type { Id, ObjectId } from "../../../engine/state/ids.ts";
import { objectOf } from "../../../engine/state/read.ts";
import type { Filter } from "../../../ir/filter.ts";
import { kindsIn } from "../../../ir/node.ts";
import type { MoveVerb } from "../../../ir/pattern.ts";
import type { Selector } from "../../../ir/selector.ts";
import { unbound } from "../../../ir/selector.ts";
import type { Zone } from "../../../ir/terms.ts";

/** The moves among these events that came to pass. */
export function movesIn(game: Game, events: readonly GameEvent[]): Move[] {
  return events.filter(
    (event): event is Move =>
      event.kind === "move" && (event.isDue || objectOf(game, event.arriving).presence !== "arriving"),
  );
}

/** How later words know a moved object: a permanent or spell as it last was (608.2h), and a card as it now is. */
export function movedObject(event: Move): ObjectId {
  return event.from === "battlefield" || event.from === "stack" ? event.object : event.arriving;
}

/** 118.12: whether so many objects are all that the instruction asks for. */
export function isInFull(ctx: Context, selector: Selector, count: number): boolean {
  const noun = unbound(selector);
  if (noun.kind === "each") return true;
  return count >= Math.max(1, noun.kind === "choose" ? quantity(ctx, noun.min) : 1);
}

/** The outcome of a keyword action, which was taken on an object wherever that ends up. */
export function outcomeOfVerb(game: Game, verb: MoveVerb, done: boolean): (happened: readonly GameEvent[]) => Outcome {
  return (happened) => ({
    ...outcomeOf(movesIn(game, happened).flatMap((event) => (event.verb === verb ? [movedObject(event)] : []))),
    done,
  });
}

/** Whether an effect says that the actor can't move it so (101.2). */
export function isForbidden(ctx: Context, id: ObjectId, to: Zone, verb: MoveVerb): boolean {
  if (!indexOf(ctx.game).prohibitions.has("move")) return false;
  const game = forkGame(ctx.game);
  const forbidder = prohibition(game, moveEvent(game, id, to, { verb, ...movedBy(ctx) }));
  noteForbidder(ctx.game, forbidder);
  return forbidder !== undefined;
}

/** The cards that this spell or ability has picked out of some that it looked at, which are not "the rest". */
export function picked(ctx: Context): readonly Id[] {
  return ctx.memory.picked?.entities ?? [];
}

/** Whether `selector` is a choice, and this has been chosen for another move that happens at the same time. */
export function isChosenAlongside(ctx: Context, selector: Selector, id: Id): boolean {
  return ctx.alongside !== null && kindsIn(selector).has("choose") && isSpokenFor(ctx, id);
}

/** Whether an earlier instruction has taken this card out of the group that `selector` chooses among. */
export function wasTakenEarlier(ctx: Context, selector: Selector, id: Id): boolean {
  const noun = unbound(selector);
  if (noun.kind === "union") return noun.of.some((part) => wasTakenEarlier(ctx, part, id));
  return noun.kind === "choose" && picked(ctx).includes(id) && isAmongSome(noun.filter);
}

const isAmongSome = (filter: Filter): boolean =>
  filter.kind === "is" || ((filter.kind === "and" || filter.kind === "or") && filter.of.some(isAmongSome));

/** Cards that have been singled out without being moved are not "the rest" either. */
export function singledOut(ctx: Context): readonly Id[] {
  return ctx.memory["chosen cards"]?.entities ?? [];
}

export function singleOut(ctx: Context, ids: readonly Id[]): void {
  remember(ctx, "chosen cards", outcomeOf([...singledOut(ctx), ...ids]));
}

export function pick(ctx: Context, ids: readonly Id[]): void {
  if (ids.length > 0) remember(ctx, "picked", outcomeOf([...picked(ctx), ...ids]));
}

/** The cards are gathered anew, so that none of them has been picked. */
export function unpick(ctx: Context, ids: readonly Id[]): void {
  if (picked(ctx).length > 0) remember(ctx, "picked", outcomeOf(picked(ctx).filter((id) => !ids.includes(id))));
}

/** A noun phrase for a question. It makes no choice. */
export function nounText(ctx: Context, selector: Selector): string {
  const noun = unbound(selector);
  if (noun.kind === "union") return noun.of.map((part) => nounText(ctx, part)).join(" and ");
  if (noun.kind === "topOfLibrary") return `the top ${counted(quantity(ctx, noun.count), "card")} of a library`;
  const kinds = kindsIn(noun);
  if (noun.kind === "choose" || noun.kind === "each") return choiceText(ctx, noun);
  return kinds.has("unchosen") ? "the rest" : kinds.has("pile") ? "a pile" : choiceText(ctx, noun);
}
