import { quantity } from "../../../engine/characteristics/evaluate/amount.ts";
import { hasType } from "../../../engine/characteristics/view.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { type Context, NOT_DONE, type Outcome, outcomeOf } from "../../../engine/context.ts";
import { askEntities } from "../../../engine/decisions/ask.ts";
import { drawCards } from "../../../engine/events/library.ts";
import { movedBy, moveEvent } from "../../../engine/events/move.ts";
import { perform } from "../../../engine/events/perform.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { ObjectId } from "../../../engine/state/ids.ts";
import { objectsIn } from "../../../engine/state/read.ts";
import { eachInTurn, putPlusOneCounters } from "../keyword-action/permanents.ts";
import { isAllowedFor, takeKeywordAction } from "../keyword-action/rules.ts";
import { movesIn } from "../move/moving.ts";
import "./ir.ts";

function connive(ctx: Context, object: ObjectId, count: number): Outcome {
  const { game, actor: player } = ctx;
  game.log?.say(`${nameOf(game, object)} connives${count === 1 ? "" : ` ${count}`}.`, "701.50a");
  drawCards(game, player, count);
  const candidates = objectsIn(game, "hand", player);
  const about = (): string => "what to discard";
  const chosen = askEntities(game, { purpose: "choose", player, about, candidates, min: count, max: count });
  const discards = chosen.map((id) => moveEvent(game, id, "graveyard", { verb: "discard", ...movedBy(ctx) }));
  const moves = movesIn(game, perform(game, discards));
  putPlusOneCounters(ctx, object, moves.filter((move) => !hasType(game, move.object, "Land")).length);
  return { ...outcomeOf(moves.map(({ arriving }) => arriving)), done: true };
}

export const conniveRules = {
  effects: {
    connive: {
      run: (ctx, node) => {
        const count = quantity(ctx, node.count);
        // 701.50e
        return count === 0
          ? NOT_DONE
          : eachInTurn(ctx, node.subject, "connives", (object) =>
              takeKeywordAction(ctx, { action: "connive", object }, () => connive(ctx, object, count)),
            );
      },
      oneAtATime: true,
      possible: (ctx, node) => isAllowedFor(ctx, "connive", node.subject),
      phrase: () => "have it connive",
    },
  },
} satisfies Mechanic;
