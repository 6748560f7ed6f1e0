import { inspect } from "../../../engine/characteristics/evaluate/select.ts";
import { applyChange } from "../../../engine/characteristics/layers/apply.ts";
import { withTypes } from "../../../engine/characteristics/layers/types.ts";
import { characteristicsOf } from "../../../engine/characteristics/view.ts";
import { nameOf, namesOf } from "../../../engine/characteristics/words/names.ts";
import { outcomeOf, remember } from "../../../engine/context.ts";
import { beginEffects, executeUnder, modificationText } from "../../../engine/effects/continuous.ts";
import { isPossible, phraseOf } from "../../../engine/effects/possible.ts";
import { flatMap } from "../../../engine/lists.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { isObject } from "../../../engine/state/ids.ts";
import { objectOf } from "../../../engine/state/read.ts";
import { updateObject } from "../../../engine/state/write.ts";
import { recalling } from "../../../ir/build.ts";
import { allOf } from "../../../ir/filter.ts";
import { familyOf } from "../../../ir/subtypes.ts";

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
      run: (ctx, { effect, changes, duration }) =>
        executeUnder(
          ctx,
          {
            kind: "replace",
            event: { kind: "enters", object: allOf() },
            with: { kind: "entersChanged", changes, duration },
          },
          effect,
        ),
      possible: (ctx, node) => isPossible(ctx, node.effect),
      phrase: (ctx, node) => phraseOf(ctx, node.effect),
    },
  },
  selectors: {
    latest: {
      reads: ["board", "other zones"],
      select: (ctx, { of }) =>
        inspect(ctx, of)
          .filter(isObject)
          .toSorted((a, b) => objectOf(ctx.game, b).timestamp - objectOf(ctx.game, a).timestamp)
          .slice(0, 1),
    },
  },
  modifications: {
    takeCreatureTypes: {
      reads: ["types"],
      changes: ["types"],
      layer: "4",
      apply: (ctx, { of }, old) => {
        const isCreatureType = (subtype: string): boolean =>
          familyOf(subtype, ctx.game.newSubtypes).includes("Creature");
        const subtypes = flatMap(inspect(ctx, of), (id) => characteristicsOf(ctx.game, id).subtypes).filter(
          isCreatureType,
        );
        return withTypes(
          ctx.game,
          { ...old, subtypes: old.subtypes.filter((subtype) => !isCreatureType(subtype)) },
          { subtypes },
        );
      },
      phrase: (ctx, { of }) => `has the creature types of ${namesOf(ctx.game, inspect(ctx, of))}`,
    },
  },
  replacements: {
    entersChanged: {
      precedence: 0,
      explainsItself: true,
      apply: (ctx, { changes, duration }, event) => {
        if (event.kind !== "move") return [event];
        remember(ctx, "arriving", outcomeOf([event.arriving]));
        beginEffects(ctx, [{ kind: "modify", affected: recalling("arriving"), changes }], duration);
        return [event];
      },
    },
  },
} satisfies Mechanic;
