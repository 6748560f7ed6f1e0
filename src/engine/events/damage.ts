import { exact } from "../evaluate/amount.ts";
import { nameOf } from "../explain.ts";
import type { Game } from "../game.ts";
import type { Mechanic } from "../rulebook.ts";
import { type Id, isPlayer, type ObjectId } from "../state/ids.ts";
import { exists, isIn, objectOf } from "../state/read.ts";
import { updateObject } from "../state/write.ts";
import { hasKeyword } from "../view/abilities.ts";
import { characteristicsOf, controllerOf, hasType } from "../view/view.ts";
import type { GameEvent } from "./event.ts";
import { perform } from "./perform.ts";

type Damage = GameEvent<"damage">;

/** 120.1a */
export function canBeDealtDamage(game: Game, id: Id): boolean {
  if (isPlayer(id)) return exists(game, id);
  const { types } = characteristicsOf(game, id);
  return isIn(game, id, "battlefield") && types.some((type) => ["Creature", "Planeswalker", "Battle"].includes(type));
}

/** 120.3: the results that are events of their own. */
function results(game: Game, { to, amount }: Damage): GameEvent[] {
  if (isPlayer(to)) return [{ kind: "loseLife", player: to, amount, how: "damage" }];
  const events: GameEvent[] = [];
  if (hasType(game, to, "Planeswalker")) {
    events.push({
      kind: "removeCounters",
      from: to,
      counter: "loyalty",
      amount,
      because: { reason: "of the damage", rule: "120.3c" },
    });
  }
  if (hasType(game, to, "Battle")) {
    events.push({
      kind: "removeCounters",
      from: to,
      counter: "defense",
      amount,
      because: { reason: "of the damage", rule: "120.3h" },
    });
  }
  return events;
}

/** 702.15e: one gain of life for each source, however many it damaged. */
function lifelinkGains(game: Game, events: readonly Damage[]): GameEvent[] {
  const totals = new Map<ObjectId, number>();
  for (const { source, amount } of events) {
    if (hasKeyword(game, source, "lifelink")) totals.set(source, (totals.get(source) ?? 0) + amount);
  }
  return [...totals].map(([source, amount]) => ({
    kind: "gainLife",
    player: controllerOf(game, source),
    amount,
    because: { reason: `${nameOf(game, source)} has lifelink`, rule: "702.15b" },
  }));
}

export const damageEvents = {
  events: {
    damage: {
      subject: (event) => event.to,
      // 120.8
      occurs: (game, event) => event.amount > 0 && canBeDealtDamage(game, event.to),
      would: (game, event) => `be dealt ${event.amount} damage by ${nameOf(game, event.source)}`,
      commit: (game, events) => {
        const following = [...events.flatMap((event) => results(game, event)), ...lifelinkGains(game, events)];
        const marked = events
          .filter((event) => hasType(game, event.to, "Creature"))
          .map((event) => ({ ...event, deadly: hasKeyword(game, event.source, "deathtouch") }));
        for (const { source, to, amount, combat } of events) {
          game.log?.say(
            `${nameOf(game, source)} deals ${amount} ${combat ? "combat " : ""}damage to ${nameOf(game, to)}.`,
            combat ? "510.2" : "120.2b",
          );
        }
        for (const { to, amount, deadly } of marked) {
          const { damage, deathtouched } = objectOf(game, to);
          updateObject(game, to, { damage: exact(damage + amount), deathtouched: deathtouched || deadly });
        }
        perform(game, following);
      },
    },
  },
} satisfies Mechanic;
