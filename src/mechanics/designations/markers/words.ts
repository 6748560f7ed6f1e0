import type { Wording } from "../../../engine/reasons/wording.ts";

export const markerWording = {
  qualities: { hasMarker: (_ctx, { marker }) => ["adjective", marker] },
} satisfies Partial<Wording>;
