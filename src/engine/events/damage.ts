import type { RuleNumber } from "../../rules/numbers.ts";
import { hasKeyword } from "../characteristics/abilities.ts";
import { exact } from "../characteristics/evaluate/amount.ts";
import { includes } from "../characteristics/evaluate/fits.ts";
import { characteristicsOf, controllerOf, hasType, inForce } from "../characteristics/view.ts";
import { nameOf } from "../characteristics/words/names.ts";
import type { Game } from "../game.ts";
import { firstResult, flat, flatMap } from "../lists.ts";
import type { Mechanic } from "../rulebook.ts";
import { type Id, isPlayer, type ObjectId } from "../state/ids.ts";
import { areOpponents } from "../state/players.ts";
import { counterCount, exists, isIn, objectOf } from "../state/read.ts";
import { updateObject } from "../state/write.ts";
import type { GameEvent } from "./event.ts";
import { commit } from "./perform.ts";
import { replacedTogether } from "./replace.ts";

declare module "./event.ts" {
  interface EventKinds {
    /** 120.10: how much of the damage that was just dealt to a permanent was more than enough. */
    excessDamage: { to: ObjectId; amount: number; combat: boolean; sources: readonly ObjectId[] };
  }
}

export type Damage = GameEvent<"damage">;

/** 120.1a */
export function canBeDealtDamage(game: Game, id: Id): boolean {
  if (isPlayer(id)) return exists(game, id);
  const { types } = characteristicsOf(game, id);
  return (
    isIn(game, id, "battlefield") &&
    (types.includes("Creature") || types.includes("Planeswalker") || types.includes("Battle"))
  );
}

/** 120.6: how much damage in all is lethal to a creature. */
export function lethalTotal(game: Game, id: ObjectId): number {
  const { power, toughness } = characteristicsOf(game, id);
  return inForce(game, "lethalByPower").some(({ ctx, node }) => includes(ctx, node.affected, id))
    ? (power ?? 0)
    : (toughness ?? 0);
}

/** 120.4a, 120.10: the least damage beyond which any more is excess. */
export function enoughDamage(game: Game, id: ObjectId, deathtouch: boolean): number {
  const { types } = characteristicsOf(game, id);
  const lethal = Math.max(0, lethalTotal(game, id) - objectOf(game, id).damage);
  return Math.min(
    types.includes("Creature") ? Math.min(lethal, deathtouch ? 1 : lethal) : Infinity,
    types.includes("Planeswalker") ? counterCount(game, id, "loyalty") : Infinity,
    types.includes("Battle") ? counterCount(game, id, "defense") : Infinity,
  );
}

export function totalsBy(events: readonly Damage[], key: (event: Damage) => Id): [Id, number][] {
  if (events.length <= 1) return events.map((event) => [key(event), event.amount]);
  const totals = new Map<Id, number>();
  for (const event of events) totals.set(key(event), exact((totals.get(key(event)) ?? 0) + event.amount));
  return [...totals];
}

/** The rule by which this damage gives counters in place of its usual result. */
function counterRule(game: Game, event: Damage): RuleNumber | undefined {
  if (!isPlayer(event.to) && !hasType(game, event.to, "Creature")) return undefined;
  return firstResult(game.rules.hooks.damageAsCounters, (hook) => hook(game, event));
}

/** 120.3b, 120.3d, 120.3g. What one player gives one recipient is one event. */
function countersGiven(game: Game, events: readonly Damage[]): GameEvent[] {
  let given: Map<string, GameEvent<"putCounters">> | undefined;
  for (const event of events) {
    const { source, to } = event;
    const extra = game.rules.hooks.extraDamageCounters.reduce((sum, hook) => sum + hook(game, event), 0);
    const amount = extra + (counterRule(game, event) ? event.amount : 0);
    if (amount === 0) continue;
    const player = controllerOf(game, source);
    const key = `${to} ${player}`;
    const counter = isPlayer(to) ? "poison" : "-1/-1";
    given ??= new Map();
    const total = amount + (given.get(key)?.amount ?? 0);
    given.set(key, { kind: "putCounters", on: to, counter, amount: total, player, cause: null });
  }
  return given ? [...given.values()] : [];
}

const COUNTED_DOWN = [
  ["Planeswalker", "loyalty", "120.3c"],
  ["Battle", "defense", "120.3h"],
] as const;

function countersLost(game: Game, events: readonly Damage[]): GameEvent[] {
  const toCounted = events.filter(({ to }) => hasType(game, to, "Planeswalker") || hasType(game, to, "Battle"));
  return flatMap(
    totalsBy(toCounted, (event) => event.to),
    ([from, amount]) =>
      COUNTED_DOWN.filter(([type]) => hasType(game, from, type)).map(
        ([, counter, rule]): GameEvent => ({
          kind: "removeCounters",
          from,
          counter,
          amount,
          because: { reason: "of the damage", rule },
        }),
      ),
  );
}

/** 120.10. Ask before the damage is dealt. */
function excessOf(game: Game, events: readonly Damage[]): GameEvent<"excessDamage">[] {
  const toPermanents = events.filter((event) => !isPlayer(event.to));
  return flatMap(
    totalsBy(toPermanents, (event) => event.to),
    ([to, total]) => {
      const own = toPermanents.filter((event) => event.to === to);
      const sources = own.map((event) => event.source);
      const deathtouch = sources.some((source) => hasKeyword(game, source, "deathtouch"));
      const amount = total - enoughDamage(game, to, deathtouch);
      return amount > 0 ? [{ kind: "excessDamage", to, amount, combat: own.some((each) => each.combat), sources }] : [];
    },
  );
}

function explain(game: Game, event: Damage): void {
  const { source, to, amount, combat } = event;
  const rule = counterRule(game, event);
  const form = rule ? `, in the form of ${isPlayer(to) ? "poison" : "-1/-1"} counters` : "";
  game.log?.say(
    `${nameOf(game, source)} deals ${amount} ${combat ? "combat " : ""}damage to ${nameOf(game, to)}${form}.`,
    combat ? "510.2" : "120.2b",
    rule,
    rule && (isPlayer(to) ? "120.3b" : "120.3d"),
  );
  if (hasType(game, to, "Creature") && hasKeyword(game, source, "deathtouch")) {
    game.log?.say(`${nameOf(game, source)} has deathtouch, so that damage is enough to destroy.`, "702.2b");
  }
}

/** 120.4c. All the results are worked out before any of them happens. */
function deal(game: Game, events: readonly Damage[]): void {
  if (game.log) for (const event of events) explain(game, event);
  const usual = events.filter((event) => !counterRule(game, event));
  const toPlayers = usual.filter((event) => isPlayer(event.to));
  const gains = flat(
    replacedTogether(
      game,
      flatMap(game.rules.hooks.lifeFromDamage, (hook) => hook(game, events)),
    ),
  );
  const offsetFor = (player: Id): number =>
    gains.reduce(
      (sum, gain) => sum + (gain.kind === "gainLife" && !areOpponents(game, player, gain.player) ? gain.amount : 0),
      0,
    );
  const results = [
    ...totalsBy(toPlayers, (event) => event.to).map(
      ([player, amount]): GameEvent => ({ kind: "loseLife", player, amount, how: "damage", offset: offsetFor(player) }),
    ),
    ...countersGiven(game, events),
    ...countersLost(game, events),
    ...excessOf(game, events),
  ];
  const marks = events
    .filter((event) => hasType(game, event.to, "Creature"))
    .map((event) => ({
      to: event.to,
      amount: usual.includes(event) ? event.amount : 0,
      deadly: hasKeyword(game, event.source, "deathtouch"),
    }));
  for (const { to, amount, deadly } of marks) {
    const { damage, deathtouched } = objectOf(game, to);
    updateObject(game, to, { damage: exact(damage + amount), deathtouched: deathtouched || deadly });
  }
  commit(game, [...flat(replacedTogether(game, results)), ...gains]);
}

export const damageEvents = {
  events: {
    damage: {
      subject: (event) => event.to,
      // 120.8
      occurs: (game, event) => event.amount > 0 && canBeDealtDamage(game, event.to),
      would: (game, event) => `be dealt ${event.amount} damage by ${nameOf(game, event.source)}`,
      commit: deal,
    },
    excessDamage: { subject: (event) => event.to, commit: () => undefined, would: null },
  },
} satisfies Mechanic;
