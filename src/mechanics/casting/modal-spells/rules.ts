import { abilitiesOf } from "../../../engine/characteristics/abilities.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { isObject } from "../../../engine/state/ids.ts";
import { objectOf } from "../../../engine/state/read.ts";

export const modalSpells = {
  filters: {
    modal: {
      reads: ["abilities"],
      test: ({ game }, _node, id) => isObject(id) && abilitiesOf(game, id).spell.some(({ body }) => "modes" in body),
      words: () => ["adjective", "modal"],
    },
  },
  measures: {
    modesChosen: {
      reads: ["stack"],
      value: ({ game }, _node, id) =>
        isObject(id)
          ? (objectOf(game, id).stack?.parts.filter(({ instructions }) => "text" in instructions).length ?? null)
          : null,
      words: (_node, value) => `${value} chosen modes`,
    },
  },
} satisfies Mechanic;
