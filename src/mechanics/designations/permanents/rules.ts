import { fits } from "../../../engine/characteristics/evaluate/fits.ts";
import { selectPermanents } from "../../../engine/characteristics/evaluate/select.ts";
import { doing } from "../../../engine/characteristics/words/events.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { type Context, type Outcome, outcomeOf } from "../../../engine/context.ts";
import { act, noticeChanges } from "../../../engine/events/perform.ts";
import type { Game } from "../../../engine/game.ts";
import { flatMap } from "../../../engine/lists.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { Id, ObjectId } from "../../../engine/state/ids.ts";
import { marksOf } from "../../../engine/state/read.ts";
import { markObject } from "../../../engine/state/write.ts";
import type { Designation } from "./ir.ts";

declare module "../../../engine/state/object.ts" {
  interface ObjectMarks {
    suspected: boolean;
    renowned: boolean;
    solved: boolean;
    harnessed: boolean;
  }
}

declare module "../../../engine/events/event.ts" {
  interface EventKinds {
    gainDesignation: { object: ObjectId; designation: Designation };
  }
}

const RULES = { suspected: "701.60a", renowned: "702.112b", solved: "719.3b", harnessed: "701.64a" } as const;

const hasDesignation = (game: Game, id: Id, designation: Designation): boolean =>
  marksOf(game, id)[designation] === true;

export function gainDesignation(ctx: Context, permanents: readonly ObjectId[], designation: Designation): Outcome {
  const events = act(
    ctx,
    permanents.map((object) => ({ kind: "gainDesignation", object, designation })),
  );
  return outcomeOf(flatMap(events, (event) => (event.kind === "gainDesignation" ? [event.object] : [])));
}

export const designations = {
  effects: {
    gainDesignation: {
      phrase: (_ctx, node) => `make it ${node.designation}`,
      run: (ctx, { of, designation }) => gainDesignation(ctx, selectPermanents(ctx, of), designation),
    },
    loseDesignation: {
      phrase: (_ctx, node) => `have it be no longer ${node.designation}`,
      run: (ctx, { of, designation }) => {
        const { game } = ctx;
        const ids = selectPermanents(ctx, of).filter((id) => hasDesignation(game, id, designation));
        for (const id of ids) {
          game.log?.say(`${nameOf(game, id)} is no longer ${designation}.`, RULES[designation]);
          markObject(game, id, { [designation]: false });
        }
        noticeChanges(game);
        return outcomeOf(ids);
      },
    },
  },
  events: {
    gainDesignation: {
      subject: (event) => event.object,
      // 701.60d
      occurs: (game, event) => !hasDesignation(game, event.object, event.designation),
      would: (_game, event) => `become ${event.designation}`,
      commit: (game, events) => {
        for (const { object, designation } of events) {
          game.log?.say(`${nameOf(game, object)} becomes ${designation}.`, RULES[designation]);
          markObject(game, object, { [designation]: true });
        }
      },
    },
  },
  filters: {
    designated: {
      reads: ["marks"],
      test: (ctx, node, id) => hasDesignation(ctx.game, id, node.designation),
      words: (_ctx, { designation }) => ["adjective", designation],
    },
  },
  patterns: {
    gainsDesignation: {
      reads: [],
      on: () => ["gainDesignation"],
      fit: (ctx, node, event) =>
        event.kind === "gainDesignation" &&
        event.designation === node.designation &&
        fits(ctx, node.object, event.object)
          ? { object: event.object }
          : undefined,
      words: (ctx, { object, designation }) => doing(ctx, object, `become ${designation}`, `became ${designation}`),
    },
  },
} satisfies Mechanic;
