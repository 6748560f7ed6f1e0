import { applyChange } from "../../../engine/characteristics/layers/apply.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { outcomeOf, remember } from "../../../engine/context.ts";
import { beginEffects, modificationText } from "../../../engine/effects/continuous.ts";
import { execute } from "../../../engine/effects/execute.ts";
import { isPossible, phraseOf } from "../../../engine/effects/possible.ts";
import { endEffect, lasting } from "../../../engine/events/durations.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { objectOf } from "../../../engine/state/read.ts";
import type { ContinuousEffect } from "../../../engine/state/state.ts";
import { updateObject, updateState } from "../../../engine/state/write.ts";
import { THIS_TURN } from "../../../ir/duration.ts";
import { allOf } from "../../../ir/filter.ts";

export const typeChanges = {
  effects: {
    takeShape: {
      run: (ctx, { changes }) => {
        const { game, source } = ctx;
        const base = changes.reduce(
          (old, change) => applyChange(ctx, change, old, source),
          objectOf(game, source).base,
        );
        game.log?.say(`${nameOf(game, source)} ${modificationText(ctx, changes, source)}.`, "208.2b");
        updateObject(game, source, { base });
        return outcomeOf([source]);
      },
      phrase: null,
    },
    arrivingAs: {
      run: (ctx, { effect, changes, duration }) => {
        const { game } = ctx;
        const meanwhile: ContinuousEffect = {
          ...lasting(ctx, THIS_TURN),
          affected: [],
          node: {
            kind: "replace",
            event: { kind: "enters", object: allOf() },
            with: { kind: "entersChanged", changes, duration },
          },
        };
        updateState(game, { effects: [...game.state.effects, meanwhile] });
        const outcome = execute(ctx, effect);
        endEffect(game, meanwhile.timestamp);
        return outcome;
      },
      possible: (ctx, node) => isPossible(ctx, node.effect),
      phrase: (ctx, node) => phraseOf(ctx, node.effect),
    },
  },
  replacements: {
    entersChanged: {
      precedence: 0,
      explainsItself: true,
      apply: (ctx, { changes, duration }, event) => {
        if (event.kind !== "move") return [event];
        remember(ctx, "arriving", outcomeOf([event.arriving]));
        beginEffects(ctx, [{ kind: "modify", affected: { kind: "recall", name: "arriving" }, changes }], duration);
        return [event];
      },
    },
  },
} satisfies Mechanic;
