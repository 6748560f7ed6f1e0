import { selectObjects } from "../../../engine/characteristics/evaluate/select.ts";
import { nameOf, namesOf } from "../../../engine/characteristics/words/names.ts";
import { type Context, type Outcome, outcomeOf, remember } from "../../../engine/context.ts";
import { beginEffects } from "../../../engine/effects/continuous.ts";
import { act } from "../../../engine/events/perform.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { objectOf } from "../../../engine/state/read.ts";
import { inZone, paying, recalling } from "../../../ir/build.ts";
import { INDEFINITELY } from "../../../ir/duration.ts";
import type { Effect } from "../../../ir/effect.ts";
import type { Selector } from "../../../ir/selector.ts";
import type { Static } from "../../../ir/static.ts";
import { canTake, takeKeywordAction } from "../keyword-action/rules.ts";
import { movedObject, movesIn, nounText } from "../move/moving.ts";
import { movesTo } from "../move/rules.ts";
import "./ir.ts";

const AIRBENT: Selector = recalling("airbent");

const MAY_CAST: Static = {
  kind: "mayPlay",
  player: { kind: "ownerOf", of: AIRBENT },
  card: {
    kind: "and",
    of: [inZone("exile"), { kind: "is", of: AIRBENT }],
  },
  what: "spells",
  manner: { cost: paying([{ symbol: "generic", amount: 2 }]) },
};

function airbend(ctx: Context, node: Effect<"airbend">): Outcome {
  const { game, actor: player } = ctx;
  const ids = selectObjects(ctx, node.objects);
  if (ids.length > 0) game.log?.say(`${nameOf(game, player)} airbends ${namesOf(game, ids)}.`, "701.65a");
  const moves = movesIn(game, act(ctx, movesTo(ctx, ids, { to: "exile" }))).filter(({ to }) => to === "exile");
  for (const { arriving } of moves) {
    if (objectOf(game, arriving).nature !== "card") continue;
    remember(ctx, "airbent", outcomeOf([arriving]));
    beginEffects(ctx, [MAY_CAST], INDEFINITELY);
  }
  return outcomeOf(moves.map(movedObject));
}

export const airbending = {
  effects: {
    airbend: {
      // 701.65b
      run: (ctx, node) =>
        takeKeywordAction(
          ctx,
          { action: "airbend" },
          () => airbend(ctx, node),
          ({ entities }) => entities.length > 0,
        ),
      possible: (ctx) => canTake(ctx, { action: "airbend" }),
      phrase: (ctx, node) => `airbend ${nounText(ctx, node.objects)}`,
    },
  },
} satisfies Mechanic;
