import type { Wording } from "../../../engine/characteristics/words/wording.ts";

export const crewWording = {
  qualities: { saddled: () => ["adjective", "saddled", "702.171b"] },
} satisfies Partial<Wording>;
