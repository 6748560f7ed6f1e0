import { eventsAlongside } from "../../../engine/characteristics/evaluate/alongside.ts";
import { quantity } from "../../../engine/characteristics/evaluate/amount.ts";
import { follow, inspect, named, select } from "../../../engine/characteristics/evaluate/select.ts";
import { counted, nameOf } from "../../../engine/characteristics/words/names.ts";
import { choiceText } from "../../../engine/characteristics/words/nouns.ts";
import { type Context, copyContext, type Outcome, outcomeOf, recall } from "../../../engine/context.ts";
import { askDivision, askNumber, askOne, askWord } from "../../../engine/decisions/ask.ts";
import { available, selectFor } from "../../../engine/decisions/choose.ts";
import type { Proposal } from "../../../engine/effects/execute.ts";
import type { GameEvent } from "../../../engine/events/event.ts";
import { causeOf } from "../../../engine/events/move.ts";
import { canHappen, prohibition } from "../../../engine/events/prohibitions.ts";
import { replaced } from "../../../engine/events/replace.ts";
import type { Game } from "../../../engine/game.ts";
import { flatMap } from "../../../engine/lists.ts";
import type { Handlers } from "../../../engine/rulebook.ts";
import type { Id } from "../../../engine/state/ids.ts";
import { counterCount, countersOn } from "../../../engine/state/read.ts";
import type { Effect } from "../../../ir/effect.ts";
import type { Selector } from "../../../ir/selector.ts";
import { isChoice, unbound } from "../../../ir/selector.ts";
import { asAction } from "../keyword-action/rules.ts";
import type { SomeCounters } from "./ir.ts";
import { kindMeant } from "./kinds.ts";

type Removal = GameEvent<"removeCounters">;

export function putEvent(ctx: Context, on: Id, counter: string, amount: number): GameEvent<"putCounters"> {
  return {
    kind: "putCounters",
    on,
    counter: kindMeant(ctx, counter) ?? counter,
    amount,
    player: ctx.actor,
    cause: causeOf(ctx),
  };
}

/** All that could be removed from these. */
function removable(ctx: Context, ids: readonly Id[], counter: string | undefined): Removal[] {
  const leaving = eventsAlongside(ctx, "removeCounters");
  const promised = (from: Id, kind: string): number =>
    totalOf(leaving.filter((event) => event.from === from && event.counter === kind));
  return flatMap(ids, (from) =>
    Object.entries(countersOn(ctx.game, from)).map(
      ([kind, amount]): Removal => ({
        kind: "removeCounters",
        from,
        counter: kind,
        amount: amount - promised(from, kind),
        remover: ctx.actor,
      }),
    ),
  ).filter(
    (event) => (counter === undefined || event.counter === kindMeant(ctx, counter)) && canHappen(ctx.game, event),
  );
}

const totalOf = (events: readonly { readonly amount: number }[]): number =>
  events.reduce((sum, event) => sum + event.amount, 0);

function chooseNumber(ctx: Context, min: number, max: number, verb: string): number {
  const about = (): string => `how many counters to ${verb} for ${nameOf(ctx.game, ctx.source)}`;
  return askNumber(ctx.game, { purpose: "number", player: ctx.actor, about, min: Math.min(min, max), max });
}

/** The counters that the actor takes from these, as many as there are if there are too few (609.3). */
function pick(ctx: Context, ids: readonly Id[], some: SomeCounters): Removal[] {
  const { game, actor } = ctx;
  let left = removable(ctx, ids, some.counter);
  const most = Math.min(totalOf(left), some.amount === "all" ? Infinity : quantity(ctx, some.amount));
  let wanted = some.least === undefined ? most : chooseNumber(ctx, some.least, most, "remove");
  const picked = new Map<string, Removal>();
  while (wanted > 0) {
    const isForced = left.length === 1 || wanted === totalOf(left);
    const holders = [...new Set(left.map((event) => event.from))];
    const from =
      isForced || holders.length === 1
        ? holders[0]
        : askOne(game, actor, () => "what to remove a counter from", holders);
    const kinds = left.filter((event) => event.from === from).map((event) => event.counter);
    const counter =
      isForced || kinds.length === 1 ? kinds[0] : askWord(game, actor, () => "which kind of counter to remove", kinds);
    const lot = left.find((event) => event.from === from && event.counter === counter);
    if (!lot) break;
    const amount = isForced ? Math.min(wanted, lot.amount) : 1;
    const key = `${from} ${counter}`;
    picked.set(key, { ...lot, amount: amount + (picked.get(key)?.amount ?? 0) });
    left = left
      .map((event) => (event === lot ? { ...lot, amount: lot.amount - amount } : event))
      .filter((event) => event.amount > 0);
    wanted -= amount;
  }
  return [...picked.values()];
}

function leastOf(ctx: Context, some: SomeCounters): number {
  return some.least ?? (some.amount === "all" ? 0 : quantity(ctx, some.amount));
}

function holdersOf(ctx: Context, from: Selector, some: SomeCounters): readonly Id[] {
  const usable = (id: Id): boolean =>
    !isChoice(from) || totalOf(removable(ctx, [id], some.counter)) >= leastOf(ctx, some);
  return selectFor(ctx, from, { usable, about: "what to remove counters from" });
}

function canRemove(ctx: Context, node: SomeCounters & { readonly from: Selector; readonly among?: true }): boolean {
  const enough = (ids: readonly Id[]): boolean => totalOf(removable(ctx, ids, node.counter)) >= leastOf(ctx, node);
  if (node.among && !isChoice(node.from)) return enough(select(copyContext(ctx), node.from));
  return available(ctx, node.from, (id) => enough([id]));
}

function lotText({ counter, amount }: SomeCounters): string {
  const noun = counter ? `${counter} counter` : "counter";
  return typeof amount === "number" ? counted(amount, noun) : `${noun}s`;
}

function distribute(ctx: Context, { among, counter, amount }: Effect<"distributeCounters">): Proposal {
  const chosen = unbound(among);
  if (chosen.kind === "target") {
    const shares = ctx.division[chosen.slot] ?? {};
    return { events: named(ctx, among).map((id) => putEvent(ctx, follow(ctx, id), counter, shares[id] ?? 0)) };
  }
  const ids = select(ctx, among);
  const total = quantity(ctx, amount);
  if (ids.length === 0 || total === 0) return { events: [] };
  const about = (): string => `how to distribute ${counted(total, `${counter} counter`)}`;
  const assumed = ids.map((_, index) => (index === 0 ? total : 0));
  const shares = askDivision(ctx.game, {
    player: ctx.actor,
    about,
    total,
    among: ids,
    atLeast: 0,
    assumed,
    rule: "608.2d",
  });
  return { events: ids.map((id, index) => putEvent(ctx, id, counter, shares[index] ?? 0)) };
}

function oneOfEachLacking(ctx: Context, from: Id, recipients: readonly Id[]): Removal[] {
  return removable(ctx, [from], undefined)
    .filter(({ counter }) => recipients.every((id) => counterCount(ctx.game, id, counter) === 0))
    .map((removal) => ({ ...removal, amount: 1 }));
}

/** The limit holds whatever replacement effects make of the number. */
function limitedTo(game: Game, total: number, puts: readonly GameEvent[]): Proposal {
  const settled = flatMap(puts, (put) => replaced(game, put)).map((event) =>
    event.kind === "putCounters"
      ? { ...event, amount: Math.min(event.amount, total - counterCount(game, event.on, event.counter)) }
      : event,
  );
  return { events: [], settled: settled.filter((event) => event.kind !== "putCounters" || event.amount > 0) };
}

/** 122.5. The actor divides them among several recipients. */
function move(ctx: Context, node: Effect<"moveCounters">): Proposal {
  const { game, actor: player } = ctx;
  const sources = holdersOf(ctx, node.from, node);
  const recipients = select(ctx, node.to);
  const moves = flatMap(sources, (from) => {
    const others = recipients.filter((id) => id !== from);
    const taken =
      others.length === 0 ? [] : node.ofLackingKinds ? oneOfEachLacking(ctx, from, others) : pick(ctx, [from], node);
    return flatMap(taken, (removal) => {
      const { counter, amount: total } = removal;
      const among = others.filter((id) => canHappen(game, putEvent(ctx, id, counter, total)));
      if (among.length === 0) return [];
      const about = (): string => `where ${counted(total, `${counter} counter`)} go`;
      const assumed = among.map((_, index) => (index === 0 ? total : 0));
      const shares =
        among.length === 1 ? assumed : askDivision(game, { player, about, total, among, atLeast: 0, assumed });
      return [{ removal, arrivals: among.map((id, index) => putEvent(ctx, id, counter, shares[index] ?? 0)) }];
    });
  });
  if (moves.length === 0) game.log?.didNot(`${nameOf(game, ctx.source)} moves no counter.`, "122.5");
  const removals = moves.map(({ removal }) => removal);
  const outcome = (): Outcome => ({ ...outcomeOf(recipients, totalOf(removals)), done: moves.length > 0 });
  return { events: [...removals, ...flatMap(moves, ({ arrivals }) => arrivals)], outcome };
}

type Verb =
  "putThoseKinds" | "putCounters" | "distributeCounters" | "removeCounters" | "moveCounters" | "matchCounters";

export const counterVerbs: Pick<Handlers["effects"], Verb> = {
  putCounters: asAction<"putCounters">((node) => node.action, {
    causes: "putCounters",
    run: (ctx, { on, counter, amount, least, asCost, upToTotal, action }) => {
      const usable = (id: Id): boolean => !isChoice(on) || !prohibition(ctx.game, putEvent(ctx, id, counter, 1));
      const ids = selectFor(ctx, on, { usable, about: `what gets ${counter} counters` });
      const most = quantity(ctx, amount);
      const size = least === undefined || ids.length === 0 ? most : chooseNumber(ctx, least, most, "put");
      // A player who "gets" counters has them put on by the controller of the spell or ability.
      const by = { ...(on.kind === "actor" ? { player: ctx.controller } : {}), ...(asCost ? { cause: null } : {}) };
      const events = ids.map((id) => ({ ...putEvent(ctx, id, counter, size), ...by }));
      // 701.68c: the creature that was chosen is blighted, whatever becomes of the counters.
      if (action === "blight")
        return {
          events,
          outcome: (happened) => outcomeOf(ids, totalOf(happened.filter((event) => event.kind === "putCounters"))),
        };
      return upToTotal === undefined ? { events } : limitedTo(ctx.game, upToTotal, events);
    },
    possible: (ctx, { on, counter }) =>
      available(ctx, on, (id) => !prohibition(ctx.game, putEvent(ctx, id, counter, 1))),
    phrase: (ctx, node) => `put ${lotText(node)} on ${choiceText(ctx, node.on)}`,
  }),
  putThoseKinds: {
    run: (ctx, { on, kinds }) => {
      const words = typeof kinds === "object" && kinds.kind === "recalled" ? recall(ctx, kinds.name).words : [];
      return {
        events: flatMap(select(ctx, on), (id) => [...new Set(words)].map((kind) => putEvent(ctx, id, kind, 1))),
      };
    },
    phrase: () => "put one counter of each of those kinds",
  },
  distributeCounters: { run: distribute, phrase: (_ctx, node) => `distribute ${lotText(node)}` },
  removeCounters: {
    run: (ctx, node) => {
      const events = node.among
        ? pick(ctx, select(ctx, node.from), node)
        : flatMap(holdersOf(ctx, node.from, node), (id) => pick(ctx, [id], node));
      return { events };
    },
    possible: canRemove,
    phrase: (_ctx, node) => `${node.counter === "energy" ? "pay" : "remove"} ${lotText(node)}`,
  },
  moveCounters: { run: move, possible: canRemove, phrase: (_ctx, node) => `move ${lotText(node)}` },
  matchCounters: {
    run: (ctx, { on, of, counter, oneOfEach }) => ({
      events: flatMap(select(ctx, on), (id) =>
        flatMap(of ? inspect(ctx, of) : [id], (model) => Object.entries(countersOn(ctx.game, model)))
          .filter(([kind]) => counter === undefined || kind === counter)
          .map(([kind, amount]) => putEvent(ctx, id, kind, oneOfEach ? 1 : amount)),
      ),
    }),
    phrase: (ctx, node) => (node.of ? `put the same counters on ${choiceText(ctx, node.on)}` : "double the counters"),
  },
};
