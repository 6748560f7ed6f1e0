import { abilitiesOf } from "../../../engine/characteristics/abilities.ts";
import { amountOf, quantity } from "../../../engine/characteristics/evaluate/amount.ts";
import { fits } from "../../../engine/characteristics/evaluate/fits.ts";
import { fit } from "../../../engine/characteristics/evaluate/patterns.ts";
import { inForce } from "../../../engine/characteristics/view.ts";
import { doing, NO_WORDS } from "../../../engine/characteristics/words/events.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { withArticle } from "../../../engine/characteristics/words/nouns.ts";
import { fact } from "../../../engine/characteristics/words/wording.ts";
import { contextOf } from "../../../engine/context.ts";
import type { GameEvent } from "../../../engine/events/event.ts";
import type { Batch } from "../../../engine/events/perform.ts";
import type { Game } from "../../../engine/game.ts";
import { onlyWhen } from "../../../engine/hook-conditions.ts";
import { flatMap } from "../../../engine/lists.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { NO_COUNTERS } from "../../../engine/state/object.ts";
import { counterCount, countersOn, objectOf } from "../../../engine/state/read.ts";
import type { Triggered } from "../../../engine/state/state.ts";
import { updateObject } from "../../../engine/state/write.ts";
import type { Pattern } from "../../../ir/pattern.ts";
import type { Static } from "../../../ir/static.ts";
import { THAT_KIND } from "./ir.ts";
import { counterKinds, kindMeant } from "./kinds.ts";
import "./ir.ts";
import { counterVerbs } from "./verbs.ts";

function perCounterPatterns(pattern: Pattern): Pattern[] {
  if (pattern.kind === "anyOf") return flatMap(pattern.of, perCounterPatterns);
  if (pattern.kind === "while") return perCounterPatterns(pattern.of);
  return (pattern.kind === "countersPut" || pattern.kind === "countersRemoved") && pattern.singly ? [pattern] : [];
}

/** "Whenever a counter is put on" triggers for each counter (603.2c). */
function timesTriggered(
  game: Game,
  { ability, frame }: Triggered,
  [event]: readonly GameEvent[],
  times: number,
): number {
  if (event?.kind !== "putCounters" && event?.kind !== "removeCounters") return times;
  const isSingly = perCounterPatterns(ability.event).some((pattern) =>
    fit(contextOf(game, frame, true), pattern, event),
  );
  return isSingly ? times * event.amount : times;
}

/** The ability must be there in the zone that is left. The counters are not put on again, so nothing changes their number. */
function carryCountersOver(game: Game, batch: Batch | null): void {
  for (const event of batch?.events ?? []) {
    if (event.kind !== "move" || event.from === null) continue;
    const { counters: had } = objectOf(game, event.object);
    if (had === NO_COUNTERS || Object.keys(had).length === 0) continue;
    const keeps = (node: Static): boolean => node.kind === "keepsCounters" && !node.exceptTo.includes(event.to);
    if (!abilitiesOf(game, event.object).static.some(({ effects }) => effects.some(keeps))) continue;
    const all = Object.entries(had).map(([kind, count]) => [kind, count + counterCount(game, event.arriving, kind)]);
    updateObject(game, event.arriving, {
      counters: { ...countersOn(game, event.arriving), ...Object.fromEntries(all) },
    });
    game.log?.say(`${nameOf(game, event.arriving)} keeps its counters, as its ability says.`, "122.2", "101.1");
  }
}

/** 101.2: those that would take it past its limit are not put on it. */
function countersThatFit(game: Game, { on, counter }: GameEvent<"putCounters">, amount: number): number {
  const limits = inForce(game, "mostCounters").filter(({ ctx, node }) => ctx.source === on && node.counter === counter);
  if (limits.length === 0) return amount;
  const most = Math.min(...limits.map(({ node }) => node.most));
  const room = Math.max(0, most - counterCount(game, on, counter));
  if (room < amount) game.log?.say(`${nameOf(game, on)} can't have more than ${most} ${counter} counters.`, "101.2");
  return Math.min(amount, room);
}

function excessCounters(game: Game): GameEvent[] {
  return flatMap(inForce(game, "mostCounters"), ({ ctx: { source: from }, node: { counter, most } }): GameEvent[] => {
    const amount = counterCount(game, from, counter) - most;
    if (amount <= 0) return [];
    game.log?.say(`${nameOf(game, from)} can't have more than ${most} ${counter} counters.`, "704.5r");
    return [{ kind: "removeCounters", from, counter, amount }];
  });
}

export const counters = {
  effects: { ...counterVerbs, ...counterKinds },
  statics: { keepsCounters: { phrase: null }, mostCounters: { phrase: null } },
  filters: {
    hasThatKind: {
      reads: ["anything"],
      test: (ctx, { chosen }, id) =>
        amountOf(ctx, chosen) > 0 && counterCount(ctx.game, id, kindMeant(ctx, THAT_KIND) ?? "") > 0,
      words: () => ["has", "a counter of that kind"],
    },
  },
  patterns: {
    countersPut: {
      reads: ["counters", "life"],
      on: () => ["putCounters"],
      fit: (ctx, node, event) => {
        if (event.kind !== "putCounters" || (node.counter && node.counter !== event.counter)) return undefined;
        const { on: object, player, amount } = event;
        if (
          (node.byEffect && event.cause === null && !event.isReplaced) ||
          (node.player && !fits(ctx, node.player, player))
        )
          return undefined;
        if (node.cause && (event.cause === null || !fits(ctx, node.cause, event.cause))) return undefined;
        const now = counterCount(ctx.game, object, event.counter);
        if (node.nth && (now < node.nth || now - amount >= node.nth)) return undefined;
        return fits(ctx, node.on, object)
          ? { object, player, amount: node.singly ? 1 : amount, words: [event.counter] }
          : undefined;
      },
      words: (ctx, { on, counter, player, byEffect, cause, nth }) => {
        const what = counter ? withArticle(`${counter} counter`) : "a counter";
        if (byEffect || cause || nth) return NO_WORDS;
        return player
          ? doing(ctx, player, `put ${what} on`, `put ${what} on`, on)
          : doing(ctx, on, `get ${what}`, `got ${what}`);
      },
      qualifiers: (_ctx, node, event) =>
        event.kind === "putCounters"
          ? [
              { without: { ...node, counter: undefined }, fact: fact(`those are ${event.counter} counters`) },
              {
                without: { ...node, byEffect: undefined },
                fact: fact("those counters come from a cost or a rule, and not from an effect", "609.1", "614.16"),
              },
            ]
          : [],
    },
    countersRemoved: {
      reads: ["counters", "life"],
      on: () => ["removeCounters"],
      fit: (ctx, node, event) => {
        if (event.kind !== "removeCounters" || (node.counter && node.counter !== event.counter)) return undefined;
        if (node.player && (event.remover === undefined || !fits(ctx, node.player, event.remover))) return undefined;
        if (node.last && counterCount(ctx.game, event.from, event.counter) > 0) return undefined;
        return fits(ctx, node.from, event.from)
          ? { object: event.from, amount: node.singly ? 1 : event.amount }
          : undefined;
      },
      words: (ctx, { from, counter, player, last }) => {
        const noun = counter ? `${counter} counter` : "counter";
        const what = last ? `its last ${noun}` : withArticle(noun);
        return player ? NO_WORDS : doing(ctx, from, `lose ${what}`, `lost ${what}`);
      },
    },
  },
  replacements: {
    changeCounters: {
      changesCounters: true,
      apply: (ctx, node, event) => [
        event.kind === "putCounters" ? { ...event, amount: quantity(ctx, node.amount), isReplaced: true } : event,
      ],
    },
  },
  hooks: {
    timesTriggered,
    countersThatFit,
    stateBasedActions: onlyWhen({ effect: "mostCounters" }, excessCounters),
    afterChanges: onlyWhen({ events: ["move"] }, carryCountersOver),
  },
} satisfies Mechanic;
