import { select } from "../../../engine/characteristics/evaluate/select.ts";
import { counted, nameOf, namesOf } from "../../../engine/characteristics/words/names.ts";
import { outcomeOf } from "../../../engine/context.ts";
import { available } from "../../../engine/decisions/choose.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { isIn } from "../../../engine/state/read.ts";
import type { Effect } from "../../../ir/effect.ts";
import type { Selector } from "../../../ir/selector.ts";
import { chosen, OWN_PERMANENT, ownCardIn } from "../../casting/costs/ir.ts";
import { asAction } from "../keyword-action/rules.ts";
import { reveal } from "../reveal/rules.ts";
import "./ir.ts";

const beholdable = ({ quality, count }: Effect<"behold">): Selector<"choose"> =>
  chosen(count, quality, { kind: "or", of: [OWN_PERMANENT, ownCardIn("hand")] });

export const behold = {
  effects: {
    behold: asAction<"behold">(
      "behold",
      {
        run: (ctx, node) => {
          const ids = select(ctx, beholdable(node));
          if (ids.length > 0)
            ctx.game.log?.say(`${nameOf(ctx.game, ctx.actor)} beholds ${namesOf(ctx.game, ids)}.`, "701.4a");
          reveal(
            ctx.game,
            ctx.actor,
            ids.filter((id) => isIn(ctx.game, id, "hand")),
          );
          return outcomeOf(ids);
        },
        possible: (ctx, node) => available(ctx, beholdable(node)),
        phrase: (_ctx, { count }) => `behold ${counted(count, "card or permanent", "cards or permanents")}`,
      },
      { needsSuccess: true },
    ),
  },
} satisfies Mechanic;
