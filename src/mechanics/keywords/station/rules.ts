import type { Mechanic } from "../../../engine/rulebook.ts";
import { isObject } from "../../../engine/state/ids.ts";
import { powerWhenTappedTo } from "../crew/rules.ts";

export const station = {
  measures: {
    stationPower: {
      reads: ["anything"],
      value: ({ game }, _node, id) => (isObject(id) ? powerWhenTappedTo(game, id, "station") : null),
      words: (_node, value) => `power ${value} to station with`,
    },
  },
} satisfies Mechanic;
