import type { Amount, AmountNode } from "../../../ir/amount.ts";
import type { Characteristics } from "../../../ir/card.ts";
import { type Context, copyContext, recall } from "../../context.ts";
import { flatMap } from "../../lists.ts";
import type { Mechanic } from "../../rulebook.ts";
import { type Id, isObject, isPlayer } from "../../state/ids.ts";
import { activePlayers, isActive } from "../../state/players.ts";
import { counterCount, countersOn, objectOf, playerOf } from "../../state/read.ts";
import { STARTING_LIFE } from "../../state/setup.ts";
import { characteristicsOf, hasType, manaValueOf } from "../view.ts";
import {
  amountFacts,
  conditionFact,
  conditionFacts,
  countFact,
  decidingFacts,
  factsOfAll,
  measuredFact,
  occurredFact,
  subjectFact,
} from "../words/facts.ts";
import { namesOf } from "../words/names.ts";
import { fact } from "../words/wording.ts";
import { amountOf, compare, holds, measureOf, quantity } from "./amount.ts";
import { fits } from "./fits.ts";
import { eventKindsOf, idsIn, occurrences, type Roles } from "./patterns.ts";
import { historyOf } from "./periods.ts";
import { objectsToMeasure, select, selectPlayers } from "./select.ts";
import { countOf, countReaches } from "./tally.ts";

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

function isPrime(value: number): boolean {
  for (let factor = 2; factor * factor <= value; factor++) if (value % factor === 0) return false;
  return value > 1;
}

function summedUp(found: readonly Roles[], take: AmountNode<"occurred">["take"]): number {
  if (take === "events") return found.length;
  const amounts = (all: readonly Roles[]): number[] => all.map((roles) => roles.amount ?? 0);
  if (take === "amount") return total(amounts(found));
  if (take === "greatest") return Math.max(0, ...amounts(found));
  const objects = [...new Set(flatMap(found, (roles) => idsIn(roles.object)))];
  if (take === "objects") return objects.length;
  return Math.max(0, ...objects.map((id) => total(amounts(found.filter((roles) => idsIn(roles.object).includes(id))))));
}

export const numbers = {
  measures: {
    power: {
      reads: ["power and toughness", "types"],
      value: (ctx, _node, id) => creatureNumber(ctx, id, "power"),
      words: (_node, value) => `power ${value}`,
    },
    toughness: {
      reads: ["power and toughness", "types"],
      value: (ctx, _node, id) => creatureNumber(ctx, id, "toughness"),
      words: (_node, value) => `toughness ${value}`,
    },
    manaValue: {
      reads: ["mana cost"],
      value: (ctx, _node, id) => (isObject(id) ? manaValueOf(ctx.game, id) : null),
      words: (_node, value) => `mana value ${value}`,
    },
    colors: {
      reads: ["colors"],
      value: (ctx, _node, id) => (isObject(id) ? characteristicsOf(ctx.game, id).colors.length : null),
      words: (_node, value) => `${value === "0" ? "no" : value} color${value === "1" ? "" : "s"}`,
    },
    life: {
      reads: ["life"],
      value: (ctx, _node, id) => (isPlayer(id) ? playerOf(ctx.game, id).life : null),
      words: (_node, value) => `${value} life`,
    },
    startingLife: {
      reads: [],
      value: (ctx, _node, id) => (isPlayer(id) ? STARTING_LIFE[ctx.game.state.format] : null),
      words: (_node, value) => `a starting life total of ${value}`,
    },
    // 306.5a, 306.5c
    loyaltyNumber: {
      reads: ["anything"],
      value: ({ game }, _node, id) => {
        if (isPlayer(id) || !hasType(game, id, "Planeswalker")) return null;
        return objectOf(game, id).zone === "battlefield"
          ? counterCount(game, id, "loyalty")
          : characteristicsOf(game, id).loyalty;
      },
      words: (_node, value) => `loyalty ${value}`,
    },
    counters: {
      reads: ["counters", "life"],
      value: (ctx, node, id) =>
        node.counter === undefined
          ? total(Object.values(countersOn(ctx.game, id)))
          : counterCount(ctx.game, id, node.counter),
      words: ({ counter }, value) =>
        `${value === "0" ? "no" : value} ${counter ? `${counter} ` : ""}counter${value === "1" ? "" : "s"}`,
    },
  },
  amounts: {
    x: {
      reads: ["source"],
      isToldElsewhere: true,
      value: (ctx) => ctx.x,
      words: (_ctx, _node, value) => [fact(`X is ${value}`, "107.3")],
    },
    count: { reads: [], value: (ctx, node) => countOf(ctx, node.of), words: (ctx, node) => [countFact(ctx, node.of)] },
    measured: {
      reads: [],
      value: (ctx, node) => {
        // 107.2: a number that can't be determined is 0.
        const values = flatMap(
          objectsToMeasure(ctx, node.of, node.measure),
          (id) => measureOf(ctx, node.measure, id) ?? [],
        );
        if (node.take === "total" || values.length === 0) return total(values);
        return node.take === "greatest" ? Math.max(...values) : Math.min(...values);
      },
      words: (ctx, node, value) => [measuredFact(ctx, node, value)],
    },
    recalled: {
      reads: ["source"],
      isToldElsewhere: true,
      value: (ctx, node) => recall(ctx, node.name).amount,
      words: () => fact("the number that it refers to"),
    },
    sum: {
      reads: [],
      isToldElsewhere: true,
      value: (ctx, node) => total(node.of.map((part) => amountOf(ctx, part))),
      words: factsOfAll,
    },
    product: {
      reads: [],
      isToldElsewhere: true,
      value: (ctx, node) => node.of.reduce<number>((product, part) => product * amountOf(ctx, part), 1),
      words: factsOfAll,
    },
    exponential: {
      reads: [],
      value: (ctx, node) => node.base ** quantity(ctx, node.exponent),
      words: (ctx, node) => amountFacts(ctx, node.exponent),
    },
    quotient: {
      reads: [],
      value: (ctx, node) => (node.round === "up" ? Math.ceil : Math.floor)(amountOf(ctx, node.of) / node.by),
      words: (ctx, node) => amountFacts(ctx, node.of),
    },
    atLeastZero: {
      reads: [],
      isToldElsewhere: true,
      value: (ctx, node) => quantity(ctx, node.of),
      words: (ctx, node) => amountFacts(ctx, node.of),
    },
    depending: {
      reads: [],
      value: (ctx, node) => amountOf(ctx, holds(ctx, node.condition) ? node.ifSo : node.otherwise),
      words: (ctx, { condition, ifSo, otherwise }) => [
        conditionFact(ctx, condition),
        ...amountFacts(ctx, holds(copyContext(ctx), condition) ? ifSo : otherwise),
      ],
    },
    occurred: {
      reads: ({ event, when }, game) =>
        when !== "this turn" && when !== "last turn"
          ? ["history", "routine history", "turn", "controller"]
          : eventKindsOf(game, event).some((kind) => game.rules.events[kind].isRoutine)
            ? ["history", "routine history"]
            : ["history"],
      value: (ctx, node) => summedUp(occurrences(ctx, node.event, historyOf(ctx, node.when)), node.take),
      words: (ctx, node, value) => [occurredFact(ctx, node, value)],
    },
  },
  conditions: {
    and: {
      reads: [],
      isLocal: true,
      holds: (ctx, node) => node.of.every((part) => holds(ctx, part)),
      words: decidingFacts,
    },
    or: {
      reads: [],
      isLocal: true,
      holds: (ctx, node) => node.of.some((part) => holds(ctx, part)),
      words: decidingFacts,
    },
    not: {
      reads: [],
      isLocal: true,
      holds: (ctx, node) => !holds(ctx, node.of),
      words: (ctx, node) => conditionFacts(ctx, node.of),
    },
    compare: {
      reads: [],
      holds: (ctx, { left, comparison, right }) =>
        typeof left === "object" && left.kind === "count" && comparison === ">=" && typeof right === "number"
          ? countReaches(ctx, left.of, right)
          : !looksBeforeTheGame(ctx, left) && compare(amountOf(ctx, left), comparison, amountOf(ctx, right)),
      words: (ctx, { left, right }) => [...amountFacts(ctx, left), ...amountFacts(ctx, right)],
    },
    prime: {
      reads: [],
      holds: (ctx, node) => isPrime(amountOf(ctx, node.number)),
      words: (ctx, node) => amountFacts(ctx, node.number),
    },
    exists: {
      reads: [],
      holds: (ctx, node) => countReaches(ctx, node.of, 1),
      words: (ctx, node) => countFact(ctx, node.of),
    },
    fits: {
      reads: [],
      holds: (ctx, node) => {
        const ids = objectsToMeasure(ctx, node.subject, node.filter);
        return ids.length > 0 && ids.every((id) => fits(ctx, node.filter, id));
      },
      words: subjectFact,
    },
    still: {
      reads: [],
      holds: (ctx, node) => {
        const ids = select(ctx, node.subject).filter((id) => !isObject(id) || !objectOf(ctx.game, id).phasedOut);
        return ids.length > 0 && ids.every((id) => fits(ctx, node.filter, id));
      },
      words: subjectFact,
    },
    did: { reads: ["source"], holds: (ctx, node) => recall(ctx, node.name).done, words: null },
    during: {
      reads: ["turn"],
      holds: (ctx, node) =>
        (!node.steps || node.steps.includes(ctx.game.state.turn.step)) &&
        (!node.turnOf || selectPlayers(ctx, node.turnOf).some((player) => isActive(ctx.game, player))),
      words: ({ game }, { steps }) =>
        fact(
          steps && !steps.includes(game.state.turn.step)
            ? "it is another part of the turn"
            : `it is ${namesOf(game, activePlayers(game))}'s turn`,
        ),
    },
  },
} satisfies Mechanic;
