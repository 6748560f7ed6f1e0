import type { StaticAbility } from "../../ir/ability.ts";
import { IS_SELF } from "../../ir/filter.ts";
import type { Replacement, ReplacementKinds, Static } from "../../ir/static.ts";
import type { RuleNumber } from "../../rules/numbers.ts";
import { controllerOf, type InForce } from "../characteristics/view.ts";
import { type Context, contextFor } from "../context.ts";
import type { GameEvent } from "../events/event.ts";
import type { Move } from "../events/move.ts";
import type { Game } from "../game.ts";
import type { ReplacementHandler } from "../rulebook.ts";
import type { ObjectId } from "../state/ids.ts";
import { objectOf } from "../state/read.ts";

/** 608.2n: a spell is put into its owner's graveyard as it resolves. */
export function isResolvedToGraveyard(event: GameEvent): event is Move {
  return event.kind === "move" && event.verb === "resolve" && event.to === "graveyard";
}

/** A replacement effect that a rule or keyword gives a spell for its leaving the stack. It is ordered with any others. */
export function asItLeavesStack(
  game: Game,
  spell: ObjectId,
  change: Replacement,
  text: string,
  rule: RuleNumber | undefined,
): InForce<"replace"> {
  const node: Static<"replace"> = {
    kind: "replace",
    event: { kind: "moves", object: IS_SELF, from: ["stack"] },
    with: change,
  };
  const ability: StaticAbility = { kind: "static", text, effects: [node], rule };
  const ctx = contextFor(game, spell, controllerOf(game, spell), ability);
  return {
    node,
    ctx,
    condition: undefined,
    timestamp: objectOf(game, spell).timestamp,
    key: `${change.kind} ${spell}`,
  };
}

/** The behaviour of one that sends a resolving spell somewhere else than the graveyard. The move says why. */
export function divertingSpell<K extends keyof ReplacementKinds>(
  word: string,
  divert: (ctx: Context, move: Move) => Move,
): ReplacementHandler<K> {
  return {
    explainsItself: true,
    word: () => word,
    isAssumed: () => true,
    apply: (ctx, _node, event) => [event.kind === "move" ? divert(ctx, event) : event],
  };
}
