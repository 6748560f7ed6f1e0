/** The counters that an object arrives with (122.6), and the effects that change their number (616.1). */

import { kindsIn } from "../../ir/node.ts";
import { characteristicsOf, controllerOf, hasType } from "../characteristics/view.ts";
import { nameOf } from "../characteristics/words/names.ts";
import { askOption } from "../decisions/ask.ts";
import type { Game } from "../game.ts";
import { flatMap } from "../lists.ts";
import { NO_COUNTERS } from "../state/object.ts";
import { objectOf } from "../state/read.ts";
import type { Applicable } from "./applicable.ts";
import { applicableReplacements, applyReplacement } from "./applicable.ts";
import type { GameEvent } from "./event.ts";
import { type Move, withCounters } from "./move.ts";
import { canHappen } from "./prohibitions.ts";

type Put = GameEvent<"putCounters">;

/** 306.5b, 310.4b */
export function countersOnArrival(game: Game, event: Move): Record<string, number> {
  const counters = { ...event.counters };
  const { types, loyalty, defense } = characteristicsOf(game, event.arriving);
  if (event.to === "battlefield") {
    if (types.includes("Planeswalker")) counters.loyalty = (counters.loyalty ?? 0) + (loyalty ?? 0);
    if (types.includes("Battle")) counters.defense = (counters.defense ?? 0) + (defense ?? 0);
  }
  return counters;
}

/** 122.6a: the putting of counters that a move holds, for each kind of counter and each player who puts some. */
export function putsIn(game: Game, event: Move, counters?: Readonly<Record<string, number>>): Put[] {
  const bringsOwn =
    event.to === "battlefield" &&
    (hasType(game, event.arriving, "Planeswalker") || hasType(game, event.arriving, "Battle"));
  if (event.counters === NO_COUNTERS && !bringsOwn) return [];
  const player = objectOf(game, event.arriving).defaultController;
  const cause = event.cause ?? event.arriving;
  return flatMap(Object.entries(counters ?? countersOnArrival(game, event)), ([counter, total]) => {
    const others = (event.putByOthers ?? []).filter((share) => share.counter === counter);
    const amount = others.reduce((left, share) => left - share.amount, total);
    return [{ player, counter, amount }, ...others].map(
      (share): Put => ({ kind: "putCounters", on: event.arriving, ...share, cause }),
    );
  });
}

function changesCounters(game: Game, { effect }: Applicable): boolean {
  const kinds = kindsIn(effect.node.with);
  return Object.entries(game.rules.replacements).some(([kind, handler]) => handler.changesCounters && kinds.has(kind));
}

function changersOf(game: Game, put: Put, applied: readonly string[]): Applicable[] {
  if (!canHappen(game, put)) return [];
  return applicableReplacements(game, put, applied).filter((each) => changesCounters(game, each));
}

/**
 * The effects, such as a doubling, that could change the counters given so far ahead of one of `others` that gives more or
 * fewer. Where there is no such other, the order can't matter, and they wait until the counters are put.
 */
export function earlyCounterChanges(
  game: Game,
  event: Move,
  applied: readonly string[],
  others: readonly Applicable[],
): Applicable[] {
  const all = flatMap(putsIn(game, event), (put) => changersOf(game, put, applied));
  if (all.length === 0 || !others.some((each) => changesCounters(game, each))) return [];
  return [...new Map(all.map((each) => [each.effect.key, each])).values()];
}

/** The move once an effect has been applied to all of these counters that it fits. */
function withCountersChanged(game: Game, event: Move, key: string, puts: readonly Put[]): Move {
  let move: Move = { ...event, countersChangedBy: [...(event.countersChangedBy ?? []), key] };
  for (const put of puts) {
    const changer = changersOf(game, put, []).find(({ effect }) => effect.key === key);
    const [result] = changer ? applyReplacement(game, put, changer) : [];
    if (result?.kind !== "putCounters") continue;
    const putByOthers = move.putByOthers?.map((share) =>
      share.player === put.player && share.counter === put.counter ? { ...share, amount: result.amount } : share,
    );
    move = { ...withCounters(move, put.counter, result.amount - put.amount), putByOthers };
  }
  return move;
}

/**
 * Printed loyalty and defense come by a replacement effect (306.5b, 310.4b), which may be ordered too. That matters once
 * another effect has given such counters, since a doubling or halving may then take those alone. `only` names the one
 * effect that is about to apply.
 */
export function withChangesBeforePrinted(game: Game, event: Move, only?: string): Move {
  if (event.counters === NO_COUNTERS || event.hasPrintedCounters) return event;
  const all = countersOnArrival(game, event);
  const given = putsIn(game, event, event.counters);
  const shared = given.filter(({ counter, amount }) => amount > 0 && all[counter] !== event.counters[counter]);
  const changers = flatMap(shared, (put) => changersOf(game, put, event.countersChangedBy ?? []))
    .map(({ effect, ctx }) => ({ label: `after ${nameOf(game, ctx.source)}`, key: effect.key }))
    .filter(({ key }) => key === (only ?? key));
  if (changers.length === 0) return event;
  const { key } = askOption<{ label: string; key?: string }>(game, {
    purpose: "word",
    player: controllerOf(game, event.arriving),
    about: () => `when ${nameOf(game, event.arriving)} gets its printed ${shared[0]?.counter}`,
    options: [{ label: "now" }, ...changers],
    rule: "616.1",
  });
  if (key === undefined) return { ...event, hasPrintedCounters: true };
  return withChangesBeforePrinted(game, withCountersChanged(game, event, key, given), only);
}

/** The move once one of its `earlyCounterChanges` has been applied. */
export function withEarlyChange(game: Game, event: Move, key: string): Move {
  const move = withChangesBeforePrinted(game, event, key);
  if (move.countersChangedBy?.includes(key)) return move;
  return { ...withCountersChanged(game, move, key, putsIn(game, move)), hasPrintedCounters: true };
}
