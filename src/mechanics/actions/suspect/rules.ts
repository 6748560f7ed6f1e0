import { fits } from "../../../engine/characteristics/evaluate/fits.ts";
import { selectPermanents } from "../../../engine/characteristics/evaluate/select.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { type Context, type Outcome, outcomeOf } from "../../../engine/context.ts";
import { beginEffects } from "../../../engine/effects/continuous.ts";
import { act, noticeChanges } from "../../../engine/events/perform.ts";
import { canHappen } from "../../../engine/events/prohibitions.ts";
import type { Game } from "../../../engine/game.ts";
import { flatMap } from "../../../engine/lists.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { type Id, isObject, type ObjectId } from "../../../engine/state/ids.ts";
import { objectOf } from "../../../engine/state/read.ts";
import { markObject } from "../../../engine/state/write.ts";
import type { Ability } from "../../../ir/ability.ts";
import { SELF } from "../../../ir/selector.ts";
import { about, THOSE } from "../../keywords/shared/restraining-rules.ts";
import { isAllowedFor, takeKeywordActionOn } from "../keyword-action/rules.ts";
import type { Designation } from "./ir.ts";

declare module "../../../engine/state/object.ts" {
  interface ObjectMarks {
    suspected: boolean;
    renowned: boolean;
  }
}

declare module "../../../engine/events/event.ts" {
  interface EventKinds {
    gainDesignation: { object: ObjectId; designation: Designation };
  }
}

const RULES = { suspected: "701.60a", renowned: "702.112b" } as const;

/** 701.60c */
const SUSPICIOUS: readonly Ability[] = [
  { kind: "keyword", keyword: "menace", text: "menace", rule: "701.60c", abilities: [] },
  {
    kind: "static",
    text: "This creature can't block.",
    rule: "701.60c",
    effects: [{ kind: "cantBlock", affected: SELF }],
  },
];

const isDesignated = (game: Game, id: Id, designation: Designation): boolean =>
  isObject(id) && objectOf(game, id).marks[designation] === true;

function gainDesignation(ctx: Context, permanents: readonly ObjectId[], designation: Designation): Outcome {
  const events = act(
    ctx,
    permanents.map((object) => ({ kind: "gainDesignation", object, designation })),
  );
  const ids = flatMap(events, (event) => (event.kind === "gainDesignation" ? [event.object] : []));
  for (const id of designation === "suspected" ? ids : []) {
    beginEffects(
      about(ctx, [id]),
      [{ kind: "modify", affected: THOSE, changes: [{ kind: "gainAbilities", abilities: SUSPICIOUS }] }],
      {
        lasts: "while",
        condition: { kind: "still", subject: THOSE, filter: { kind: "designated", designation } },
      },
    );
  }
  return outcomeOf(ids);
}

export const suspect = {
  effects: {
    gainDesignation: {
      phrase: (_ctx, node) => `make it ${node.designation}`,
      run: (ctx, { of, designation }) => {
        const permanents = selectPermanents(ctx, of);
        const able = permanents.filter((object) =>
          canHappen(ctx.game, { kind: "gainDesignation", object, designation }),
        );
        // What can't become suspected is not suspected by anyone.
        if (designation !== "suspected" || able.length === 0) return gainDesignation(ctx, permanents, designation);
        return takeKeywordActionOn(ctx, "suspect", able, (ids) => gainDesignation(ctx, ids, designation));
      },
      possible: (ctx, { of, designation }) => designation !== "suspected" || isAllowedFor(ctx, "suspect", of),
    },
    loseDesignation: {
      phrase: (_ctx, node) => `have it be no longer ${node.designation}`,
      run: (ctx, { of, designation }) => {
        const { game } = ctx;
        const ids = selectPermanents(ctx, of).filter((id) => isDesignated(game, id, designation));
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
      occurs: (game, event) => !isDesignated(game, event.object, event.designation),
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
      reads: ["anything"],
      test: (ctx, node, id) => isDesignated(ctx.game, id, node.designation),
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
      words: null,
    },
  },
} satisfies Mechanic;
