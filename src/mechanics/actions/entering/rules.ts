import type { Context } from "../../../engine/context.ts";
import { askOption } from "../../../engine/decisions.ts";
import { holds } from "../../../engine/evaluate/amount.ts";
import type { GameEvent } from "../../../engine/events/event.ts";
import { nameOf, sourceOf } from "../../../engine/explain.ts";
import type { Mechanic, ReplacementHandler } from "../../../engine/rulebook.ts";
import { updateObject } from "../../../engine/state/write.ts";
import type { InForce } from "../../../engine/view/view.ts";
import type { Replacement, ReplacementKinds } from "../../../ir/static.ts";
import "./ir.ts";

function applyPart<K extends keyof ReplacementKinds>(ctx: Context, change: Replacement<K>, event: GameEvent, effect: InForce<"replace">): readonly GameEvent[] {
  const handler: ReplacementHandler<K> = ctx.game.rules.replacements[change.kind];
  return handler.apply(ctx, change, event, effect);
}

export const entering = {
  replacements: {
    entersUntapped: {
      explainsItself: true,
      apply: (ctx, _node, event) => {
        if (event.kind !== "move") return [event];
        updateObject(ctx.game, event.arriving, { tapped: false });
        ctx.game.log?.say(`${sourceOf(ctx)} makes ${nameOf(ctx.game, event.arriving)} enter untapped.`, "614.1d");
        return [event];
      },
    },
    inTurn: {
      explainsItself: true,
      apply: (ctx, node, event, effect) =>
        node.parts.reduce<readonly GameEvent[]>(
          (events, { condition, change }) =>
            !condition || holds(ctx, condition) ? events.flatMap((each) => applyPart(ctx, change, each, effect)) : events,
          [event],
        ),
    },
    oneOf: {
      explainsItself: true,
      apply: (ctx, node, event, effect) => {
        const options = node.options.map(({ text, change }) => ({ label: text, change }));
        const about = (): string => `how ${sourceOf(ctx)} applies`;
        return applyPart(ctx, askOption(ctx.game, { purpose: "word", player: ctx.controller, about, options }).change, event, effect);
      },
    },
  },
} satisfies Mechanic;
