import type { Wording } from "../../../engine/characteristics/words/wording.ts";

export const powerWording = {
  measures: {
    basePower: (_node, value) => `base power ${value}`,
    baseToughness: (_node, value) => `base toughness ${value}`,
  },
} satisfies Partial<Wording>;
