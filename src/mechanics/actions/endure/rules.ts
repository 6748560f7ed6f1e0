import { quantity } from "../../../engine/characteristics/evaluate/amount.ts";
import { inspect } from "../../../engine/characteristics/evaluate/select.ts";
import { controllerOf } from "../../../engine/characteristics/view.ts";
import { counted, nameOf } from "../../../engine/characteristics/words/names.ts";
import type { Context } from "../../../engine/context.ts";
import { askYesNo } from "../../../engine/decisions/ask.ts";
import { combined, type Proposal } from "../../../engine/effects/execute.ts";
import { atOnce, type Progress } from "../../../engine/effects/stages.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { isObject, type ObjectId } from "../../../engine/state/ids.ts";
import { isIn } from "../../../engine/state/read.ts";
import { NO_CHARACTERISTICS } from "../../../ir/card.ts";
import type { Effect } from "../../../ir/effect.ts";
import { putEvent } from "../counters/verbs.ts";
import { createTokens } from "../create/tokens.ts";
import { isAllowedFor, takeKeywordAction } from "../keyword-action/rules.ts";
import "./ir.ts";

/** 701.63a */
function endure(ctx: Context, id: ObjectId, size: number): Proposal {
  const { game, actor: player } = ctx;
  game.log?.say(`${nameOf(game, id)} endures ${size}.`, "701.63a");
  const about = (): string =>
    `whether to put ${counted(size, "+1/+1 counter")} on ${nameOf(game, id)}, and not create a Spirit`;
  if (isIn(game, id, "battlefield") && askYesNo(game, { purpose: "may", player, about }))
    return { events: [putEvent(ctx, id, "+1/+1", size)] };
  const spirit = { name: "Spirit Token", colors: ["W"], types: ["Creature"], subtypes: ["Spirit"] } as const;
  return createTokens(ctx, [
    { base: { ...NO_CHARACTERISTICS, ...spirit, power: size, toughness: size }, card: null, face: 0 },
  ]);
}

function endureEach(ctx: Context, node: Effect<"endure">): Progress {
  const size = quantity(ctx, node.amount);
  // 701.63b
  const parts = (size === 0 ? [] : inspect(ctx, node.permanents).filter(isObject)).map((object) => ({
    actor: controllerOf(ctx.game, object),
    begin: () => takeKeywordAction(ctx, { action: "endure", object }, () => endure(ctx, object, size)),
  }));
  return atOnce(ctx, parts, (finished) => combined(finished.map(({ outcome }) => outcome)));
}

export const endureRules = {
  effects: {
    endure: {
      run: endureEach,
      possible: (ctx, node) => isAllowedFor(ctx, "endure", node.permanents),
      phrase: () => "have it endure",
    },
  },
} satisfies Mechanic;
