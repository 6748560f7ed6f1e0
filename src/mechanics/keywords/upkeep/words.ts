import { holds } from "../../../engine/characteristics/evaluate/amount.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { fact, type Wording } from "../../../engine/characteristics/words/wording.ts";

export const upkeepWording = {
  conditions: {
    echoIsDue: (ctx, node) =>
      fact(
        `${nameOf(ctx.game, ctx.source)} came under its controller's control ${holds(ctx, node) ? "since" : "before"} their last upkeep began`,
      ),
  },
} satisfies Partial<Wording>;
