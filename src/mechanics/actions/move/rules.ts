import { includes } from "../../../engine/characteristics/evaluate/fits.ts";
import { isLinkedExile, markExiled } from "../../../engine/characteristics/evaluate/links.ts";
import { follow, inspect, named, selectPermanents } from "../../../engine/characteristics/evaluate/select.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { namesFor } from "../../../engine/characteristics/words/nouns.ts";
import { fact, whole } from "../../../engine/characteristics/words/wording.ts";
import { type Context, NOT_DONE, type Outcome, outcomeOf } from "../../../engine/context.ts";
import { available, selectFor } from "../../../engine/decisions/choose.ts";
import type { Proposal } from "../../../engine/effects/execute.ts";
import type { GameEvent } from "../../../engine/events/event.ts";
import { isStrandedToken, type Move, movedBy, moveEvent } from "../../../engine/events/move.ts";
import { perform } from "../../../engine/events/perform.ts";
import { onlyWhen } from "../../../engine/hook-conditions.ts";
import { flatMap } from "../../../engine/lists.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { type Id, isObject, type ObjectId, type PlayerId } from "../../../engine/state/ids.ts";
import { exists, marksOf, objectOf } from "../../../engine/state/read.ts";
import type { Effect } from "../../../ir/effect.ts";
import type { Filter } from "../../../ir/filter.ts";
import { kindsIn } from "../../../ir/node.ts";
import type { Selector } from "../../../ir/selector.ts";
import { unbound } from "../../../ir/selector.ts";
import type { Zone } from "../../../ir/terms.ts";
import { arriving } from "./arrival.ts";
import type { Destination } from "./ir.ts";
import {
  isChosenAlongside,
  isForbidden,
  isInFull,
  movedObject,
  movesIn,
  nounText,
  pick,
  picked,
  singledOut,
  wasTakenEarlier,
} from "./moving.ts";
import { intoLibraries, orderWithOthers } from "./to-library.ts";
import { awayUntil, awayUntilEvent, isOverAlready, returnWhatIsDue } from "./until.ts";

const WHERE: Readonly<Record<Zone, string>> = {
  battlefield: "onto the battlefield",
  stack: "onto the stack",
  exile: "into exile",
  command: "into the command zone",
  library: "into a library",
  hand: "into its owner's hand",
  graveyard: "into a graveyard",
  outside: "outside the game",
};

const phrase = (what: string, to: Zone): string => (to === "exile" ? `exile ${what}` : `put ${what} ${WHERE[to]}`);

/** In "their owners shuffle those cards into their libraries", each player takes only their own. */
const isOwnPart = (ctx: Context, node: Effect<"move">, id: ObjectId): boolean =>
  !ctx.distributed ||
  node.position !== "shuffled" ||
  !["recall", "target"].includes(node.objects.kind) ||
  objectOf(ctx.game, id).owner === ctx.actor;

/** 109.2a: one of the "creature cards revealed this way" that has since been put onto the battlefield is no longer one. */
const isCardFromLibrary = (ctx: Context, noun: Selector, id: ObjectId): boolean =>
  noun.kind === "among" &&
  kindsIn(noun.filter).has("card") &&
  named(ctx, noun).some((was) => follow(ctx, was) === id && objectOf(ctx.game, was).zone === "library");

const canBeMoved =
  (ctx: Context, node: Effect<"move">) =>
  (id: Id): boolean => {
    if (!isObject(id)) return false;
    const { zone, nature } = objectOf(ctx.game, id);
    if (nature === "ability" || isStrandedToken(ctx.game, id) || (node.from && !node.from.includes(zone))) return false;
    // 406.7: only an exiled object can be moved to the zone that it is in.
    if (zone === node.to && zone !== "library" && zone !== "exile") return false;
    if (node.to === "exile" && isForbidden(ctx, id, "exile", "exile")) return false;
    if (zone === "battlefield" && isCardFromLibrary(ctx, node.objects, id)) return false;
    return (
      isOwnPart(ctx, node, id) && !wasTakenEarlier(ctx, node.objects, id) && !isChosenAlongside(ctx, node.objects, id)
    );
  };

/** The moves by which the actor puts these objects somewhere. Those that stay in their library are moved at once. */
export function movesTo(ctx: Context, ids: readonly ObjectId[], where: Destination): Move[] {
  const { game } = ctx;
  if (ids.length === 0) return [];
  const arrive = arriving(ctx, where);
  const verb = where.to === "exile" ? "exile" : "put";
  const placed = where.to === "library" ? intoLibraries(ctx, ids, where) : ids.map((id) => [id, 0] as const);
  return flatMap(placed, ([id, position]) => {
    const event = moveEvent(game, id, where.to, { verb, position, ...movedBy(ctx) });
    if (verb === "exile") markExiled(ctx, event.arriving);
    return arrive(event) ?? [];
  });
}

function ownersIn(ctx: Context, filter: Filter): readonly Id[] {
  if (filter.kind === "and" || filter.kind === "or") return flatMap(filter.of, (part) => ownersIn(ctx, part));
  return filter.kind === "ownedBy" ? inspect(ctx, filter.player) : [];
}

/** 701.24c, 701.24d: a library is shuffled even if the objects are not there to be put into it. */
function librariesToShuffle(ctx: Context, node: Effect<"move">, ids: readonly ObjectId[]): PlayerId[] {
  const noun = unbound(node.objects);
  const meant = noun.kind === "self" || noun.kind === "recall" ? named(ctx, noun).filter(isObject) : [];
  const nouns = noun.kind === "union" ? noun.of : [noun];
  const owners = [
    ...[...ids, ...meant.filter((id) => isOwnPart(ctx, node, id))].map((id) => objectOf(ctx.game, id).owner),
    ...flatMap(nouns, (part) => (part.kind === "each" || part.kind === "choose" ? ownersIn(ctx, part.filter) : [])),
  ];
  return [...new Set(owners)].filter((owner) => exists(ctx.game, owner));
}

function move(ctx: Context, node: Effect<"move">): Outcome | Proposal {
  const { game, actor } = ctx;
  const [holder] = node.untilLeaves ? selectPermanents(ctx, node.untilLeaves) : [];
  if ((node.untilLeaves && holder === undefined) || (node.until && isOverAlready(ctx, node.until))) {
    const why = node.untilLeaves
      ? `${nameOf(game, ctx.source)} has left the battlefield already`
      : "it would be over already";
    game.log?.didNot(`Nothing is exiled, because ${why}, so the exile never begins.`, "610.3b");
    return NOT_DONE;
  }
  const about = node.to === "exile" ? "what to exile" : `what to put ${WHERE[node.to]}`;
  const ids = selectFor(ctx, node.objects, { usable: canBeMoved(ctx, node), about });
  const stay = node.to === "library" ? ids.filter((id) => objectOf(game, id).zone === "library") : [];
  const events = movesTo(ctx, ids, node);
  const shuffles = node.position === "shuffled" ? librariesToShuffle(ctx, node, ids) : [];
  const done = isInFull(ctx, node.objects, ids.length);
  const isOneOfSeveral = ctx.alongside !== null;
  const outcome = (happened: readonly GameEvent[]): Outcome => {
    const moves = movesIn(game, happened).filter(({ to }) => to === node.to);
    const shared =
      node.to === "exile" || unbound(node.objects).kind !== "choose"
        ? []
        : moves.filter(({ from }) => from !== "battlefield");
    pick(ctx, [...stay, ...shared.map((each) => each.arriving)]);
    if (isOneOfSeveral && node.to === "library" && node.position !== "shuffled" && node.order !== "random")
      orderWithOthers(game, moves);
    if (holder !== undefined) awayUntil(game, moves, holder);
    if (node.until) awayUntilEvent(ctx, moves, node.until);
    perform(
      game,
      shuffles.map((player) => ({ kind: "shuffle", player, by: actor, causedBy: ctx.controller })),
    );
    // What was to enter and could not has not been put there.
    const fellShort = node.to === "battlefield" && ids.length > 0 && moves.length === 0;
    // A permanent that is shuffled away counts toward "that many" wherever it goes, as a commander may (903.9b).
    const diverted = movesIn(game, happened).filter(
      ({ from, to, object }) =>
        node.position === "shuffled" && from === "battlefield" && to !== node.to && ids.includes(object),
    );
    const moved = outcomeOf([...stay, ...moves.map(movedObject)]);
    return { ...moved, amount: moved.amount + diverted.length, done: done && !fellShort };
  };
  return { events, outcome };
}

export const moving = {
  effects: {
    move: {
      run: move,
      possible: (ctx, node) => available(ctx, node.objects, canBeMoved(ctx, node)),
      phrase: (ctx, node) => phrase(nounText(ctx, node.objects), node.to),
    },
  },
  filters: {
    cameFrom: {
      reads: ["anything"],
      test: (ctx, { cards }, id) => named(ctx, cards).some((card) => objectOf(ctx.game, follow(ctx, card)).next === id),
      words: () => ["is", "one of those cards"],
    },

    exiledByPlayer: {
      reads: ["marks"],
      test: (ctx, { player }, id) => {
        const exiler = marksOf(ctx.game, id).exiler;
        return exiler !== undefined && includes(ctx, player, exiler);
      },
      words: (ctx, { player }) => ["was", whole`exiled by ${namesFor(ctx, player)}`],
    },
    exiledWith: {
      reads: ["source", "marks"],
      test: (ctx, node, id) => {
        const source = marksOf(ctx.game, id).exiledWith;
        return source !== undefined && includes(ctx, node.source, source) && isLinkedExile(ctx, id, node.by);
      },
      words: (ctx, { source }) => ["was", whole`exiled with ${namesFor(ctx, source)}`, "607.2a"],
    },
  },
  selectors: {
    rest: {
      reads: ["anything"],
      select: (ctx, node) =>
        named(ctx, node.of).filter(
          (id) => exists(ctx.game, id) && !picked(ctx).includes(id) && !singledOut(ctx).includes(id),
        ),
    },
  },
  hooks: { afterChanges: onlyWhen({ marks: ["away", "awayUntilEvent"] }, returnWhatIsDue) },
  amounts: {
    everExiledWith: {
      reads: ["anything"],
      value: (ctx) =>
        ctx.game.state.objects.filter(
          ({ id, nature, presence, marks }) =>
            nature === "card" &&
            presence !== "arriving" &&
            marks.exiledWith === ctx.source &&
            isLinkedExile(ctx, id, undefined),
        ).length,
      words: (ctx) => fact(`the number of cards that have been exiled with ${nameOf(ctx.game, ctx.source)}`, "607.2a"),
    },
  },
} satisfies Mechanic;
