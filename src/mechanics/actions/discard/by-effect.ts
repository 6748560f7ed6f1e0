import { characteristicsOf, indexOf } from "../../../engine/characteristics/view.ts";
import type { Context } from "../../../engine/context.ts";
import type { GameEvent } from "../../../engine/events/event.ts";
import type { Game } from "../../../engine/game.ts";
import type { ObjectId } from "../../../engine/state/ids.ts";
import { objectOf } from "../../../engine/state/read.ts";
import { markObject } from "../../../engine/state/write.ts";
import type { Effect } from "../../../ir/effect.ts";
import { isKind, walk } from "../../../ir/node.ts";
import { movesIn } from "../move/moving.ts";
import { orderWithOthers } from "../move/to-library.ts";

/** Whether a discard is an effect, as against a cost (118.1, 118.12). */

declare module "../../../engine/state/object.ts" {
  interface ObjectMarks {
    /** Of a card in a hand: the latest attempt to discard it was an effect's. */
    discardedByEffect: boolean;
  }
}

function includesNode(tree: unknown, discard: Effect): boolean {
  let found = false;
  walk(tree, (node) => {
    found ||= node === discard;
  });
  return found;
}

/** 118.12: "if you do" makes a cost of it, and "when you do" does not. */
function isAskedAbout(text: unknown, name: string): boolean {
  let isAsked = false;
  walk(text, (node) => {
    if (!isKind<Effect<"if">>(node, "if") || node.ifSo.kind === "reflexive") return;
    const test = node.condition.kind === "not" ? node.condition.of : node.condition;
    isAsked ||= test.kind === "did" && test.name === name;
  });
  return isAsked;
}

function isCost({ game, ability, stackObject }: Context, discard: Effect): boolean {
  const stack = stackObject === null ? null : objectOf(game, stackObject).stack;
  // A player who has priority is casting or activating it, for nothing resolves then.
  if (stack && game.state.priority !== null) return true;
  const text = ability ?? (stackObject === null ? [] : [stack?.parts, characteristicsOf(game, stackObject).abilities]);
  let found = false;
  walk(text, (node) => {
    if ("cost" in node) found ||= includesNode(node.cost, discard);
    if (isKind<Effect<"remember">>(node, "remember") && (node.inFull === "or not at all" || node.effect.kind === "may"))
      found ||= includesNode(node.effect, discard) && isAskedAbout(text, node.name);
  });
  return found;
}

/** Only a replacement effect asks. */
export function noteCause(ctx: Context, discard: Effect, cards: readonly ObjectId[]): void {
  if (cards.length === 0 || !indexOf(ctx.game).replacements.has("move")) return;
  const discardedByEffect = !isCost(ctx, discard);
  for (const card of cards) markObject(ctx.game, card, { discardedByEffect });
}

/** 401.4, for discarded cards that replacement effects have put on top of a library. */
export function orderOnLibrary(game: Game, happened: readonly GameEvent[]): void {
  if (happened.some(({ kind }) => kind === "shuffle")) return;
  for (const move of movesIn(game, happened))
    if (move.to === "library" && move.position === 0 && move.verb === "discard") orderWithOthers(game, [move]);
}
