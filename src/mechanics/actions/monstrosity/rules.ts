import { quantity } from "../../../engine/characteristics/evaluate/amount.ts";
import { fits } from "../../../engine/characteristics/evaluate/fits.ts";
import { doing } from "../../../engine/characteristics/words/events.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { type Context, DONE, NOT_DONE, type Outcome } from "../../../engine/context.ts";
import { act } from "../../../engine/events/perform.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { ObjectId, PlayerId } from "../../../engine/state/ids.ts";
import { isIn, marksOf, objectOf } from "../../../engine/state/read.ts";
import { markObject } from "../../../engine/state/write.ts";
import type { Effect } from "../../../ir/effect.ts";
import { putEvent } from "../counters/verbs.ts";
import "./ir.ts";

declare module "../../../engine/events/event.ts" {
  interface EventKinds {
    becomeMonstrous: { object: ObjectId; player: PlayerId; amount: number };
  }
}

declare module "../../../engine/state/object.ts" {
  interface ObjectMarks {
    /** 701.37b */
    monstrous: boolean;
  }
}

/** 701.37a */
function monstrosity(ctx: Context, node: Effect<"monstrosity">): Outcome {
  const { game, source: object, actor: player } = ctx;
  if (!isIn(game, object, "battlefield")) return NOT_DONE;
  if (objectOf(game, object).marks.monstrous) {
    game.log?.didNot(`${nameOf(game, object)} is monstrous already, so nothing happens.`, "701.37a");
    return NOT_DONE;
  }
  const amount = quantity(ctx, node.amount);
  act(ctx, [putEvent(ctx, object, "+1/+1", amount), { kind: "becomeMonstrous", object, player, amount }]);
  return DONE;
}

export const monstrosityRules = {
  effects: { monstrosity: { run: monstrosity, phrase: null } },
  filters: {
    monstrous: {
      reads: ["marks"],
      test: ({ game }, _node, id) => marksOf(game, id).monstrous ?? false,
      words: () => ["adjective", "monstrous"],
    },
  },
  events: {
    becomeMonstrous: {
      subject: (event) => event.player,
      commit: (game, events) => {
        for (const { object } of events) {
          markObject(game, object, { monstrous: true });
          game.log?.say(`${nameOf(game, object)} becomes monstrous.`, "701.37a");
        }
      },
      would: null,
    },
  },
  patterns: {
    becomesMonstrous: {
      reads: [],
      on: () => ["becomeMonstrous"],
      fit: (ctx, node, event) =>
        event.kind === "becomeMonstrous" && fits(ctx, node.object, event.object)
          ? { object: event.object, player: event.player, amount: event.amount }
          : undefined,
      words: (ctx, { object }) => doing(ctx, object, "become monstrous", "became monstrous"),
    },
  },
} satisfies Mechanic;
