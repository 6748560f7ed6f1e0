import { quantity } from "../../../engine/characteristics/evaluate/amount.ts";
import { characteristicsOf } from "../../../engine/characteristics/view.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import type { Context } from "../../../engine/context.ts";
import { askOne } from "../../../engine/decisions/ask.ts";
import type { Proposal } from "../../../engine/effects/execute.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { Id } from "../../../engine/state/ids.ts";
import type { Effect } from "../../../ir/effect.ts";
import { putEvent } from "../counters/verbs.ts";
import { creaturesOf } from "../keyword-action/permanents.ts";
import { asAction } from "../keyword-action/rules.ts";
import "./ir.ts";

/** 701.39a */
function bolster(ctx: Context, node: Effect<"bolster">): Proposal {
  const { game, actor } = ctx;
  const creatures = creaturesOf(ctx);
  const toughness = (id: Id): number => characteristicsOf(game, id).toughness ?? 0;
  const least = Math.min(...creatures.map(toughness));
  const chosen = askOne(
    game,
    actor,
    () => "a creature with the least toughness",
    creatures.filter((id) => toughness(id) === least),
  );
  const amount = quantity(ctx, node.amount);
  game.log?.say(`${nameOf(game, actor)} bolsters ${amount}.`, "701.39a");
  return { events: chosen === undefined ? [] : [putEvent(ctx, chosen, "+1/+1", amount)] };
}

export const bolsterRules = {
  effects: { bolster: asAction<"bolster">("bolster", { run: bolster, phrase: () => "bolster" }) },
} satisfies Mechanic;
