import type { Zone } from "../../../ir/terms.ts";
import { copyContext, recall } from "../../context.ts";
import { flatMap } from "../../lists.ts";
import type { Mechanic } from "../../rulebook.ts";
import { type Id, isObject } from "../../state/ids.ts";
import { activePlayers } from "../../state/players.ts";
import { objectOf } from "../../state/read.ts";
import type { Input } from "../reads.ts";
import { controllerOf } from "../view.ts";
import { nextFromTop } from "./alongside.ts";
import { quantity } from "./amount.ts";
import { domainOf, everythingThatFits, fits } from "./fits.ts";
import { inspect, named, objectToAskAbout, selectPlayers } from "./select.ts";

function distinct(ids: readonly Id[]): readonly Id[] {
  return ids.length > 1 ? [...new Set(ids)] : ids;
}

function oneOrNone(id: Id | null): Id[] {
  return id === null ? [] : [id];
}

const READS_OF_PLACE: Readonly<Record<Zone | "players", readonly Input[]>> = {
  players: [],
  battlefield: ["board"],
  stack: ["stack"],
  hand: ["hands"],
  graveyard: ["graveyards"],
  library: ["other zones"],
  exile: ["other zones"],
  command: ["other zones"],
  outside: ["other zones"],
};

/** What an ability keeps is fixed, but the objects that it names may be anywhere, and may leave. */
const REFERENCE: readonly Input[] = ["source", "board", "cards"];

export const selectors = {
  selectors: {
    self: { reads: ["source"], isLocal: true, select: (ctx) => [ctx.source] },
    grantor: { reads: ["source", "cards"], select: (ctx) => oneOrNone(ctx.grantor) },
    you: { reads: ["controller"], isLocal: true, select: (ctx) => [ctx.controller] },
    actor: { reads: ["controller", "source"], select: (ctx) => [ctx.actor] },
    activePlayer: { reads: ["turn"], select: (ctx) => activePlayers(ctx.game) },
    attached: {
      reads: ["source", "board"],
      select: (ctx) => oneOrNone(objectOf(ctx.game, objectToAskAbout(ctx, ctx.source)).attachedTo),
    },
    target: { reads: REFERENCE, select: (ctx, node) => ctx.targets[node.slot] ?? [] },
    each: {
      reads: ({ filter }) => flatMap(domainOf(filter), (place) => READS_OF_PLACE[place]),
      isLocal: true,
      select: (ctx, node) => everythingThatFits(ctx, node.filter),
    },
    recall: { reads: REFERENCE, select: (ctx, node) => recall(ctx, node.name).entities },
    candidate: { reads: ["candidate"], select: (ctx) => oneOrNone(ctx.candidate) },
    controllerOf: {
      reads: ["controller"],
      select: (ctx, node) => distinct(inspect(ctx, node.of).map((id) => controllerOf(ctx.game, id))),
    },
    ownerOf: {
      reads: ["board"],
      select: (ctx, node) =>
        distinct(inspect(ctx, node.of).map((id) => (isObject(id) ? objectOf(ctx.game, id).owner : id))),
    },
    union: { reads: [], isLocal: true, select: (ctx, node) => distinct(flatMap(node.of, (part) => named(ctx, part))) },
    among: {
      reads: [],
      select: (ctx, node) => named(ctx, node.of).filter((id) => fits(ctx, node.filter, objectToAskAbout(ctx, id))),
    },
    topOfLibrary: {
      reads: ["other zones"],
      select: (ctx, node) =>
        flatMap(selectPlayers(ctx, node.player), (player) =>
          nextFromTop(
            ctx,
            player,
            quantity(node.player.kind === "each" ? copyContext(ctx, { candidate: player }) : ctx, node.count),
          ),
        ),
    },
  },
} satisfies Mechanic;
