import { replacementHandlerOf, useUp } from "../../engine/events/replace.ts";
import type { Mechanic } from "../../engine/rulebook.ts";
import type { ReplacementKinds } from "../../ir/static.ts";
import "./ir.ts";

export const replacementFrames = {
  replacements: {
    once: {
      explainsItself: true,
      applies: (ctx, { of }, event) =>
        replacementHandlerOf<keyof ReplacementKinds>(ctx.game, of).applies?.(ctx, of, event) ?? true,
      apply: (ctx, { of }, event, effect) => useUp(ctx, of, event, effect),
    },
  },
} satisfies Mechanic;
