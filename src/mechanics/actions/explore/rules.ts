import { hasType } from "../../../engine/characteristics/view.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { type Context, type Outcome, outcomeOf } from "../../../engine/context.ts";
import { askYesNo } from "../../../engine/decisions/ask.ts";
import { movedBy, moveEvent } from "../../../engine/events/move.ts";
import { perform } from "../../../engine/events/perform.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { ObjectId } from "../../../engine/state/ids.ts";
import { topOfLibrary } from "../../../engine/state/read.ts";
import { eachInTurn, putPlusOneCounters } from "../keyword-action/permanents.ts";
import { isAllowedFor, takeKeywordAction } from "../keyword-action/rules.ts";
import { reveal } from "../reveal/rules.ts";
import "./ir.ts";

function explore(ctx: Context, object: ObjectId): Outcome {
  const { game, actor: player } = ctx;
  const [card] = topOfLibrary(game, player, 1);
  game.log?.say(
    `${nameOf(game, object)} explores, and ${nameOf(game, player)} reveals ${card === undefined ? "nothing" : nameOf(game, card)}.`,
    "701.44a",
  );
  if (card !== undefined) reveal(game, player, [card]);
  if (card !== undefined && hasType(game, card, "Land")) perform(game, [moveEvent(game, card, "hand", movedBy(ctx))]);
  else {
    putPlusOneCounters(ctx, object, 1);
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
