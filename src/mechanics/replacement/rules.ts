import { nameOf } from "../../engine/characteristics/words/names.ts";
import { insteadOf } from "../../engine/effects/instead.ts";
import { outcomeOfReplacing, replacementHandlerOf } from "../../engine/events/applicable.ts";
import { endEffect } from "../../engine/events/durations.ts";
import type { Mechanic } from "../../engine/rulebook.ts";
import type { PlayerId } from "../../engine/state/ids.ts";
import type { Replacement, ReplacementKinds } from "../../ir/static.ts";
import { chooseSource } from "../actions/prevent/chosen-source.ts";
import "./ir.ts";

declare module "../../engine/events/event.ts" {
  interface EventKinds {
    /** A replacement effect has had its one use. It ends with the batch, so that it covers all that is simultaneous. */
    usedUp: { timestamp: number; controller: PlayerId };
  }
}

function effectText(node: Replacement): string {
  if (node.kind === "once") return `${effectText(node.of)} for one use`;
  if (node.kind === "shield") return `a ${node.to ? "redirection" : "prevention"} shield for ${node.left} damage`;
  if (node.kind === "prevent") return "a prevention shield";
  return node.kind === "redirect" ? "a redirection effect" : "a replacement effect";
}

export const replacementFrames = {
  replacements: {
    alongWith: { apply: (ctx, { effect }, event) => [event, insteadOf(event, ctx, effect)] },
    once: {
      explainsItself: true,
      applies: (ctx, { of }, event) =>
        replacementHandlerOf<keyof ReplacementKinds>(ctx.game, of).applies?.(ctx, of, event) ?? true,
      apply: (ctx, { of }, event, effect) => {
        const events = outcomeOfReplacing(ctx, of, event, effect);
        // 609.7b
        if (events.some((each) => each.kind === "prevented" && each.amount === 0)) return events;
        return [...events, { kind: "usedUp", timestamp: effect.timestamp, controller: ctx.controller }];
      },
    },
  },
  statics: {
    replace: {
      lock: (ctx, node) => {
        chooseSource(ctx, node.event);
        return node;
      },
      phrase: (ctx, node) => `${nameOf(ctx.game, ctx.source)} creates ${effectText(node.with)}`,
    },
  },
  events: {
    usedUp: {
      subject: (event) => event.controller,
      commit: (game, events) => {
        for (const { timestamp } of events) endEffect(game, timestamp);
      },
      would: null,
    },
  },
} satisfies Mechanic;
