import { DONE, recall, remember } from "../../../engine/context.ts";
import { combined, execute } from "../../../engine/effects/execute.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { characteristicsOf } from "../../../engine/view/view.ts";
import "./ir.ts";

const CURRENT = "current type";

export const repeatedProcesses = {
  effects: {
    forEachType: {
      run: (ctx, node) =>
        combined(
          node.types.map((word) => {
            remember(ctx, CURRENT, { ...DONE, word });
            return execute(ctx, node.effect);
          }),
        ),
    },
  },
  filters: {
    currentType: (ctx, _node, id) =>
      characteristicsOf(ctx.game, id).types.some((type) => type === recall(ctx, CURRENT).word),
  },
} satisfies Mechanic;
