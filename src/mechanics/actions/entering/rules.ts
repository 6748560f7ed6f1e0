import { holds, quantity } from "../../../engine/characteristics/evaluate/amount.ts";
import { named } from "../../../engine/characteristics/evaluate/select.ts";
import type { InForce } from "../../../engine/characteristics/view.ts";
import { nameOf, sourceOf } from "../../../engine/characteristics/words/names.ts";
import type { Context } from "../../../engine/context.ts";
import { askOption } from "../../../engine/decisions/ask.ts";
import { beginEffects } from "../../../engine/effects/continuous.ts";
import type { GameEvent } from "../../../engine/events/event.ts";
import { withCounters } from "../../../engine/events/move.ts";
import { flatMap } from "../../../engine/lists.ts";
import type { Mechanic, ReplacementHandler } from "../../../engine/rulebook.ts";
import { isObject } from "../../../engine/state/ids.ts";
import { isIn, objectOf } from "../../../engine/state/read.ts";
import { updateObject } from "../../../engine/state/write.ts";
import { THIS_TURN } from "../../../ir/duration.ts";
import type { Replacement, ReplacementKinds } from "../../../ir/static.ts";
import { kindsOn } from "../counters/kinds.ts";
import "./ir.ts";

function applyPart<K extends keyof ReplacementKinds>(
  ctx: Context,
  change: Replacement<K>,
  event: GameEvent,
  effect: InForce<"replace">,
): readonly GameEvent[] {
  const handler: ReplacementHandler<K> = ctx.game.rules.replacements[change.kind];
  return handler.apply(ctx, change, event, effect);
}

/** 608.2h: how many counters is withAmountsFixed as the effect begins. */
function withAmountsFixed(ctx: Context, change: Replacement): Replacement {
  if (change.kind === "entersWithCounters") return { ...change, amount: quantity(ctx, change.amount) };
  if (change.kind !== "inTurn") return change;
  return { ...change, parts: change.parts.map((part) => ({ ...part, change: withAmountsFixed(ctx, part.change) })) };
}

export const entering = {
  effects: {
    willEnter: {
      run: (ctx, { spell, change }) => {
        const event = { kind: "enters", object: { kind: "fromSpell", spell }, from: ["stack"] } as const;
        return beginEffects(ctx, [{ kind: "replace", event, with: withAmountsFixed(ctx, change) }], THIS_TURN);
      },
      phrase: null,
    },
  },
  filters: {
    fromSpell: {
      reads: ["anything"],
      test: (ctx, { spell }, id) =>
        isObject(id) &&
        named(ctx, spell).some(
          (each) => isIn(ctx.game, each, "stack") && objectOf(ctx.game, each).origin === objectOf(ctx.game, id).origin,
        ),
      words: null,
    },
  },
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
    entersWithKindsOn: {
      changesCounters: true,
      apply: (ctx, { of }, event) => [
        event.kind === "move" ? kindsOn(ctx, of).reduce((move, kind) => withCounters(move, kind, 1), event) : event,
      ],
    },
    inTurn: {
      explainsItself: true,
      apply: (ctx, node, event, effect) =>
        node.parts.reduce<readonly GameEvent[]>(
          (events, { condition, change }) =>
            !condition || holds(ctx, condition)
              ? flatMap(events, (each) => applyPart(ctx, change, each, effect))
              : events,
          [event],
        ),
    },
    oneOf: {
      explainsItself: true,
      apply: (ctx, node, event, effect) => {
        const options = node.options.map(({ text, change }) => ({ label: text, change }));
        const about = (): string => `how ${sourceOf(ctx)} applies`;
        return applyPart(
          ctx,
          askOption(ctx.game, { purpose: "word", player: ctx.controller, about, options }).change,
          event,
          effect,
        );
      },
    },
  },
} satisfies Mechanic;
