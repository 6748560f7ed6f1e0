/** Instructions that are followed once for each of several things, or a number of times. */

import type { Effect } from "../../ir/effect.ts";
import { kindsIn, walk } from "../../ir/node.ts";
import type { Selector } from "../../ir/selector.ts";
import { quantity } from "../characteristics/evaluate/amount.ts";
import { recalls } from "../characteristics/evaluate/patterns.ts";
import { named, selectPlayers } from "../characteristics/evaluate/select.ts";
import { controllerOf } from "../characteristics/view.ts";
import { nameOf } from "../characteristics/words/names.ts";
import { type Context, copyContext, NOT_DONE, type Outcome, outcomeOf, remember } from "../context.ts";
import { askOrder } from "../decisions/ask.ts";
import { LimitReached } from "../illegal.ts";
import { flat, flatMap } from "../lists.ts";
import type { Id } from "../state/ids.ts";
import { apnapOrder } from "../state/players.ts";
import { begin, combined, execute } from "./execute.ts";
import { atOnce, type Finished, type Progress } from "./stages.ts";

type Memory = Context["memory"];

/** The names under which an instruction keeps things, as they are before it has kept anything. */
function blankNames(effect: Effect): Memory {
  const names: Record<string, Outcome> = {};
  walk(effect, (node) => {
    const keeps = "kind" in node && (node.kind === "bind" || node.kind === "remember");
    if (keeps && "name" in node && typeof node.name === "string") names[node.name] = NOT_DONE;
  });
  return names;
}

/** Afterwards, "those creatures" are the ones of every round. */
function gathered(ctx: Context, names: Memory, rounds: readonly Finished[]): Outcome {
  for (const name of Object.keys(names))
    remember(ctx, name, combined(rounds.map(({ memory }) => memory?.[name] ?? NOT_DONE)));
  return combined(rounds.map(({ outcome }) => outcome));
}

/** Follows an instruction to its end once for each round, with the names of that round. */
export function inRounds(ctx: Context, effect: Effect, rounds: readonly Memory[]): Outcome {
  const names = blankNames(effect);
  const finished = rounds.map((memory): Finished => {
    ctx.memory = { ...ctx.memory, ...memory, ...names };
    return { outcome: execute(ctx, effect), memory: ctx.memory };
  });
  return gathered(ctx, names, finished);
}

/** Follows an instruction afresh for as long as `isWanted`, which is told how many rounds there have been. */
export function whileWanted(ctx: Context, effect: Effect, isWanted: (round: number) => boolean): Outcome {
  const names = blankNames(effect);
  const finished: Finished[] = [];
  const before = ctx.memory;
  while (!ctx.game.state.over && isWanted(finished.length)) {
    ctx.memory = {
      ...ctx.memory,
      ...names,
      picked: before.picked ?? NOT_DONE,
      "chosen cards": before["chosen cards"] ?? NOT_DONE,
    };
    finished.push({ outcome: execute(ctx, effect), memory: ctx.memory });
  }
  return gathered(ctx, names, finished);
}

/** Follows an instruction once for each round, with all the choices first and then all the events at once. */
export function together(ctx: Context, effect: Effect, rounds: readonly Memory[]): Progress {
  const names = blankNames(effect);
  const parts = rounds.map((memory) => ({
    actor: ctx.actor,
    memory: { ...memory, ...names },
    begin: () => begin(ctx, effect),
  }));
  return atOnce(ctx, parts, (finished) => gathered(ctx, names, finished));
}

/** In "for each …, choose target creature, then return it", the first words only say which member is meant. */
function withoutNaming(effect: Effect, member: string): Effect {
  const [first, rest, more] = effect.kind === "sequence" ? effect.effects : [];
  const namesMember = first?.kind === "select" && first.of.kind === "recall" && first.of.name === member;
  return namesMember && rest && !more ? rest : effect;
}

/** Who makes an instruction's first choice, if it says and that takes no choice to tell. */
function decidersOf(effect: Effect): Selector | undefined {
  if (effect.kind === "remember") return decidersOf(effect.effect);
  const players = effect.kind === "by" ? effect.players : effect.kind === "unless" ? effect.payer : undefined;
  return players && !kindsIn(players).has("choose") ? players : undefined;
}

export function isOneAtATime({ game }: Context, effect: Effect): boolean {
  const kinds = kindsIn(effect);
  return (
    kinds.has("topOfLibrary") ||
    Object.entries(game.rules.effects).some(([kind, verb]) => verb.oneAtATime && kinds.has(kind))
  );
}

/** 608.2f: the order in which the spell's controller has it go through one player and what they control. */
function chosenOrder({ game, controller: player, source }: Context, ids: readonly Id[]): readonly Id[] {
  if (ids.length < 2) return ids;
  const about = (): string => `the order in which ${nameOf(game, source)} deals with each`;
  return askOrder(game, {
    player,
    about,
    candidates: ids,

    rule: "608.2f",
  });
}

/** 608.2f: it happens to all at once, with the choices made in APNAP order. What can't is done for each in that order. */
export function forEach(ctx: Context, { of, name, effect }: Effect<"forEach">): Progress {
  const { game } = ctx;
  const members = named(ctx, of);
  const memoryFor = (id: Id): Memory => ({ [name]: outcomeOf([id]) });
  const action = withoutNaming(effect, name);
  const says = decidersOf(action);
  const deciders = members.map(
    (id) => says && selectPlayers(copyContext(ctx, { memory: { ...ctx.memory, ...memoryFor(id) } }), says)[0],
  );
  const isOneActionEach = !kindsIn(action).has("sequence") && new Set(deciders).size === members.length;
  const isInTurn = !isOneActionEach && isOneAtATime(ctx, effect);
  const order = apnapOrder(game);
  const places = members.map((id, at) =>
    order.indexOf(deciders[at] ?? (isInTurn ? controllerOf(game, id) : ctx.actor)),
  );
  const groups = [...new Set(places)].sort().map((place) => members.filter((_id, at) => places[at] === place));
  if (!isInTurn) return together(ctx, effect, flat(groups).map(memoryFor));
  // Where a member only says who is to act, or is only counted, one player's members are all alike.
  const ordered = !says && recalls(effect, name) ? flatMap(groups, (ids) => chosenOrder(ctx, ids)) : flat(groups);
  return inRounds(ctx, effect, ordered.map(memoryFor));
}

export function repeat(ctx: Context, node: Effect<"repeat">): Progress {
  const { effect } = node;
  const times = quantity(ctx, node.times);
  if (times > ctx.game.eventLimit)
    throw new LimitReached(`Repeating ${times} times would pass the limit of ${ctx.game.eventLimit} events.`);
  const rounds = Array.from({ length: times }, () => ({}));
  if (!node.atOnce || isOneAtATime(ctx, effect)) return inRounds(ctx, effect, rounds);
  // 101.4: each player makes all their choices before the next makes any.
  if (effect.kind === "by" && times > 1)
    return begin(ctx, { ...effect, effect: { ...node, times, effect: effect.effect } });
  return together(ctx, effect, rounds);
}
