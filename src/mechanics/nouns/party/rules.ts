import { selectPlayers } from "../../../engine/characteristics/evaluate/select.ts";
import { hasSubtype, hasType, permanentsOf } from "../../../engine/characteristics/view.ts";
import { namesFor } from "../../../engine/characteristics/words/nouns.ts";
import { factIfWorded, whole } from "../../../engine/characteristics/words/wording.ts";
import type { Game } from "../../../engine/game.ts";
import { flatMap } from "../../../engine/lists.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { ObjectId } from "../../../engine/state/ids.ts";
import { PARTY_TYPES } from "../../../ir/subtypes.ts";
import "./ir.ts";

/** 700.8b: each creature fills one role, in whichever way gives the most. */
function largestParty(game: Game, creatures: readonly ObjectId[], [role, ...others]: readonly string[]): number {
  if (role === undefined) return 0;
  // With four roles, no more than four candidates for each can matter.
  const able = creatures.filter((id) => hasSubtype(game, id, role)).slice(0, PARTY_TYPES.length);
  const filled = able.map(
    (member) =>
      1 +
      largestParty(
        game,
        creatures.filter((id) => id !== member),
        others,
      ),
  );
  return Math.max(largestParty(game, creatures, others), ...filled);
}

export const party = {
  amounts: {
    party: {
      reads: ["all permanents", "types", "controller"],
      value: (ctx, node) => {
        const { game } = ctx;
        const permanents = flatMap(selectPlayers(ctx, node.player), (player) => permanentsOf(game, player));
        return largestParty(
          game,
          permanents.filter((id) => hasType(game, id, "Creature")),
          PARTY_TYPES,
        );
      },
      words: (ctx, { player }) => factIfWorded(whole`the size of ${namesFor(ctx, player)}'s party`, "700.8"),
    },
  },
} satisfies Mechanic;
