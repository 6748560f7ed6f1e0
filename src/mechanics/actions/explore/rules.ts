import { inspect } from "../../../engine/characteristics/evaluate/select.ts";
import { controllerOf, hasType } from "../../../engine/characteristics/view.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { asActor, type Context, type Outcome, outcomeOf } from "../../../engine/context.ts";
import { askOne, askYesNo } from "../../../engine/decisions/ask.ts";
import { combined } from "../../../engine/effects/execute.ts";
import { complete, type Progress } from "../../../engine/effects/stages.ts";
import { causeOf, movedBy, moveEvent } from "../../../engine/events/move.ts";
import { perform } from "../../../engine/events/perform.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { isObject, type ObjectId } from "../../../engine/state/ids.ts";
import { apnapOrder } from "../../../engine/state/players.ts";
import { isIn, topOfLibrary } from "../../../engine/state/read.ts";
import type { Selector } from "../../../ir/selector.ts";
import { isAllowedFor, takeKeywordAction } from "../keyword-action/rules.ts";
import "./ir.ts";

/** 701.44d, 701.50c: one at a time, each done by its controller, who may be known only from how it last was. */
export function eachInTurn(ctx: Context, subject: Selector, verb: string, work: (id: ObjectId) => Progress): Outcome {
  const { game } = ctx;
  const all = inspect(ctx, subject).filter(isObject);
  const outcomes: Outcome[] = [];
  for (const player of apnapOrder(game)) {
    let left = all.filter((id) => controllerOf(game, id) === player);
    while (left.length > 0) {
      const next = left.length === 1 ? left[0] : askOne(game, player, () => `which permanent ${verb} next`, left);
      if (next === undefined) break;
      left = left.filter((id) => id !== next);
      outcomes.push(asActor(ctx, player, () => complete(ctx, work(next))));
    }
  }
  return combined(outcomes);
}

export function grow(ctx: Context, on: ObjectId, amount: number): void {
  if (!isIn(ctx.game, on, "battlefield")) return;
  perform(ctx.game, [{ kind: "putCounters", on, counter: "+1/+1", amount, player: ctx.actor, cause: causeOf(ctx) }]);
}

function explore(ctx: Context, object: ObjectId): Outcome {
  const { game, actor: player } = ctx;
  const [card] = topOfLibrary(game, player, 1);
  game.log?.say(
    `${nameOf(game, object)} explores, and ${nameOf(game, player)} reveals ${card === undefined ? "nothing" : nameOf(game, card)}.`,
    "701.44a",
  );
  if (card !== undefined) game.log?.listener?.({ kind: "revealed", player, objects: [card] });
  if (card !== undefined && hasType(game, card, "Land")) perform(game, [moveEvent(game, card, "hand", movedBy(ctx))]);
  else {
    grow(ctx, object, 1);
    const about = (): string => "whether to put the revealed card into their graveyard";
    if (card !== undefined && askYesNo(game, { purpose: "may", player, about, rule: "701.44a" })) {
      perform(game, [moveEvent(game, card, "graveyard", movedBy(ctx))]);
    }
  }
  return outcomeOf([object]);
}

export const exploring = {
  effects: {
    explore: {
      run: (ctx, node) =>
        eachInTurn(ctx, node.subject, "explores", (object) => {
          const [card] = topOfLibrary(ctx.game, ctx.actor, 1);
          return takeKeywordAction(ctx, { action: "explore", object, card }, () => explore(ctx, object));
        }),
      oneAtATime: true,
      possible: (ctx, node) => isAllowedFor(ctx, "explore", node.subject),
      phrase: () => "have it explore",
    },
  },
} satisfies Mechanic;
