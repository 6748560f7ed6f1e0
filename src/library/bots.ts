/** The bots that a program may put in a game's seats. */

import { botNamed } from "../bots/bots.ts";
import type { BotFunction } from "../bots/own.ts";
import type { Bot } from "../game/bot.ts";
import { UserError } from "../text/user-error.ts";

export type BotName = "random" | "quick" | "default";

type Player = BotName | BotFunction | null;

export function checkedThink(think: number | undefined): number | undefined {
  if (think === undefined || (Number.isSafeInteger(think) && think > 0)) return think;
  throw new UserError('"think" must be a whole number above 0.');
}

export function seatedBot(name: BotName, think?: number): Bot {
  const bot = botNamed(name, checkedThink(think));
  return bot.forSeat?.() ?? bot;
}

/** By seat. */
export function checkedBots(bots: BotName | BotFunction | readonly Player[], seats: number): readonly Player[] {
  const isList = typeof bots === "object" && Array.isArray(bots);
  const list: readonly Player[] = isList ? bots : Array.from({ length: seats }, () => bots);
  if (list.length > seats) throw new UserError(`There are ${list.length} bots for ${seats} seats.`);
  for (const bot of list) {
    if (typeof bot === "string") botNamed(bot);
    else if (typeof bot !== "function" && !(isList && bot === null))
      throw new UserError(
        'A bot is "default", "quick", "random" or a function (question, view) that returns an answer. Give one, or a list by seat with null for a seat that has none.',
      );
  }
  return list;
}
