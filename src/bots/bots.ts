import type { Bot } from "../game/bot.ts";
import { UserError } from "../text/user-error.ts";
import { quickBot } from "./quick/bot.ts";
import { randomBot } from "./random.ts";
import { searchingBot } from "./search/bot.ts";
import { DEFAULT_THINK } from "./think.ts";

export function botNamed(name: string, think: number = DEFAULT_THINK): Bot {
  const bots = [searchingBot(think), quickBot, randomBot];
  const bot = bots.find((each) => each.name === name.trim().toLowerCase());
  if (bot) return bot;
  throw new UserError(`There is no bot "${name}". The bots are: ${bots.map((each) => each.name).join(", ")}.`);
}
