import { abilitiesOf } from "../../engine/characteristics/abilities.ts";
import { fits } from "../../engine/characteristics/evaluate/fits.ts";
import { inForce } from "../../engine/characteristics/view.ts";
import { contextOf } from "../../engine/context.ts";
import { isTriggeredAs } from "../../engine/events/triggers/causes.ts";
import type { Mechanic } from "../../engine/rulebook.ts";
import "./ir.ts";

export const triggering = {
  statics: { triggersAgain: {}, triggersNothing: {} },
  patterns: {
    putsOntoBattlefield: {
      on: () => ["move"],
      fit: (ctx, node, event) => {
        if (event.kind !== "move" || event.to !== "battlefield") return undefined;
        const { player, arriving: object } = event;
        return fits(ctx, node.player, player) && fits(ctx, node.object, object) ? { player, object } : undefined;
      },
    },
  },
  hooks: {
    timesTriggered: (game, { ability, frame }, events, times) => {
      const { source } = frame;
      const effects = inForce(game, "triggersAgain");
      // 603.2d: not for delayed and reflexive triggered abilities, which the object does not have.
      if (effects.length === 0 || !abilitiesOf(game, source).triggered.includes(ability)) return times;
      const watching = { ctx: contextOf(game, frame, true), pattern: ability.event };
      const repeating = effects.filter(
        ({ ctx, node: { of, cause } }) =>
          fits(ctx, of, source) &&
          (!cause || events.some((event) => isTriggeredAs({ ctx, pattern: cause }, watching, event))),
      );
      return times + repeating.length;
    },
  },
} satisfies Mechanic;
