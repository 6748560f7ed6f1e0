import type { Amount } from "../../../ir/amount.ts";
import type { Characteristics } from "../../../ir/card.ts";
import { type Context, recall } from "../../context.ts";
import { flatMap } from "../../lists.ts";
import type { Mechanic } from "../../rulebook.ts";
import { type Id, isObject, isPlayer } from "../../state/ids.ts";
import { isActive } from "../../state/players.ts";
import { counterCount, countersOn, objectOf, playerOf } from "../../state/read.ts";
import { STARTING_LIFE } from "../../state/setup.ts";
import { characteristicsOf, manaValueOf } from "../view.ts";
import { amountOf, compare, holds, measureOf, quantity } from "./amount.ts";
import { fits } from "./fits.ts";
import { occurrences } from "./patterns.ts";
import { inspect, select, selectPlayers } from "./select.ts";
import { tally, tallyReaches } from "./tally.ts";

function total(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}

/** 208.3: a noncreature permanent has no power or toughness, even if some are printed on it. */
function creatureNumber(ctx: Context, id: Id, which: keyof Characteristics & ("power" | "toughness")): number | null {
  const characteristics = characteristicsOf(ctx.game, id);
  const permanent = isObject(id) && objectOf(ctx.game, id).zone === "battlefield";
  return permanent && !characteristics.types.includes("Creature") ? null : characteristics[which];
}

/** On the first turn there was no last turn, and so nothing is true of it. */
const looksBeforeTheGame = (ctx: Context, amount: Amount): boolean =>
  typeof amount === "object" &&
  amount.kind === "occurred" &&
  amount.when === "last turn" &&
  ctx.game.state.turn.number === 1;

export const numbers = {
  measures: {
    power: (ctx, _node, id) => creatureNumber(ctx, id, "power"),
    toughness: (ctx, _node, id) => creatureNumber(ctx, id, "toughness"),
    manaValue: (ctx, _node, id) => (isObject(id) ? manaValueOf(ctx.game, id) : null),
    colors: (ctx, _node, id) => (isObject(id) ? characteristicsOf(ctx.game, id).colors.length : null),
    life: (ctx, _node, id) => (isPlayer(id) ? playerOf(ctx.game, id).life : null),
    startingLife: (ctx, _node, id) => (isPlayer(id) ? STARTING_LIFE[ctx.game.state.format] : null),
    counters: (ctx, node, id) =>
      node.counter === undefined
        ? total(Object.values(countersOn(ctx.game, id)))
        : counterCount(ctx.game, id, node.counter),
  },
  amounts: {
    x: (ctx) => ctx.x,
    count: (ctx, node) => tally(ctx, node.of),
    measured: (ctx, node) => {
      // 107.2: a number that can't be determined is 0.
      const values = flatMap(inspect(ctx, node.of), (id) => measureOf(ctx, node.measure, id) ?? []);
      if (node.take === "total" || values.length === 0) return total(values);
      return node.take === "greatest" ? Math.max(...values) : Math.min(...values);
    },
    recalled: (ctx, node) => recall(ctx, node.name).amount,
    sum: (ctx, node) => total(node.of.map((part) => amountOf(ctx, part))),
    product: (ctx, node) => node.of.reduce<number>((product, part) => product * amountOf(ctx, part), 1),
    exponential: (ctx, node) => node.base ** quantity(ctx, node.exponent),
    quotient: (ctx, node) => (node.round === "up" ? Math.ceil : Math.floor)(amountOf(ctx, node.of) / node.by),
    atLeastZero: (ctx, node) => quantity(ctx, node.of),
    depending: (ctx, node) => amountOf(ctx, holds(ctx, node.condition) ? node.ifSo : node.otherwise),
    occurred: (ctx, node) => {
      const { history, lastTurnHistory } = ctx.game.state;
      const found = occurrences(ctx, node.event, node.when === "this turn" ? history : lastTurnHistory);
      return node.take === "events" ? found.length : total(found.map((roles) => roles.amount ?? 0));
    },
  },
  conditions: {
    and: (ctx, node) => node.of.every((part) => holds(ctx, part)),
    or: (ctx, node) => node.of.some((part) => holds(ctx, part)),
    not: (ctx, node) => !holds(ctx, node.of),
    compare: (ctx, { left, comparison, right }) =>
      typeof left === "object" && left.kind === "count" && comparison === ">=" && typeof right === "number"
        ? tallyReaches(ctx, left.of, right)
        : !looksBeforeTheGame(ctx, left) && compare(amountOf(ctx, left), comparison, amountOf(ctx, right)),
    exists: (ctx, node) => tallyReaches(ctx, node.of, 1),
    fits: (ctx, node) => {
      const ids = inspect(ctx, node.subject);
      return ids.length > 0 && ids.every((id) => fits(ctx, node.filter, id));
    },
    still: (ctx, node) => {
      const ids = select(ctx, node.subject).filter((id) => !isObject(id) || !objectOf(ctx.game, id).phasedOut);
      return ids.length > 0 && ids.every((id) => fits(ctx, node.filter, id));
    },
    did: (ctx, node) => recall(ctx, node.name).done,
    during: (ctx, node) =>
      (!node.steps || node.steps.includes(ctx.game.state.turn.step)) &&
      (!node.turnOf || selectPlayers(ctx, node.turnOf).some((player) => isActive(ctx.game, player))),
  },
} satisfies Mechanic;
