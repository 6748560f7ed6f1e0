import { inspect } from "../../../engine/characteristics/evaluate/select.ts";
import { controllerOf, hasType } from "../../../engine/characteristics/view.ts";
import { asActor, type Context, type Outcome } from "../../../engine/context.ts";
import { askEntities, askOne } from "../../../engine/decisions/ask.ts";
import { combined } from "../../../engine/effects/execute.ts";
import { complete, type Progress } from "../../../engine/effects/stages.ts";
import { causeOf } from "../../../engine/events/move.ts";
import { perform } from "../../../engine/events/perform.ts";
import { type Id, isObject, type ObjectId } from "../../../engine/state/ids.ts";
import { apnapOrder } from "../../../engine/state/players.ts";
import { isIn, permanents } from "../../../engine/state/read.ts";
import type { Selector } from "../../../ir/selector.ts";
/** What the keyword actions that involve permanents share. */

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

export function putPlusOneCounters(ctx: Context, on: ObjectId, amount: number): void {
  if (!isIn(ctx.game, on, "battlefield")) return;
  perform(ctx.game, [{ kind: "putCounters", on, counter: "+1/+1", amount, player: ctx.actor, cause: causeOf(ctx) }]);
}

export function creaturesOf({ game, actor }: Context): ObjectId[] {
  return permanents(game).filter((id) => controllerOf(game, id) === actor && hasType(game, id, "Creature"));
}

export function chooseAny(ctx: Context, candidates: readonly Id[], about: string): readonly Id[] {
  return askEntities(ctx.game, {
    purpose: "choose",
    player: ctx.actor,
    about: () => about,
    candidates,
    min: 0,
    max: candidates.length,
  });
}
