import type { Wording } from "../../../engine/reasons/wording.ts";

export const counterActionWording = {
  qualities: { monstrous: () => ["adjective", "monstrous"] },
} satisfies Partial<Wording>;
