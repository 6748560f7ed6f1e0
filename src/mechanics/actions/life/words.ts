import { quantity } from "../../../engine/characteristics/evaluate/amount.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { someone } from "../../../engine/characteristics/words/nouns.ts";
import { fact, type Wording } from "../../../engine/characteristics/words/wording.ts";
import { playerOf } from "../../../engine/state/read.ts";

export const lifeWording = {
  deeds: {
    gainsLife: (ctx, { player }) => [someone(ctx, player), "gain life", "gained life"],
    losesLife: (ctx, { player, how, size }) => [
      how || size ? undefined : someone(ctx, player),
      "lose life",
      "lost life",
    ],
  },
  obstacles: {
    payLife: (ctx, { amount }) => {
      const { life } = playerOf(ctx.game, ctx.actor);
      return amount !== "any" && life < quantity(ctx, amount)
        ? fact(`${nameOf(ctx.game, ctx.actor)} has only ${life} life`, "119.4")
        : undefined;
    },
  },
  qualifiers: {
    losesLife: ({ game }, node, event) =>
      event.kind === "loseLife"
        ? [
            {
              without: { ...node, how: undefined },
              fact: fact(
                `${nameOf(game, event.player)} did not lose that life by ${node.how}`,
                node.how === "damage" ? "120.3a" : "119.4",
              ),
            },
          ]
        : [],
  },
} satisfies Partial<Wording>;
