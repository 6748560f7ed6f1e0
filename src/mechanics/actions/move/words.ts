import { namesFor } from "../../../engine/reasons/nouns.ts";
import { type Wording, whole } from "../../../engine/reasons/wording.ts";

export const moveWording = {
  qualities: { exiledWith: (ctx, { source }) => ["was", whole`exiled with ${namesFor(ctx, source)}`, "607.2a"] },
} satisfies Partial<Wording>;
