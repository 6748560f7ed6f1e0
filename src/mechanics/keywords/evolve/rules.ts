import { DONE } from "../../../engine/context.ts";
import { act, perform } from "../../../engine/events/perform.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { putEvent } from "../../actions/counters/verbs.ts";
import "./ir.ts";

export const evolve = {
  effects: {
    evolve: {
      run: (ctx) => {
        const { game, source: object, actor: player } = ctx;
        // 702.100b
        if (act(ctx, [putEvent(ctx, object, "+1/+1", 1)]).some((event) => event.kind === "putCounters")) {
          perform(game, [{ kind: "counterAction", action: "evolve", object, player, amount: 1 }]);
        }
        return DONE;
      },
      phrase: null,
    },
  },
} satisfies Mechanic;
