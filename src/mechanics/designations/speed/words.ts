import type { Wording } from "../../../engine/reasons/wording.ts";

export const speedWording = {
  measures: { speed: (_node, value) => `speed ${value}` },
} satisfies Partial<Wording>;
