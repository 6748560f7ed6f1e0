import { chosenWords } from "../../../engine/characteristics/evaluate/chosen.ts";
import { inspect } from "../../../engine/characteristics/evaluate/select.ts";
import { fact } from "../../../engine/characteristics/words/wording.ts";
import type { Context } from "../../../engine/context.ts";
import { flatMap } from "../../../engine/lists.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { isPlayer } from "../../../engine/state/ids.ts";
import { areOpponents, playersFrom } from "../../../engine/state/players.ts";
import type { Selector } from "../../../ir/selector.ts";
import { YOU } from "../../../ir/selector.ts";
import "./ir.ts";

/** Undefined where no direction was chosen (607.5a). */
function isLeftward(ctx: Context, { side }: Selector<"neighbor">): boolean | undefined {
  if (side === "left" || side === "right") return side === "left";
  const [chosen] = chosenWords(ctx, "option");
  return chosen === undefined ? undefined : (chosen === "left") === (side === "chosen");
}

export const seating = {
  selectors: {
    neighbor: {
      reads: ["anything"],
      select: (ctx, node) => {
        const { game } = ctx;
        const goesLeft = isLeftward(ctx, node);
        if (goesLeft === undefined) return [];
        return flatMap(inspect(ctx, node.of ?? YOU).filter(isPlayer), (player) => {
          const others = playersFrom(game, player).filter(
            (id) => id !== player && (!node.opponent || areOpponents(game, player, id)),
          );
          return others.at(goesLeft ? 0 : -1) ?? [];
        });
      },
    },
  },
  amounts: {
    playersWhoLost: {
      reads: ["anything"],
      value: ({ game }) => game.state.players.filter(({ status }) => status === "lost").length,
      words: () => fact("the number of players who have lost the game"),
    },
  },
} satisfies Mechanic;
