import { fits } from "../characteristics/evaluate/fits.ts";
import type { Mechanic } from "../rulebook.ts";
import { activePlayers } from "../state/players.ts";
import { objectOf } from "../state/read.ts";

export const patterns = {
  patterns: {
    stepBegins: {
      on: () => ["stepBegins"],
      fit: (ctx, node, event) => {
        if (event.kind !== "stepBegins" || !node.steps.includes(event.step)) return undefined;
        const player = activePlayers(ctx.game).filter((id) => fits(ctx, node.player, id));
        return player.length > 0 ? { player } : undefined;
      },
    },
    enters: {
      on: () => ["move"],
      fit: (ctx, node, event) => {
        if (event.kind !== "move" || event.to !== "battlefield") return undefined;
        if (node.from && (event.from === null || !node.from.includes(event.from))) return undefined;
        return fits(ctx, node.object, event.arriving) ? { object: event.arriving } : undefined;
      },
    },
    moves: {
      on: () => ["move"],
      // 603.10a. A card that is discarded or milled is first seen where it lands, and its abilities trigger from there.
      looksBack: (node) =>
        node.from
          ? node.from.some((zone) => zone !== "hand" && zone !== "library")
          : node.verb !== undefined && node.verb !== "discard" && node.verb !== "mill" && node.verb !== "draw",
      fit: (ctx, node, event) => {
        if (event.kind !== "move" || event.from === null) return undefined;
        if ((node.from && !node.from.includes(event.from)) || (node.to && !node.to.includes(event.to)))
          return undefined;
        if (node.verb && node.verb !== event.verb) return undefined;
        if (node.player && !fits(ctx, node.player, event.player)) return undefined;
        if (node.cause && (event.cause === null || !fits(ctx, node.cause, event.cause))) return undefined;
        const proposed = objectOf(ctx.game, event.arriving).presence === "arriving";
        const asItWas = proposed || node.from !== undefined || node.verb !== undefined;
        const object = asItWas && ctx.source !== event.arriving ? event.object : event.arriving;
        return fits(ctx, node.object, object) ? { object, player: event.player } : undefined;
      },
    },
  },
} satisfies Mechanic;
