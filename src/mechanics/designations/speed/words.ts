import type { Wording } from "../../../engine/characteristics/words/wording.ts";

export const speedWording = {
  measures: { speed: (_node, value) => `speed ${value}` },
} satisfies Partial<Wording>;
