import { eventsAlongside } from "../../../engine/characteristics/evaluate/alongside.ts";
import { amountOf, compare, measureOf, quantity } from "../../../engine/characteristics/evaluate/amount.ts";
import { fits } from "../../../engine/characteristics/evaluate/fits.ts";
import { selectPermanents, selectPlayers } from "../../../engine/characteristics/evaluate/select.ts";
import { nameOf, sourceOf } from "../../../engine/characteristics/words/names.ts";
import { someone } from "../../../engine/characteristics/words/nouns.ts";
import { fact } from "../../../engine/characteristics/words/wording.ts";
import { asActor, type Context, DONE, NOT_DONE, type Outcome, outcomeOf } from "../../../engine/context.ts";
import { askNumber, askOne } from "../../../engine/decisions/ask.ts";
import { available, selectFor } from "../../../engine/decisions/choose.ts";
import { beginEffects } from "../../../engine/effects/continuous.ts";
import type { Proposal } from "../../../engine/effects/execute.ts";
import type { GameEvent } from "../../../engine/events/event.ts";
import { lifeChangeTo, payLifeEvent } from "../../../engine/events/life.ts";
import { act } from "../../../engine/events/perform.ts";
import { prohibition } from "../../../engine/events/prohibitions.ts";
import { notePayment } from "../../../engine/mana/ability-payments.ts";
import { banOnPayingLife, canPayLifeFor } from "../../../engine/mana/forbidden-payments.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { Id } from "../../../engine/state/ids.ts";
import { areOpponents, teamOf } from "../../../engine/state/players.ts";
import { objectOf, playerOf } from "../../../engine/state/read.ts";
import { markObject } from "../../../engine/state/write.ts";
import { INDEFINITELY } from "../../../ir/duration.ts";
import type { Effect } from "../../../ir/effect.ts";
import { redistributeLife } from "./redistribute.ts";
import "./ir.ts";

declare module "../../../engine/state/object.ts" {
  interface ObjectMarks {
    lifePaidOnEntering: number;
  }
}

type Change = GameEvent<"gainLife" | "loseLife">;

const gain = (ctx: Context, amount: number): Change => ({ kind: "gainLife", player: ctx.actor, amount });

/** 119.7, 119.8, 701.12a: an exchange happens whole or not at all. */
function isBarred({ game }: Context, changes: readonly Change[]): boolean {
  const forbidder = changes.map((each) => (each.amount > 0 ? prohibition(game, each) : undefined)).find(Boolean);
  if (forbidder) game.log?.didNot(`There is no exchange, because of ${sourceOf(forbidder.ctx)}.`, "701.12a", "119.7");
  return forbidder !== undefined;
}

function exchangeLife(ctx: Context, node: Effect<"exchangeLife">): Outcome | Proposal {
  const { game, actor } = ctx;
  const [one, other] = selectPlayers(ctx, node.between);
  if (one === undefined || other === undefined || !areOpponents(game, one, other)) {
    game.log?.didNot("There is no exchange, because it takes two different life totals.", "701.12a");
    return NOT_DONE;
  }
  const events = [
    lifeChangeTo(game, one, playerOf(game, other).life),
    lifeChangeTo(game, other, playerOf(game, one).life),
  ];
  if (isBarred(ctx, events)) return NOT_DONE;
  game.log?.say(`${nameOf(game, one)} and ${nameOf(game, other)} exchange life totals.`, "701.12c");
  const outcome = (happened: readonly GameEvent[]): Outcome => {
    const lost = happened.map((event) => (event.kind === "loseLife" && event.player === actor ? event.amount : 0));
    return outcomeOf(
      [one, other],
      lost.reduce((sum, amount) => sum + amount, 0),
    );
  };
  return { events, outcome };
}

function exchangeLifeWith(ctx: Context, node: Effect<"exchangeLifeWith">): Outcome {
  const { game } = ctx;
  const [player] = selectPlayers(ctx, node.player);
  const [creature] = selectPermanents(ctx, node.creature);
  const total = creature === undefined ? null : measureOf(ctx, { kind: node.number }, creature);
  if (player === undefined || total === null) {
    game.log?.didNot("There is no exchange, because one side of it is gone.", "701.12a");
    return NOT_DONE;
  }
  const { life } = playerOf(game, player);
  const change = lifeChangeTo(game, player, total);
  if (isBarred(ctx, [change])) return NOT_DONE;
  game.log?.say(`${nameOf(game, player)}'s life total is exchanged with that ${node.number}.`, "701.12g");
  const changes = [{ kind: "setPowerToughness", [node.number]: life } as const];
  beginEffects(ctx, [{ kind: "modify", affected: node.creature, changes }], INDEFINITELY);
  act(ctx, [change]);
  return DONE;
}

function amountToPay(ctx: Context, { amount, most }: Effect<"payLife">): number {
  if (amount !== "any") return quantity(ctx, amount);
  const { game, actor } = ctx;
  const max = Math.min(
    canPayLifeFor(ctx, 1) ? playerOf(game, actor).life : 0,
    most === undefined ? Infinity : quantity(ctx, most),
  );
  return askNumber(game, { purpose: "number", player: actor, about: () => "how much life to pay", min: 0, max });
}

/** 119.4: payments that are made at the same time must be payable together. */
function canPay(ctx: Context, amount: number): boolean {
  const promised = eventsAlongside(ctx, "loseLife")
    .filter(({ player, how }) => how === "payment" && teamOf(ctx.game, player).includes(ctx.actor))
    .reduce((sum, event) => sum + event.amount, 0);
  return amount === 0 || canPayLifeFor(ctx, amount + promised);
}

const canGain = ({ game }: Context, player: Id, amount: number): boolean =>
  !prohibition(game, { kind: "gainLife", player, amount });

export const life = {
  amounts: {
    lifePaidOnEntering: {
      reads: ["source", "marks"],
      value: ({ game, source }) => objectOf(game, source).marks.lifePaidOnEntering ?? 0,
      words: () => fact("the life that was paid as it entered"),
    },
  },
  effects: {
    haveGainLife: {
      run: (ctx, { players, amount }) => {
        const ids = selectFor(ctx, players, { about: "who gains life", usable: (id) => canGain(ctx, id, amount) });
        return { events: ids.map((player): GameEvent => ({ kind: "gainLife", player, amount })) };
      },
      possible: (ctx, { players, amount }) => {
        const usable = (id: Id): boolean => canGain(ctx, id, amount);
        return players.kind === "each" ? selectPlayers(ctx, players).every(usable) : available(ctx, players, usable);
      },
      phrase: (_ctx, { players, amount }) =>
        `have ${players.kind === "each" ? "the others" : "an opponent"} gain ${amount} life`,
    },
    gainLife: {
      causes: "gainLife",
      run: (ctx, node) => ({ events: [gain(ctx, quantity(ctx, node.amount))] }),
      // 119.7
      possible: (ctx) => !prohibition(ctx.game, gain(ctx, 1)),
      phrase: (ctx, node) => `gain ${quantity(ctx, node.amount)} life`,
    },
    loseLife: {
      causes: "loseLife",
      run: (ctx, node) => ({
        events: [{ kind: "loseLife", player: ctx.actor, amount: quantity(ctx, node.amount), how: "effect" }],
      }),
      phrase: (ctx, node) => `lose ${quantity(ctx, node.amount)} life`,
    },
    payLife: {
      run: (ctx, node) => {
        const amount = amountToPay(ctx, node);
        if (!canPay(ctx, amount)) return NOT_DONE;
        notePayment(ctx, "life", amount);
        if (node.amount === "any" && objectOf(ctx.game, ctx.source).presence === "arriving")
          markObject(ctx.game, ctx.source, { lifePaidOnEntering: amount });
        // 118.11: the cost counts as paid, whatever a replacement effect makes of it.
        return { events: [payLifeEvent(ctx.actor, amount)], outcome: () => outcomeOf([ctx.actor], amount) };
      },
      possible: (ctx, { amount }) => amount === "any" || canPay(ctx, quantity(ctx, amount)),
      phrase: (ctx, { amount }) => `pay ${amount === "any" ? "any amount of" : quantity(ctx, amount)} life`,
      obstacle: (ctx, { amount }) => {
        const ban = banOnPayingLife(ctx);
        if (ban) return fact(`${sourceOf(ban.ctx)} forbids that`, "101.2");
        const { life } = playerOf(ctx.game, ctx.actor);
        return amount !== "any" && life < quantity(ctx, amount)
          ? fact(`${nameOf(ctx.game, ctx.actor)} has only ${life} life`, "119.4")
          : undefined;
      },
    },
    setLife: {
      run: (ctx, node) => {
        // 810.9d: a team's total is set only once, for the member that it chooses.
        const { game, actor } = ctx;
        const team = ctx.distributed ? teamOf(game, actor) : [actor];
        if (team[0] !== actor) return DONE;
        const player =
          (team.length > 1 ? askOne(game, actor, () => "whose life total is set for the team", team) : actor) ?? actor;
        if (team.length > 1) game.log?.say(`Of that team, only ${nameOf(game, player)} is affected.`, "810.9d");
        return {
          events: [
            lifeChangeTo(
              game,
              player,
              asActor(ctx, player, () => amountOf(ctx, node.total)),
            ),
          ],
        };
      },
      phrase: (ctx, node) => `have their life total become ${amountOf(ctx, node.total)}`,
    },
    exchangeLife: { run: exchangeLife, phrase: () => "exchange life totals" },
    redistributeLife: { run: redistributeLife, phrase: () => "redistribute life totals" },
    exchangeLifeWith: { run: exchangeLifeWith, phrase: () => "make the exchange" },
  },
  patterns: {
    gainsLife: {
      reads: [],
      on: () => ["gainLife"],
      fit: (ctx, node, event) =>
        event.kind === "gainLife" && fits(ctx, node.player, event.player)
          ? { player: event.player, amount: event.amount }
          : undefined,
      words: (ctx, { player }) => [someone(ctx, player), "gain life", "gained life"],
    },
    losesLife: {
      reads: [],
      on: () => ["loseLife"],
      fit: (ctx, { player, how, size, toNothing }, event) => {
        if (event.kind !== "loseLife" || (how ?? event.how) !== event.how) return undefined;
        if (toNothing && playerOf(ctx.game, event.player).life + (event.offset ?? 0) > event.amount) return undefined;
        if (size && !compare(event.amount, size.comparison, amountOf(ctx, size.amount))) return undefined;
        return fits(ctx, player, event.player) ? { player: event.player, amount: event.amount } : undefined;
      },
      words: (ctx, { player, how, size, toNothing }) => [
        how || size || toNothing ? undefined : someone(ctx, player),
        "lose life",
        "lost life",
      ],
      qualifiers: ({ game }, node, event) =>
        event.kind === "loseLife"
          ? [
              {
                without: { ...node, how: undefined },
                fact: fact(
                  `${nameOf(game, event.player)} did not lose that life by ${node.how}`,
                  node.how === "damage" ? "120.3a" : "119.4",
                ),
              },
            ]
          : [],
    },
  },
  replacements: {
    lifeFloor: {
      applies: ({ game }, { floor }, event) => {
        if (event.kind !== "loseLife") return false;
        const total = playerOf(game, event.player).life;
        return total >= floor && total + (event.offset ?? 0) - event.amount < floor;
      },
      apply: ({ game }, { floor }, event) => [
        event.kind === "loseLife"
          ? { ...event, amount: playerOf(game, event.player).life + (event.offset ?? 0) - floor }
          : event,
      ],
    },
  },
} satisfies Mechanic;
