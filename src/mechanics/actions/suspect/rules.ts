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
import type { Reputation } from "./ir.ts";

declare module "../../../engine/state/object.ts" {
  interface ObjectMarks {
    suspected: boolean;
    renowned: boolean;
  }
}

declare module "../../../engine/events/event.ts" {
  interface EventKinds {
    gainReputation: { object: ObjectId; reputation: Reputation };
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

const isReputed = (game: Game, id: Id, reputation: Reputation): boolean =>
  isObject(id) && objectOf(game, id).marks[reputation] === true;

function gainReputation(ctx: Context, permanents: readonly ObjectId[], reputation: Reputation): Outcome {
  const events = act(
    ctx,
    permanents.map((object) => ({ kind: "gainReputation", object, reputation })),
  );
  const ids = flatMap(events, (event) => (event.kind === "gainReputation" ? [event.object] : []));
  for (const id of reputation === "suspected" ? ids : []) {
    beginEffects(
      about(ctx, [id]),
      [{ kind: "modify", affected: THOSE, changes: [{ kind: "gainAbilities", abilities: SUSPICIOUS }] }],
      {
        lasts: "while",
        condition: { kind: "still", subject: THOSE, filter: { kind: "reputed", reputation } },
      },
    );
  }
  return outcomeOf(ids);
}

export const suspect = {
  effects: {
    gainReputation: {
      phrase: (_ctx, node) => `make it ${node.reputation}`,
      run: (ctx, { of, reputation }) => {
        const permanents = selectPermanents(ctx, of);
        const able = permanents.filter((object) => canHappen(ctx.game, { kind: "gainReputation", object, reputation }));
        // What can't become suspected is not suspected by anyone.
        if (reputation !== "suspected" || able.length === 0) return gainReputation(ctx, permanents, reputation);
        return takeKeywordActionOn(ctx, "suspect", able, (ids) => gainReputation(ctx, ids, reputation));
      },
      possible: (ctx, { of, reputation }) => reputation !== "suspected" || isAllowedFor(ctx, "suspect", of),
    },
    loseReputation: {
      phrase: (_ctx, node) => `have it be no longer ${node.reputation}`,
      run: (ctx, { of, reputation }) => {
        const { game } = ctx;
        const ids = selectPermanents(ctx, of).filter((id) => isReputed(game, id, reputation));
        for (const id of ids) {
          game.log?.say(`${nameOf(game, id)} is no longer ${reputation}.`, RULES[reputation]);
          markObject(game, id, { [reputation]: false });
        }
        noticeChanges(game);
        return outcomeOf(ids);
      },
    },
  },
  events: {
    gainReputation: {
      subject: (event) => event.object,
      // 701.60d
      occurs: (game, event) => !isReputed(game, event.object, event.reputation),
      would: (_game, event) => `become ${event.reputation}`,
      commit: (game, events) => {
        for (const { object, reputation } of events) {
          game.log?.say(`${nameOf(game, object)} becomes ${reputation}.`, RULES[reputation]);
          markObject(game, object, { [reputation]: true });
        }
      },
    },
  },
  filters: {
    reputed: {
      reads: ["anything"],
      test: (ctx, node, id) => isReputed(ctx.game, id, node.reputation),
      words: (_ctx, { reputation }) => ["adjective", reputation],
    },
  },
  patterns: {
    gainsReputation: {
      reads: [],
      on: () => ["gainReputation"],
      fit: (ctx, node, event) =>
        event.kind === "gainReputation" && event.reputation === node.reputation && fits(ctx, node.object, event.object)
          ? { object: event.object }
          : undefined,
      words: null,
    },
  },
} satisfies Mechanic;
