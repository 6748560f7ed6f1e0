import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { endEffect } from "../../../engine/events/durations.ts";
import type { Game } from "../../../engine/game.ts";
import { onlyWhen } from "../../../engine/hook-conditions.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { BOARD } from "../../../engine/state/parts.ts";
import { exists, isIn, objectOf } from "../../../engine/state/read.ts";
import type { ContinuousEffect } from "../../../engine/state/state.ts";

/** The effect that makes a bestowed spell or permanent an Aura. */
function isBestowing(game: Game, { node, frame }: ContinuousEffect): boolean {
  const { cast } = objectOf(game, frame.source);
  return node.kind === "modify" && cast?.paid?.bestow !== undefined && node.changes === cast.manner?.changes;
}

export const bestow = {
  hooks: {
    resolvesWithoutTargets: ({ game, source }) => {
      const effect = game.state.effects.find((each) => each.frame.source === source && isBestowing(game, each));
      if (!effect) return false;
      game.log?.say(
        `${nameOf(game, source)} stops being bestowed, and resolves as a creature spell.`,
        "702.103e",
        "608.3b",
      );
      endEffect(game, effect.timestamp);
      return true;
    },
    onIllegalHost: (game, aura) =>
      game.state.effects.some((each) => each.affected.at(-1) === aura && isBestowing(game, each))
        ? { reason: "it can't enchant that", rule: "702.103f" }
        : undefined,
    afterChanges: onlyWhen({ changed: BOARD }, (game) => {
      for (const effect of game.state.effects) {
        if (effect.duration.lasts !== "indefinitely") continue;
        const id = effect.affected.at(-1);
        if (id === undefined || !isBestowing(game, effect) || !isIn(game, id, "battlefield")) continue;
        const host = objectOf(game, id).attachedTo;
        // 701.3d. An illegal host that is still there is left to the state-based action.
        if (host !== null && exists(game, host)) continue;
        endEffect(game, effect.timestamp);
        game.log?.say(`${nameOf(game, id)} has nothing legal to enchant, so it stops being bestowed.`, "702.103f");
      }
    }),
  },
} satisfies Mechanic;
