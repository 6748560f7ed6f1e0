import { type Context, type Outcome, outcomeOf } from "../../../engine/context.ts";
import { redirected } from "../../../engine/events/move.ts";
import { onlyWhen } from "../../../engine/hook-conditions.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { objectOf } from "../../../engine/state/read.ts";
import { markObject } from "../../../engine/state/write.ts";
import type { TriggeredAbility } from "../../../ir/ability.ts";
import { triggered } from "../../../ir/build.ts";
import { inOrder } from "../../../ir/effect.ts";
import { SELF } from "../../../ir/selector.ts";
import { mayCast, NO_EVENT, triggerOn } from "../shared/may-cast-rules.ts";
import "./ir.ts";

declare module "../../../engine/state/object.ts" {
  interface ObjectMarks {
    /** The ability that triggers when the card arrives, because madness sent it to exile. */
    madness: TriggeredAbility;
  }
}

function stillDiscarded({ game, source, moved }: Context): Outcome {
  const card = moved[source];
  if (card !== undefined && ["graveyard", "exile", "command"].includes(objectOf(game, card).zone))
    markObject(game, source, { foundAs: card });
  return outcomeOf([]);
}

export const madness = {
  effects: { stillDiscarded: { run: stillDiscarded, phrase: null } },
  replacements: {
    madness: {
      word: () => "madness",
      isAssumed: () => true,
      // 702.35a
      applies: (_ctx, _node, event) => event.kind === "move" && event.to === "graveyard",
      apply: ({ game, ability }, { cost }, event) => {
        if (event.kind !== "move") return [event];
        const exiled = redirected(game, event, "exile");
        const effect = inOrder(
          mayCast("madness", cost),
          { kind: "move", objects: SELF, from: ["exile"], to: "graveyard" },
          { kind: "stillDiscarded" },
        );
        markObject(game, exiled.arriving, {
          madness: triggered(NO_EVENT, effect, { text: ability?.text ?? "madness", rule: "702.35a" }),
        });
        return [exiled];
      },
    },
  },
  hooks: {
    afterChanges: onlyWhen({ events: ["move"] }, (game, batch) => {
      for (const event of batch?.events ?? []) {
        if (event.kind !== "move") continue;
        const ability = event.verb === "discard" ? objectOf(game, event.arriving).marks.madness : undefined;
        if (ability) triggerOn(game, event.arriving, ability, event);
      }
    }),
  },
} satisfies Mechanic;
