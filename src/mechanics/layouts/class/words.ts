import type { Wording } from "../../../engine/characteristics/words/wording.ts";

export const classWording = {
  measures: { classLevel: (_node, value) => `level ${value}` },
} satisfies Partial<Wording>;
