import { hasSubtype } from "../../../engine/characteristics/view.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { prohibition } from "../../../engine/events/prohibitions.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { isIn, objectOf } from "../../../engine/state/read.ts";

export const protection = {
  filters: {
    alreadyAttached: {
      reads: ["source", "board"],
      test: ({ game, source, grantor }, { beforeGrant }, id) =>
        isIn(game, id, "battlefield") &&
        objectOf(game, id).attachedTo === source &&
        (!beforeGrant || objectOf(game, id).timestamp <= objectOf(game, grantor ?? source).timestamp),
      words: () => ["was", "attached already"],
    },
  },
  hooks: {
    onIllegalHost: (game, object, host) => {
      if (game.log && prohibition(game, { kind: "attach", object, host })?.ctx.ability?.rule === "702.16c") {
        const rule = hasSubtype(game, object, "Aura") ? "702.16c" : "702.16d";
        game.log.say(`${nameOf(game, host)} has protection from ${nameOf(game, object)}.`, rule);
      }
      return undefined;
    },
  },
} satisfies Mechanic;
