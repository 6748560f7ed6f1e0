import { exact } from "../characteristics/evaluate/amount.ts";
import { nameOf } from "../characteristics/words/names.ts";
import type { Game } from "../game.ts";
import type { Mechanic } from "../rulebook.ts";
import type { PlayerId } from "../state/ids.ts";
import { teamOf } from "../state/players.ts";
import { exists, playerOf } from "../state/read.ts";
import { updatePlayer } from "../state/write.ts";
import { becauseText, type GameEvent } from "./event.ts";
import { prohibition } from "./prohibitions.ts";

export function payLifeEvent(player: PlayerId, amount: number): GameEvent<"loseLife"> {
  return { kind: "loseLife", player, amount, how: "payment" };
}

/** 119.4, 119.4b, 119.8 */
export function canPayLife(game: Game, player: PlayerId, amount: number): boolean {
  return amount === 0 || (amount <= playerOf(game, player).life && !prohibition(game, payLifeEvent(player, amount)));
}

/** 119.5: the gain or loss that brings a player to this total. */
export function lifeChangeTo(game: Game, player: PlayerId, total: number): GameEvent<"gainLife" | "loseLife"> {
  const change = total - playerOf(game, player).life;
  if (change < 0) return { kind: "loseLife", player, amount: -change, how: "effect" };
  return { kind: "gainLife", player, amount: change, because: { reason: `the total becomes ${total}`, rule: "119.5" } };
}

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
