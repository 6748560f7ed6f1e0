import type { Wording } from "../../../engine/characteristics/words/wording.ts";

export const markerWording = {
  qualities: { hasMarker: (_ctx, { marker }) => ["adjective", marker] },
} satisfies Partial<Wording>;
