import { exact } from "../evaluate/amount.ts";
import { nameOf } from "../explain.ts";
import type { Game } from "../game.ts";
import type { Mechanic } from "../rulebook.ts";
import type { PlayerId } from "../state/ids.ts";
import { teamOf } from "../state/players.ts";
import { exists, playerOf } from "../state/read.ts";
import { updatePlayer } from "../state/write.ts";
import { becauseText } from "./event.ts";

/** 810.9: the result is applied to the team's shared life total. */
function changeLife(game: Game, player: PlayerId, change: number): number {
  const life = exact(playerOf(game, player).life + change);
  for (const member of teamOf(game, player)) updatePlayer(game, member, { life });
  return life;
}

const LOSS_RULES = { effect: "119.3", payment: "119.4", damage: "120.3a" } as const;

export const lifeEvents = {
  events: {
    gainLife: {
      subject: (event) => event.player,
      occurs: (game, event) => event.amount > 0 && exists(game, event.player),
      would: (_game, event) => `gain ${event.amount} life`,
      commit: (game, events) => {
        for (const { player, amount, because } of events) {
          const life = changeLife(game, player, amount);
          game.log?.say(
            `${nameOf(game, player)} gains ${amount} life${becauseText(because)}, and has ${life}.`,
            because?.rule,
            "119.3",
          );
        }
      },
    },
    loseLife: {
      subject: (event) => event.player,
      occurs: (game, event) => event.amount > 0 && exists(game, event.player),
      would: (_game, event) => `lose ${event.amount} life`,
      commit: (game, events) => {
        for (const { player, amount, how } of events) {
          const life = changeLife(game, player, -amount);
          game.log?.say(
            `${nameOf(game, player)} ${how === "payment" ? "pays" : "loses"} ${amount} life, and has ${life}.`,
            LOSS_RULES[how],
          );
        }
      },
    },
  },
} satisfies Mechanic;
