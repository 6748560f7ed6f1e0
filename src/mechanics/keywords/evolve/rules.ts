import { DONE } from "../../../engine/context.ts";
import { act, perform } from "../../../engine/events/perform.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { ObjectId } from "../../../engine/state/ids.ts";
import { putEvent } from "../../actions/counters/verbs.ts";
import { NOTICE_OF_OBJECT, objectPattern } from "../../triggers/simple-events.ts";
import "./ir.ts";

declare module "../../../engine/events/event.ts" {
  interface EventKinds {
    evolve: { object: ObjectId };
  }
}

export const evolve = {
  effects: {
    evolve: {
      run: (ctx) => {
        const { game, source: object } = ctx;
        // 702.100b
        if (act(ctx, [putEvent(ctx, object, "+1/+1", 1)]).some((event) => event.kind === "putCounters")) {
          perform(game, [{ kind: "evolve", object }]);
        }
        return DONE;
      },
      phrase: null,
    },
  },
  events: { evolve: NOTICE_OF_OBJECT },
  patterns: { evolves: objectPattern("evolve", "evolve", "evolved") },
} satisfies Mechanic;
