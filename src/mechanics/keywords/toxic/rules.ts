import { ownOf } from "../../../engine/characteristics/own-effects.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import type { Game } from "../../../engine/game.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { isObject, isPlayer, type ObjectId } from "../../../engine/state/ids.ts";
import "./ir.ts";

const toxicValue = (game: Game, id: ObjectId): number =>
  ownOf(game, id, "toxic").reduce((sum, { node }) => sum + node.amount, 0);

export const toxic = {
  statics: { toxic: { phrase: null } },
  hooks: {
    extraDamageCounters: (game, { source, to, combat }) => {
      if (!combat || !isPlayer(to)) return 0;
      // 702.164b
      const total = toxicValue(game, source);
      if (total > 0) game.log?.say(`${nameOf(game, source)} has toxic ${total}.`, "702.164c", "120.3g");
      return total;
    },
  },
  measures: {
    toxicValue: {
      reads: ["abilities"],
      value: ({ game }, _node, id) => (isObject(id) ? toxicValue(game, id) : null),
      words: (_node, value) => `total toxic value ${value}`,
    },
  },
} satisfies Mechanic;
