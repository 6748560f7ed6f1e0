import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { moveEvent } from "../../../engine/events/move.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { updateObject } from "../../../engine/state/write.ts";

export const umbraArmor = {
  replacements: {
    umbraArmor: {
      explainsItself: true,
      apply: ({ game, source }, _node, event) => {
        if (event.kind !== "move") return [event];
        const { object, player, cause } = event;
        game.log?.say(
          `${nameOf(game, object)} would be destroyed. Instead its damage is removed and ${nameOf(game, source)} is destroyed.`,
          "702.89a",
        );
        updateObject(game, object, { damage: 0 });
        return [moveEvent(game, source, "graveyard", { verb: "destroy", player, cause })];
      },
    },
  },
} satisfies Mechanic;
