import type { Wording } from "../../../engine/characteristics/words/wording.ts";

export const combatActionWording = {
  qualities: { goaded: () => ["adjective", "goaded"], reputed: (_ctx, { reputation }) => ["adjective", reputation] },
} satisfies Partial<Wording>;
