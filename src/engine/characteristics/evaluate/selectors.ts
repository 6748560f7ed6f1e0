import { recall } from "../../context.ts";
import { flatMap } from "../../lists.ts";
import type { Mechanic } from "../../rulebook.ts";
import { type Id, isObject } from "../../state/ids.ts";
import { activePlayers } from "../../state/players.ts";
import { objectOf } from "../../state/read.ts";
import { controllerOf } from "../view.ts";
import { nextFromTop } from "./alongside.ts";
import { quantity } from "./amount.ts";
import { everythingThatFits, fits } from "./fits.ts";
import { informative, inspect, named, selectPlayers } from "./select.ts";

function distinct(ids: readonly Id[]): readonly Id[] {
  return ids.length > 1 ? [...new Set(ids)] : ids;
}

function oneOrNone(id: Id | null): Id[] {
  return id === null ? [] : [id];
}

export const selectors = {
  selectors: {
    self: (ctx) => [ctx.source],
    grantor: (ctx) => oneOrNone(ctx.grantor),
    you: (ctx) => [ctx.controller],
    actor: (ctx) => [ctx.actor],
    activePlayer: (ctx) => activePlayers(ctx.game),
    attached: (ctx) => oneOrNone(objectOf(ctx.game, informative(ctx, ctx.source)).attachedTo),
    target: (ctx, node) => ctx.targets[node.slot] ?? [],
    each: (ctx, node) => everythingThatFits(ctx, node.filter),
    recall: (ctx, node) => recall(ctx, node.name).entities,
    candidate: (ctx) => oneOrNone(ctx.candidate),
    controllerOf: (ctx, node) => distinct(inspect(ctx, node.of).map((id) => controllerOf(ctx.game, id))),
    ownerOf: (ctx, node) =>
      distinct(inspect(ctx, node.of).map((id) => (isObject(id) ? objectOf(ctx.game, id).owner : id))),
    union: (ctx, node) => distinct(flatMap(node.of, (part) => named(ctx, part))),
    among: (ctx, node) => named(ctx, node.of).filter((id) => fits(ctx, node.filter, informative(ctx, id))),
    topOfLibrary: (ctx, node) =>
      flatMap(selectPlayers(ctx, node.player), (player) => nextFromTop(ctx, player, quantity(ctx, node.count))),
  },
} satisfies Mechanic;
