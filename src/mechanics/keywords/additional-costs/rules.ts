import { withCounters } from "../../../engine/events/move.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { objectOf } from "../../../engine/state/read.ts";
import { PHYREXIAN_LIFE } from "../../../ir/casting.ts";
import "./ir.ts";

export const additionalCostKeywords = {
  amounts: {
    timesInstancePaid: ({ game, source, ability }) =>
      (objectOf(game, source).cast?.paidFor ?? []).filter(({ abilities }) => abilities.some((part) => part === ability))
        .length,
  },
  replacements: {
    compleated: {
      applies: ({ game, source }) => objectOf(game, source).cast?.paid?.[PHYREXIAN_LIFE] !== undefined,
      apply: ({ game, source }, _node, event) => {
        const symbols = objectOf(game, source).cast?.paid?.[PHYREXIAN_LIFE] ?? 0;
        return [event.kind === "move" ? withCounters(event, "loyalty", -2 * symbols) : event];
      },
    },
  },
} satisfies Mechanic;
