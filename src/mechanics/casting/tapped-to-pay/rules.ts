import { eventsThisTurn } from "../../../engine/characteristics/evaluate/history.ts";
import { named } from "../../../engine/characteristics/evaluate/select.ts";
import { paymentsFor } from "../../../engine/mana/ability-payments.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import "./ir.ts";

export const tappedToPay = {
  filters: {
    tappedToPay: {
      reads: ["anything"],
      test: (ctx, node, id) =>
        eventsThisTurn(ctx.game.state.history, "activate").some(
          ({ source, object }) =>
            object !== null &&
            named(ctx, node.source).includes(source) &&
            paymentsFor(ctx.game, object).tapped?.includes(id),
        ),
      words: () => ["was", "tapped to pay for such an ability"],
    },
  },
} satisfies Mechanic;
