import { keywordTrait, permanentsWith } from "../../../engine/characteristics/by-trait.ts";
import { controllerOf } from "../../../engine/characteristics/view.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { addAbilityHolder, inherentAbilities } from "../../../engine/events/inherent.ts";
import type { Game } from "../../../engine/game.ts";
import { onlyWhen } from "../../../engine/hook-conditions.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { isPlayer, type PlayerId } from "../../../engine/state/ids.ts";
import { playerOf } from "../../../engine/state/read.ts";
import { markPlayer } from "../../../engine/state/write.ts";
import { MAX_SPEED } from "./ir.ts";

const STARTS = keywordTrait("start your engines");

declare module "../../../engine/state/state.ts" {
  interface PlayerMarks {
    speed: number;
  }
}

declare module "../../../engine/events/event.ts" {
  interface EventKinds {
    setSpeed: { player: PlayerId; speed: number };
  }
}

export const SPEED_TEXT = `Whenever an opponent loses life during your turn, if your speed is ${MAX_SPEED - 1} or less, your speed increases by 1. This ability triggers only once each turn.`;

function speedOf(game: Game, player: PlayerId): number {
  return playerOf(game, player).marks.speed ?? 0;
}

export const speed = {
  measures: {
    speed: {
      reads: ["marks"],
      value: (ctx, _node, id) => (isPlayer(id) ? speedOf(ctx.game, id) : null),
      words: (_node, value) => `speed ${value}`,
    },
  },
  effects: {
    increaseSpeed: {
      run: ({ game, controller }, { by }) => ({
        events: [{ kind: "setSpeed", player: controller, speed: speedOf(game, controller) + by }],
      }),
      phrase: null,
    },
  },
  events: {
    setSpeed: {
      subject: (event) => event.player,
      commit: (game, events) => {
        for (const event of events) {
          const first = speedOf(game, event.player) === 0;
          if (first) addAbilityHolder(game, event.player, "Speed", inherentAbilities(game, SPEED_TEXT, "702.179d"));
          markPlayer(game, event.player, { speed: event.speed });
          game.log?.say(
            `${nameOf(game, event.player)}'s speed becomes ${event.speed}.`,
            first ? "702.179a" : "702.179d",
          );
        }
      },
      would: null,
    },
  },
  hooks: {
    // 704.5aa
    stateBasedActions: onlyWhen({ permanents: STARTS }, (game) => {
      const starters = permanentsWith(game, STARTS);

      const players = [...new Set(starters.map((id) => controllerOf(game, id)))];
      return players
        .filter((player) => speedOf(game, player) === 0)
        .map((player) => ({ kind: "setSpeed", player, speed: 1 }));
    }),
  },
} satisfies Mechanic;
