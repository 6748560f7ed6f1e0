import { fits } from "../../../engine/characteristics/evaluate/fits.ts";
import { selectPermanents } from "../../../engine/characteristics/evaluate/select.ts";
import { controllerOf, hasType } from "../../../engine/characteristics/view.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { clausesOf, someone } from "../../../engine/characteristics/words/nouns.ts";
import { whole } from "../../../engine/characteristics/words/wording.ts";
import { NOT_DONE, outcomeOf } from "../../../engine/context.ts";
import { noticeChanges } from "../../../engine/events/perform.ts";
import type { Game } from "../../../engine/game.ts";
import { onlyWhen } from "../../../engine/hook-conditions.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { ObjectId, PlayerId } from "../../../engine/state/ids.ts";
import { BOARD } from "../../../engine/state/parts.ts";
import { isIn, marksOf, objectOf, objectsIn } from "../../../engine/state/read.ts";
import { markObject } from "../../../engine/state/write.ts";

declare module "../../../engine/state/object.ts" {
  interface ObjectMarks {
    /** 702.95b */
    pair: { readonly partner: ObjectId; readonly under: PlayerId } | null;
  }
}

/** 702.95c, 702.95e */
function canBePaired(game: Game, id: ObjectId, under: PlayerId): boolean {
  return isIn(game, id, "battlefield") && hasType(game, id, "Creature") && controllerOf(game, id) === under;
}

export const soulbond = {
  effects: {
    pair: {
      run: (ctx, node) => {
        const { game, source, controller: under } = ctx;
        const [partner] = selectPermanents(ctx, node.with);
        if (partner === undefined || ![source, partner].every((id) => canBePaired(game, id, under))) return NOT_DONE;
        markObject(game, source, { pair: { partner, under } });
        markObject(game, partner, { pair: { partner: source, under } });
        game.log?.say(`${nameOf(game, source)} and ${nameOf(game, partner)} are paired.`, "702.95b");
        noticeChanges(game);
        return outcomeOf([source, partner]);
      },
      phrase: (ctx) => `pair ${nameOf(ctx.game, ctx.source)}`,
    },
  },
  filters: {
    pairedWith: {
      reads: ["marks"],
      test: (ctx, node, id) => {
        const pair = marksOf(ctx.game, id).pair;
        return !!pair && fits(ctx, node.partner, pair.partner);
      },
      words: (ctx, { partner }) => [
        "is",
        whole`paired with ${clausesOf(partner).length === 0 ? "another creature" : someone(ctx, partner)}`,
        "702.95b",
      ],
    },
  },
  hooks: {
    afterChanges: onlyWhen({ changed: BOARD, marks: ["pair"] }, (game) => {
      const parted = objectsIn(game, "battlefield").filter((id) => {
        const { pair } = objectOf(game, id).marks;
        return pair && ![id, pair.partner].every((each) => canBePaired(game, each, pair.under));
      });
      for (const id of parted) {
        markObject(game, id, { pair: null });
        game.log?.say(
          `${nameOf(game, id)} is no longer paired, because a pair lasts only while both are creatures on the battlefield under the same control.`,
          "702.95e",
        );
      }
    }),
  },
} satisfies Mechanic;
