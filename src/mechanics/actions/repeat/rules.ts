import { chosenWords } from "../../../engine/characteristics/evaluate/chosen.ts";
import { selectPlayers } from "../../../engine/characteristics/evaluate/select.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { outcomeOf } from "../../../engine/context.ts";
import { askYesNo } from "../../../engine/decisions/ask.ts";
import { combined, execute } from "../../../engine/effects/execute.ts";
import { isPossible, phraseOf } from "../../../engine/effects/possible.ts";
import { inRounds, whileWanted } from "../../../engine/effects/rounds.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { PlayerId } from "../../../engine/state/ids.ts";
import { recalling } from "../../../ir/build.ts";
import type { Effect } from "../../../ir/effect.ts";

const IN_TURN = "player in turn";

export const repeatedProcess = {
  effects: {
    oneAfterAnother: {
      run: (ctx, { effect, untilNoneDo, inChosenDirection }) => {
        if (effect.kind !== "by") return execute(ctx, effect);
        const { game, controller } = ctx;
        // Play passes to the left (101.4).
        const sign = inChosenDirection && chosenWords(ctx, "option").includes("right") ? -1 : 1;
        const distance = (player: PlayerId): number =>
          (sign * (player - controller) + game.state.players.length) % game.state.players.length;
        const turns = selectPlayers(ctx, effect.players)
          .toSorted((a, b) => distance(a) - distance(b))
          .map((player) => ({ [IN_TURN]: outcomeOf([player]) }));
        const own: Effect = { ...effect, players: recalling(IN_TURN) };
        const rounds = [inRounds(ctx, own, turns)];
        while (untilNoneDo && rounds.at(-1)?.entities.length) rounds.push(inRounds(ctx, own, turns));
        return combined(rounds);
      },
      phrase: null,
    },
    asOftenAsChosen: {
      run: (ctx, { effect }) => {
        const about = (): string => `whether to ${phraseOf(ctx, effect)} for ${nameOf(ctx.game, ctx.source)}`;
        return whileWanted(
          ctx,
          effect,
          () =>
            isPossible(ctx, effect) && askYesNo(ctx.game, { purpose: "may", player: ctx.actor, about, assumed: false }),
        );
      },
      phrase: null,
    },
  },
} satisfies Mechanic;
