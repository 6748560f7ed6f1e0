import { countersOnArrival } from "../../../engine/events/entering-counters.ts";
import type { GameEvent } from "../../../engine/events/event.ts";
import { withCounters } from "../../../engine/events/move.ts";
import type { Game } from "../../../engine/game.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { objectOf } from "../../../engine/state/read.ts";
import { PHYREXIAN_LIFE } from "../../../ir/casting.ts";
import "./ir.ts";

const loyaltyOnArrival = (game: Game, event: GameEvent): number =>
  event.kind === "move" ? (countersOnArrival(game, event).loyalty ?? 0) : 0;

export const compleated = {
  replacements: {
    compleated: {
      changesCounters: true,
      word: () => "compleated",
      applies: ({ game, source }, _node, event) =>
        objectOf(game, source).cast?.paid?.[PHYREXIAN_LIFE] !== undefined && loyaltyOnArrival(game, event) > 0,
      apply: ({ game, source }, _node, event) => {
        const symbols = objectOf(game, source).cast?.paid?.[PHYREXIAN_LIFE] ?? 0;
        const fewer = Math.min(2 * symbols, loyaltyOnArrival(game, event));
        return [event.kind === "move" ? withCounters(event, "loyalty", -fewer) : event];
      },
    },
  },
} satisfies Mechanic;
