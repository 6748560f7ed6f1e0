import type { Bot } from "../game/bot.ts";
import { UserError } from "../text/user-error.ts";
import { quickBot } from "./quick/bot.ts";
import { randomBot } from "./random.ts";

export const BOTS: readonly Bot[] = [{ ...quickBot, name: "default" }, quickBot, randomBot];

export function botNamed(name: string, _think?: number): Bot {
  const bot = BOTS.find((each) => each.name === name.trim().toLowerCase());
  if (bot) return bot;
  throw new UserError(`There is no bot "${name}". The bots are: ${BOTS.map((each) => each.name).join(", ")}.`);
}
