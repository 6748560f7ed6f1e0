import { exact } from "../characteristics/evaluate/amount.ts";
import { counted, nameOf } from "../characteristics/words/names.ts";
import type { Game } from "../game.ts";
import type { Mechanic } from "../rulebook.ts";
import { type Id, isObject } from "../state/ids.ts";
import { teamOf } from "../state/players.ts";
import { counterCount, countersOn, exists, objectOf } from "../state/read.ts";
import { markObject, nextTimestamp, updateObject, updatePlayer } from "../state/write.ts";
import { becauseText } from "./event.ts";
import { amendRecord } from "./record.ts";

function changeCounters(game: Game, id: Id, counter: string, change: number): void {
  const count = exact(Math.max(0, counterCount(game, id, counter) + change));
  // 810.10: a team shares its poison counters.
  for (const holder of !isObject(id) && counter === "poison" ? teamOf(game, id) : [id]) {
    const others = Object.entries(countersOn(game, holder)).filter(([kind]) => kind !== counter);
    const counters = Object.fromEntries(count > 0 ? [...others, [counter, count]] : others);
    if (isObject(holder)) updateObject(game, holder, { counters });
    else updatePlayer(game, holder, { counters });
  }
}

export const counterEvents = {
  events: {
    putCounters: {
      subject: (event) => event.on,
      occurs: (game, { on, amount }) =>
        amount > 0 && (exists(game, on) || (isObject(on) && objectOf(game, on).presence === "arriving")),
      would: (_game, event) => `get ${counted(event.amount, `${event.counter} counter`)}`,
      commit: (game, events) => {
        for (const event of events) {
          const { on, counter } = event;
          const amount = game.rules.hooks.countersThatFit.reduce((most, hook) => hook(game, event, most), event.amount);
          if (amount < event.amount) amendRecord(game, event, amount > 0 ? [{ ...event, amount }] : []);
          if (amount === 0) continue;
          game.log?.say(`${nameOf(game, on)} gets ${counted(amount, `${counter} counter`)}.`, "122.1");
          changeCounters(game, on, counter, amount);
          if (isObject(on) && game.rules.hooks.counterAbilities.some((hook) => hook(counter).length > 0)) {
            const counterTimestamps = { ...objectOf(game, on).marks.counterTimestamps, [counter]: nextTimestamp(game) };
            markObject(game, on, { counterTimestamps });
          }
        }
      },
    },
    removeCounters: {
      subject: (event) => event.from,
      occurs: (game, { from, counter, amount }) =>
        amount > 0 && exists(game, from) && counterCount(game, from, counter) > 0,
      would: (_game, event) => `lose ${counted(event.amount, `${event.counter} counter`)}`,
      commit: (game, events) => {
        for (const event of events) {
          const { from, counter, amount, because } = event;
          // One that has just left in the same event keeps its counters as last known information (704.8).
          if (!exists(game, from)) continue;
          const lost = Math.min(amount, counterCount(game, from, counter));
          // 609.3: what is on record is as many as there were to remove.
          if (lost < amount) amendRecord(game, event, lost > 0 ? [{ ...event, amount: lost }] : []);
          if (lost === 0) continue;
          game.log?.say(
            `${nameOf(game, from)} loses ${counted(lost, `${counter} counter`)}${becauseText(because)}.`,
            because?.rule ?? "122.1",
          );
          changeCounters(game, from, counter, -lost);
        }
      },
    },
  },
} satisfies Mechanic;
