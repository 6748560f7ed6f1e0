import type { GameEvent } from "../../../engine/events/event.ts";
import { redirected } from "../../../engine/events/move.ts";
import { insteadEvent } from "../../../engine/events/replacements.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { objectOf } from "../../../engine/state/read.ts";
import { markObject } from "../../../engine/state/write.ts";
import { arriving } from "../move/arrival.ts";
import { positionFor } from "../move/to-library.ts";
import "./ir.ts";

export const zoneChanges = {
  replacements: {
    moveElsewhere: {
      applies: (_ctx, node, event) =>
        event.kind === "move" && event.from !== null && (event.to !== node.to || node.to === "library"),
      apply: (ctx, node, event) => {
        if (event.kind !== "move") return [event];
        const { game } = ctx;
        const position = node.to === "library" ? positionFor(ctx, node, event.object) : 0;
        const move = arriving(ctx, node)(redirected(game, event, node.to, position));
        if (!move) return [];
        // 607.2b
        if (node.to === "exile") markObject(game, move.arriving, { exiledWith: ctx.source });
        const events: GameEvent[] = [move];
        if (node.position === "shuffled") events.push({ kind: "shuffle", player: objectOf(game, event.object).owner });
        if (node.also) events.push(insteadEvent({ ...ctx, moved: { ...ctx.moved, [move.object]: move.arriving } }, node.also));
        return events;
      },
    },
  },
} satisfies Mechanic;
