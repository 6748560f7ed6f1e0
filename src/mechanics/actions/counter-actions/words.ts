import type { Wording } from "../../../engine/characteristics/words/wording.ts";

export const counterActionWording = {
  qualities: { monstrous: () => ["adjective", "monstrous"] },
} satisfies Partial<Wording>;
