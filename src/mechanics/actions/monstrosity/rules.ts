import { quantity } from "../../../engine/characteristics/evaluate/amount.ts";
import { fits } from "../../../engine/characteristics/evaluate/fits.ts";
import { doing } from "../../../engine/characteristics/words/events.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { type Context, DONE, NOT_DONE, type Outcome } from "../../../engine/context.ts";
import { act } from "../../../engine/events/perform.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { isPlayer, type ObjectId, type PlayerId } from "../../../engine/state/ids.ts";
import { isIn, objectOf } from "../../../engine/state/read.ts";
import { markObject } from "../../../engine/state/write.ts";
import type { Effect } from "../../../ir/effect.ts";
import { putEvent } from "../counters/verbs.ts";
import type { CounterAction } from "./ir.ts";

declare module "../../../engine/events/event.ts" {
  interface EventKinds {
    /** The action has been carried out. `object` is the source of the ability. */
    counterAction: { action: CounterAction; object: ObjectId; player: PlayerId; amount: number };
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
  act(ctx, [
    putEvent(ctx, object, "+1/+1", amount),
    { kind: "counterAction", action: "monstrosity", object, player, amount },
  ]);
  return DONE;
}

export const monstrosityRules = {
  effects: { monstrosity: { run: monstrosity, phrase: null } },
  filters: {
    monstrous: {
      reads: ["marks"],
      test: ({ game }, _node, id) => !isPlayer(id) && (objectOf(game, id).marks.monstrous ?? false),
      words: () => ["adjective", "monstrous"],
    },
  },
  events: {
    counterAction: {
      subject: (event) => event.player,

      commit: (game, events) => {
        for (const { action, object } of events) {
          if (action !== "monstrosity") continue;
          markObject(game, object, { monstrous: true });
          game.log?.say(`${nameOf(game, object)} becomes monstrous.`, "701.37a");
        }
      },
      would: null,
    },
  },
  patterns: {
    counterAction: {
      reads: [],
      on: () => ["counterAction"],
      fit: (ctx, node, event) => {
        if (event.kind !== "counterAction" || event.action !== node.action) return undefined;
        const { object, player, amount } = event;
        return fits(ctx, node.object, object) ? { object, player, amount } : undefined;
      },
      words: (ctx, { action, object }) =>
        action === "evolve"
          ? doing(ctx, object, "evolve", "evolved")
          : doing(ctx, object, "become monstrous", "became monstrous"),
    },
  },
} satisfies Mechanic;
