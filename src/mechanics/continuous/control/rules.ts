import { NOT_DONE, outcomeOf, remember } from "../../../engine/context.ts";
import { beginEffects } from "../../../engine/effects/continuous.ts";
import { fits } from "../../../engine/evaluate/fits.ts";
import { selectPermanents } from "../../../engine/evaluate/select.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { controllerOf } from "../../../engine/view/view.ts";
import type { Static } from "../../../ir/static.ts";

export const controlChanging = {
  effects: {
    exchangeControl: {
      run: (ctx, { objects, duration }) => {
        const { game } = ctx;
        const [one, other, third] = selectPermanents(ctx, objects);
        if (one === undefined || other === undefined || third !== undefined) {
          game.log?.didNot("The exchange can't be made in full, so no part of it is.", "701.12a");
          return NOT_DONE;
        }
        if (controllerOf(game, one) === controllerOf(game, other)) {
          game.log?.didNot("One player controls both permanents, so exchanging them does nothing.", "701.12b");
          return NOT_DONE;
        }
        const give = (id: number, partner: number): Static => {
          remember(ctx, `exchanged ${id}`, outcomeOf([id]));
          remember(ctx, `receives ${id}`, outcomeOf([controllerOf(game, partner)]));
          const player = { kind: "recall", name: `receives ${id}` } as const;
          return { kind: "modify", affected: { kind: "recall", name: `exchanged ${id}` }, changes: [{ kind: "control", player }] };
        };
        return beginEffects(ctx, [give(one, other), give(other, one)], duration);
      },
      phrase: () => "exchange control",
    },
  },
  patterns: {
    gainsControl: {
      on: () => ["controlChange"],
      fit: (ctx, node, event) =>
        event.kind === "controlChange" && fits(ctx, node.player, event.to) && fits(ctx, node.object, event.object)
          ? { object: event.object, player: event.to }
          : undefined,
    },
  },
} satisfies Mechanic;
