import { namesFor } from "../../../engine/characteristics/words/nouns.ts";
import { type Wording, whole } from "../../../engine/characteristics/words/wording.ts";

export const moveWording = {
  qualities: { exiledWith: (ctx, { source }) => ["was", whole`exiled with ${namesFor(ctx, source)}`, "607.2a"] },
} satisfies Partial<Wording>;
