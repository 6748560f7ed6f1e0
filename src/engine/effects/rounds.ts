/** Instructions that are followed once for each of several things, or a number of times. */
import type { Effect } from "../../ir/effect.ts";
import { kindsIn, walk } from "../../ir/node.ts";
import type { Selector } from "../../ir/selector.ts";
import { type Context, copyContext, NOT_DONE, type Outcome, outcomeOf, remember } from "../context.ts";
import { named, selectPlayers } from "../evaluate/select.ts";
import type { Id, PlayerId } from "../state/ids.ts";
import { apnapOrder } from "../state/players.ts";
import { controllerOf } from "../view/view.ts";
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

/** Who makes an instruction's first choice, if it says and that takes no choice to tell. */
function decidersOf(effect: Effect): Selector | undefined {
  if (effect.kind === "remember") return decidersOf(effect.effect);
  const players = effect.kind === "by" ? effect.players : effect.kind === "unless" ? effect.payer : undefined;
  return players && !kindsIn(players).has("choose") ? players : undefined;
}

function isOneAtATime({ game }: Context, effect: Effect): boolean {
  const kinds = kindsIn(effect);
  return (
    kinds.has("topOfLibrary") ||
    Object.entries(game.rules.effects).some(([kind, verb]) => verb.oneAtATime && kinds.has(kind))
  );
}

/** 608.2f: it happens to all at once, with the choices made in APNAP order. What can't is done for each in that order. */
export function forEach(ctx: Context, { of, name, effect }: Effect<"forEach">): Progress {
  const { game } = ctx;
  const deciders = decidersOf(effect);
  const deciderFor = (memory: Memory): PlayerId | undefined =>
    deciders && selectPlayers(copyContext(ctx, { memory: { ...ctx.memory, ...memory } }), deciders)[0];
  const members = named(ctx, of).map((id) => {
    const memory = { [name]: outcomeOf([id]) };
    return { id, memory, decider: deciderFor(memory) };
  });
  const order = apnapOrder(game);
  const inOrderOf = (fallback: (id: Id) => PlayerId): Memory[] =>
    members
      .map(({ id, memory, decider }) => ({ memory, place: order.indexOf(decider ?? fallback(id)) }))
      .sort((a, b) => a.place - b.place)
      .map(({ memory }) => memory);
  const isOneActionEach =
    !kindsIn(effect).has("sequence") && new Set(members.map(({ decider }) => decider)).size === members.length;
  if (!isOneActionEach && isOneAtATime(ctx, effect))
    return inRounds(
      ctx,
      effect,
      inOrderOf((id) => controllerOf(game, id)),
    );
  const names = blankNames(effect);
  const parts = inOrderOf(() => ctx.actor).map((memory) => ({
    actor: ctx.actor,
    memory: { ...memory, ...names },
    begin: () => begin(ctx, effect),
  }));
  return atOnce(ctx, parts, (finished) => gathered(ctx, names, finished));
}
