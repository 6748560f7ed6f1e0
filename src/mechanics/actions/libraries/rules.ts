import { measureOf, quantity } from "../../../engine/characteristics/evaluate/amount.ts";
import { fits } from "../../../engine/characteristics/evaluate/fits.ts";
import { follow, select, selectPlayers } from "../../../engine/characteristics/evaluate/select.ts";
import { inForce } from "../../../engine/characteristics/view.ts";
import { doing, NO_WORDS } from "../../../engine/characteristics/words/events.ts";
import { nameOf, namesOf, shownTo } from "../../../engine/characteristics/words/names.ts";
import { fact } from "../../../engine/characteristics/words/wording.ts";
import { type Context, NOT_DONE, type Outcome, outcomeOf, remember } from "../../../engine/context.ts";
import { available, selectFor } from "../../../engine/decisions/choose.ts";
import { act } from "../../../engine/events/perform.ts";
import { canHappen } from "../../../engine/events/prohibitions.ts";
import type { Game } from "../../../engine/game.ts";
import { flatMap } from "../../../engine/lists.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { type Id, isObject, type PlayerId } from "../../../engine/state/ids.ts";
import { objectsIn, topOfLibrary } from "../../../engine/state/read.ts";
import type { Effect } from "../../../ir/effect.ts";
import { unbound } from "../../../ir/selector.ts";
import { isInFull, movesIn, nounText, singleOut, unpick, wasTakenEarlier } from "../move/moving.ts";
import { movesTo } from "../move/rules.ts";
import { reveal } from "../reveal/rules.ts";
import "./ir.ts";

export function sayShown(ctx: Context, verb: "reveal" | "look", ids: readonly Id[]): void {
  const { game } = ctx;
  const [words, rule] = verb === "reveal" ? (["reveals", "701.20a"] as const) : (["looks at", "701.20e"] as const);
  const names = (): string => shownTo(game, verb === "reveal" ? "all" : ctx.actor, () => namesOf(game, ids));
  game.log?.say(`${nameOf(game, ctx.actor)} ${words} ${names()}.`, rule);
  if (verb === "reveal") reveal(game, ctx.actor, ids);
}

function show(ctx: Context, node: Effect<"reveal" | "look">): Outcome {
  const { kind } = unbound(node.objects);
  const usable = (id: Id): boolean => isObject(id) && !wasTakenEarlier(ctx, node.objects, id);
  const ids = selectFor(ctx, node.objects, {
    usable,
    about: node.kind === "reveal" ? "what to reveal" : "what to look at",
  });
  if (ids.length > 0 || kind === "each") sayShown(ctx, node.kind, ids);
  if (kind === "topOfLibrary") unpick(ctx, ids);
  return { ...outcomeOf(ids), done: isInFull(ctx, node.objects, ids.length) };
}

function dig(ctx: Context, node: Effect<"dig">): Outcome {
  const { game } = ctx;
  const sought = unbound(node.found);
  const found = select(ctx, node.found);
  if (sought.kind !== "firstInLibrary") return NOT_DONE;
  const wanted = quantity(ctx, sought.count);
  const cards = flatMap(selectPlayers(ctx, sought.player), (player) => {
    const library = objectsIn(game, "library", player).toReversed();
    const last = library.filter((id) => found.includes(id))[wanted - 1];
    return wanted === 0 ? [] : last === undefined ? library : library.slice(0, library.indexOf(last) + 1);
  });
  const done = found.length >= wanted;
  if (node.verb === "reveal") {
    sayShown(ctx, "reveal", cards);
    unpick(ctx, cards);
    return { ...outcomeOf(cards), done };
  }
  const exiled = flatMap(cards, (id) => movesIn(game, act(ctx, movesTo(ctx, [id], { to: "exile" }))));
  singleOut(
    ctx,
    found.map((id) => follow(ctx, id)),
  );
  return { ...outcomeOf(exiled.map(({ arriving }) => arriving)), done };
}

/** The cards in hidden zones that effects let a player see. */
export function cardsVisibleTo(game: Game, player: PlayerId): Id[] {
  return flatMap(inForce(game, "visible"), ({ node, ctx }) =>
    node.to === "all" || ctx.controller === player ? select(ctx, node.cards) : [],
  );
}

/** The cards in hidden zones that effects show to all. */
export function cardsKeptRevealed(game: Game): Id[] {
  return flatMap(inForce(game, "visible"), ({ node, ctx }) => (node.to === "all" ? select(ctx, node.cards) : []));
}

export const libraryActions = {
  effects: {
    reveal: {
      run: show,
      possible: (ctx, node) => available(ctx, node.objects),
      phrase: (ctx, node) => `reveal ${nounText(ctx, node.objects)}`,
    },
    look: { run: show, phrase: (ctx, node) => `look at ${nounText(ctx, node.objects)}` },
    dig: { run: dig, oneAtATime: true, phrase: (_ctx, node) => `${node.verb} cards from the top of a library` },
    shuffle: {
      causes: "shuffle",
      run: (ctx, node) => {
        // What a search has set aside can be found again from now on.
        if (ctx.memory.setAsideBySearch) remember(ctx, "setAsideBySearch", NOT_DONE);
        const players = node.of ? selectPlayers(ctx, node.of) : [ctx.actor];
        return {
          events: players.map((player) => ({ kind: "shuffle", player, causedBy: ctx.controller })),
          mustHappen: true,
        };
      },
      possible: (ctx, node) => node.of !== undefined || canHappen(ctx.game, { kind: "shuffle", player: ctx.actor }),
      phrase: () => "shuffle",
    },
  },
  selectors: {
    firstInLibrary: {
      reads: ["other zones"],
      select: (ctx, node) =>
        flatMap(selectPlayers(ctx, node.player), (player) =>
          objectsIn(ctx.game, "library", player)
            .toReversed()
            .filter((id) => fits(ctx, node.filter, id))
            .slice(0, quantity(ctx, node.count)),
        ),
    },
    bottomOfLibrary: {
      reads: ["other zones"],
      select: (ctx, node) =>
        flatMap(selectPlayers(ctx, node.player), (player) =>
          objectsIn(ctx.game, "library", player).slice(0, quantity(ctx, node.count)),
        ),
    },
  },
  amounts: {
    cardsToTotal: {
      reads: ["anything"],
      value: (ctx, { player, measure, total }) => {
        const library = flatMap(selectPlayers(ctx, player), (owner) => topOfLibrary(ctx.game, owner, Infinity));
        let lacking = quantity(ctx, total);
        let count = 0;
        for (const id of library) {
          if (lacking <= 0) break;
          lacking -= measureOf(ctx, measure, id) ?? 0;
          count++;
        }
        return count;
      },
      words: () => fact("the number of cards that reach that total"),
    },
  },
  patterns: {
    shuffles: {
      reads: [],
      on: () => ["shuffle"],
      fit: (ctx, node, event) =>
        event.kind === "shuffle" &&
        (event.by ?? event.player) === event.player &&
        (!node.byOwnEffect || event.causedBy === event.player) &&
        fits(ctx, node.player, event.player)
          ? { player: event.player }
          : undefined,
      words: (ctx, { player, byOwnEffect }) => (byOwnEffect ? NO_WORDS : doing(ctx, player, "shuffle", "shuffled")),
    },
  },
  statics: {
    visible: {
      phrase: (ctx, { to }) =>
        to === "all"
          ? "Those cards stay revealed"
          : `${nameOf(ctx.game, ctx.controller)} may look at those cards at any time`,
    },
  },
} satisfies Mechanic;
