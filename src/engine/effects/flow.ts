import type { Cost } from "../../ir/cost.ts";
import type { Effect } from "../../ir/effect.ts";
import { kindsIn } from "../../ir/node.ts";
import { holds } from "../characteristics/evaluate/amount.ts";
import { named, selectPlayers } from "../characteristics/evaluate/select.ts";
import { nameOf } from "../characteristics/words/names.ts";
import { asActor, type Context, DONE, NOT_DONE, type Outcome, remember } from "../context.ts";
import type { Decision } from "../decisions/ask.ts";
import { askYesNo } from "../decisions/ask.ts";
import { choicesAhead, choicesIn } from "../decisions/choose.ts";
import { flatMap, withFields } from "../lists.ts";
import { isPlayer, type PlayerId } from "../state/ids.ts";
import type { FlowKind } from "./execute.ts";
import { begin, combined } from "./execute.ts";
import { beginPayment } from "./payment.ts";
import { firstVerb, isPossible, isPossibleInFull, phraseOf } from "./possible.ts";
import { isOneAtATime } from "./rounds.ts";
import { after, andThen, atOnce, NO_EVENTS, type Progress } from "./stages.ts";

declare module "../context.ts" {
  interface Outcome {
    /** The players who carried it out, for "each player who does". */
    readonly doers?: readonly PlayerId[];
  }
}

type Actors = readonly PlayerId[];

/** The outcome, with a record of which players did it where several were to. */
function doneBy(ctx: Context, outcome: Outcome, actors: Actors): Outcome {
  if (!ctx.distributed) return outcome;
  const parts = actors.map((actor) => [actor, { ...(outcome.byPlayer?.[actor] ?? DONE), done: true }] as const);
  return { ...outcome, byPlayer: Object.fromEntries(parts) };
}

function merged(first: Outcome, second: Outcome): Outcome {
  const whole = combined([first, second]);
  return first.byPlayer || second.byPlayer ? { ...whole, byPlayer: { ...first.byPlayer, ...second.byPlayer } } : whole;
}

/** The agent is still asked a question whose only answer is no, so that an answer meant for it is not kept for another. */
function declineImpossible({ game }: Context, question: Pick<Decision<"yesNo">, "purpose" | "player" | "about">): void {
  game.agent.decide<"yesNo">(game, { kind: "yesNo", forced: true, ...question, assumed: false });
}

/** 608.2d: what is impossible can't be chosen. */
function chooses(ctx: Context, effect: Effect, canDo: typeof isPossible): boolean {
  const { game } = ctx;
  const question = {
    purpose: firstVerb(effect)?.kind === "pay" ? "pay" : "may",
    player: ctx.actor,
    about: () => `whether to ${phraseOf(ctx, effect)} for ${nameOf(game, ctx.source)}`,
    rule: "608.2d",
  } as const;
  if (!canDo(ctx, effect)) {
    declineImpossible(ctx, question);
    if (game.log) ctx.game.rules.procedures.explainImpossible(ctx, effect);
    return false;
  }
  const yes = askYesNo(game, { leadsTo: () => choicesAhead(ctx, effect), ...question });
  if (!yes) game.log?.didNot(`${nameOf(game, ctx.actor)} chooses not to ${phraseOf(ctx, effect)}.`, "608.2d");
  return yes;
}

/** 118.12a: whether the actor pays the cost of an "unless". */
function choosesToPay(ctx: Context, cost: Cost): boolean {
  const { game, actor: player } = ctx;
  const able = ctx.game.rules.procedures.canPay(ctx, cost);
  if (able && ctx.game.rules.procedures.agreesToPay(ctx, cost)) return true;
  if (!able)
    declineImpossible(ctx, {
      purpose: "pay",
      player,
      about: () => `whether to ${ctx.game.rules.procedures.costText(ctx, cost)}`,
    });
  game.log?.didNot(
    `${nameOf(game, player)} ${able ? "does not" : "can't"} ${ctx.game.rules.procedures.costText(ctx, cost)}.`,
    "118.12a",
  );
  return false;
}

function inSequence(ctx: Context, effects: readonly Effect[], actors: Actors, from = 0, sofar?: Outcome): Progress {
  const effect = effects[from];
  if (!effect) return sofar ?? DONE;
  return andThen(begin(ctx, effect, actors), (outcome) =>
    inSequence(ctx, effects, actors, from + 1, sofar ? merged(sofar, outcome) : outcome),
  );
}

function offer(ctx: Context, effect: Effect, actors: Actors, canDo: typeof isPossible): Progress {
  const willing = actors.filter((actor) => asActor(ctx, actor, () => chooses(ctx, effect, canDo)));
  return andThen(begin(ctx, effect, willing), (outcome) =>
    doneBy(ctx, { ...outcome, done: willing.length > 0 }, willing),
  );
}

/** 107.1c: "any number" includes zero, so to choose none is still to do it. */
function takesAnyNumber(effect: Effect): boolean {
  const choices = choicesIn(effect);
  return choices.length > 0 && choices.every(({ min, max }) => min === 0 && max === "any");
}

/** Follows an instruction that is done only by those who can do all of it. */
function beginInFull(ctx: Context, { effect, inFull }: Effect<"remember">, actors: Actors): Progress {
  if (effect.kind === "may") return offer(ctx, effect.effect, actors, isPossibleInFull);
  const able = actors.filter((actor) => asActor(ctx, actor, () => isPossibleInFull(ctx, effect)));
  const unable = actors.filter((actor) => !able.includes(actor));
  const isCost = inFull === "or not at all";
  for (const actor of unable) {
    ctx.game.log?.didNot(
      `${nameOf(ctx.game, actor)} can't ${asActor(ctx, actor, () => phraseOf(ctx, effect))} for ${nameOf(ctx.game, ctx.source)}, so ${isCost ? "that cost is not paid" : "it does not count as done"}.`,
      isCost ? "118.12" : "609.3",
    );
  }
  return andThen(begin(ctx, effect, isCost ? able : actors), (outcome) => {
    if (unable.length === 0) return takesAnyNumber(effect) ? doneBy(ctx, { ...outcome, done: true }, able) : outcome;
    const undone = unable.map((actor) => [actor, { ...(outcome.byPlayer?.[actor] ?? NOT_DONE), done: false }] as const);
    const byPlayer = ctx.distributed ? { ...outcome.byPlayer, ...Object.fromEntries(undone) } : undefined;
    return { ...outcome, done: outcome.done && able.length > 0, byPlayer };
  });
}

/** A player who has left the game does nothing, but a choice of theirs is still made (800.4g). */
function instructed(ctx: Context, { players, effect }: Effect<"by">): PlayerId[] {
  const present = selectPlayers(ctx, players);
  const isChoice = (effect.kind === "remember" ? effect.effect : effect).kind === "select";
  return present.length === 0 && isChoice && players.kind !== "each" ? named(ctx, players).filter(isPlayer) : present;
}

const FLOW: { [K in FlowKind]: (ctx: Context, node: Effect<K>, actors: Actors) => Progress } = {
  sequence: (ctx, node, actors) => inSequence(ctx, node.effects, actors),
  simultaneously: (ctx, node, actors) =>
    atOnce(
      ctx,
      node.effects.map((effect) => ({ actor: ctx.actor, begin: () => begin(ctx, effect, actors) })),
      (parts) => parts.map(({ outcome }) => outcome).reduce(merged, NOT_DONE),
    ),
  by: (ctx, node, actors) => {
    const outer = ctx.distributed;
    // Under several actors, "you" is told once for each of them.
    const players = flatMap(actors, (actor) => asActor(ctx, actor, () => instructed(ctx, node)));
    const { kind } = node.players.kind === "bind" ? node.players.of : node.players;
    ctx.distributed = players.length > 1 || kind === "each" || (outer && kind === "actor");
    return andThen(begin(ctx, node.effect, players), (outcome) => {
      ctx.distributed = outer;
      return outcome;
    });
  },
  may: (ctx, node, actors) => offer(ctx, node.effect, actors, isPossible),
  if: (ctx, node, actors) => {
    const { game } = ctx;
    const met = actors.filter((actor) => asActor(ctx, actor, () => holds(ctx, node.condition)));
    const unmet = actors.filter((actor) => !met.includes(actor));
    if (game.log && !kindsIn(node.condition).has("did"))
      ctx.game.rules.procedures.explainCondition(ctx, node, met, unmet);
    const { otherwise } = node;
    const progress = begin(ctx, node.ifSo, met);
    if (!otherwise) return progress;
    return andThen(progress, (first) => andThen(begin(ctx, otherwise, unmet), (second) => merged(first, second)));
  },
  // 118.12a, 608.2e: the payments are one action, and what comes of not paying is the next.
  unless: (ctx, node, actors) => {
    const unpaid: PlayerId[] = [];
    const ask = (actor: PlayerId): Progress => {
      const payer = selectPlayers(ctx, node.payer).find((each) =>
        asActor(ctx, each, () => choosesToPay(ctx, node.cost)),
      );
      if (payer !== undefined)
        return atOnce(ctx, [{ actor: payer, begin: () => beginPayment(ctx, node.cost) }], () => DONE);
      unpaid.push(actor);
      return NOT_DONE;
    };
    const offers = actors.map((actor) => ({ actor, begin: () => ask(actor) }));
    const follow = (): Progress => begin(ctx, node.effect, unpaid);
    // Making mana may use up permanents, so all of it is paid before any is chosen for what comes of not paying.
    // Draws come after the events of their stage (121.7), so they are waited for too.
    const waits =
      ctx.alongside !== null &&
      node.cost.every((part) => part.kind === "mana" || (part.kind === "action" && isOneAtATime(ctx, part.effect)));
    return atOnce(ctx, offers, waits ? () => after(NO_EVENTS, follow) : follow);
  },
  remember: (ctx, node, actors) =>
    andThen(node.inFull ? beginInFull(ctx, node, actors) : begin(ctx, node.effect, actors), (outcome) => {
      const doers = actors.filter((actor) => (ctx.distributed ? outcome.byPlayer?.[actor]?.done : outcome.done));
      remember(ctx, node.name, withFields(outcome, { doers }));
      return outcome;
    }),
};

export function beginFlow<K extends FlowKind>(ctx: Context, effect: Effect<K>, actors: Actors): Progress {
  return FLOW[effect.kind](ctx, effect, actors);
}
