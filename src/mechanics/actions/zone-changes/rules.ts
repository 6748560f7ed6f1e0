import { markExiled } from "../../../engine/characteristics/evaluate/links.ts";
import { inspect, named } from "../../../engine/characteristics/evaluate/select.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { fact } from "../../../engine/characteristics/words/wording.ts";
import { ZONE_NAMES } from "../../../engine/characteristics/words/zones.ts";
import { copyContext, NOT_DONE } from "../../../engine/context.ts";
import { execute } from "../../../engine/effects/execute.ts";
import { followUp } from "../../../engine/effects/instead.ts";
import type { GameEvent } from "../../../engine/events/event.ts";
import { redirected } from "../../../engine/events/move.ts";
import { flatMap } from "../../../engine/lists.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { isObject, isPlayer } from "../../../engine/state/ids.ts";
import { objectOf } from "../../../engine/state/read.ts";
import { arriving } from "../move/arrival.ts";
import { positionFor } from "../move/to-library.ts";
import "./ir.ts";

export const zoneChanges = {
  filters: {
    wentTo: {
      reads: ["anything"],
      test: (ctx, node, id) => {
        if (!isObject(id)) return false;
        const { zone, next } = objectOf(ctx.game, id);
        return (zone === "battlefield" && next !== null ? objectOf(ctx.game, next).zone : zone) === node.zone;
      },
      words: (_ctx, { zone }) => ["was", `put into ${ZONE_NAMES[zone]}`],
    },
  },
  selectors: {
    wholeOf: { reads: ["anything"], select: (ctx, { of }) => named(copyContext(ctx, { distributed: false }), of) },
    partOf: {
      reads: ["anything"],
      select: (ctx, { of, player }) =>
        flatMap(inspect(ctx, player).filter(isPlayer), (actor) => {
          const { doers, byPlayer } = (of.kind === "recall" && ctx.memory[of.name]) || NOT_DONE;
          const wasAnother = !byPlayer && doers !== undefined && doers.length > 0 && !doers.includes(actor);
          return wasAnother ? [] : named(copyContext(ctx, { actor, distributed: true }), of);
        }),
    },
  },
  amounts: {
    mostByOnePlayer: {
      reads: ["anything"],
      value: (ctx, node) => {
        const owners = inspect(copyContext(ctx, { distributed: false }), node.of).map(
          (id) => objectOf(ctx.game, id).owner,
        );
        return Math.max(0, ...owners.map((owner) => owners.filter((other) => other === owner).length));
      },
      words: () => fact("the most of those cards that one player owns"),
    },
  },
  replacements: {
    entersOnlyIf: {
      apply: (ctx, node, event) =>
        execute(ctx, { kind: "remember", name: "paid", effect: node.effect, inFull: "or not at all" }).done ||
        event.kind !== "move"
          ? [event]
          : event.from === null
            ? []
            : [redirected(ctx.game, event, "graveyard")],
    },
    moveElsewhere: {
      isAssumed: (node) => node.insteadOf !== undefined,
      applies: (_ctx, { to, insteadOf }, event) =>
        event.kind === "move" && (event.to !== to || to === "library") && (insteadOf ?? event.to) === event.to,
      apply: (ctx, node, event) => {
        if (event.kind !== "move") return [event];
        const { game } = ctx;
        if (event.from === null) {
          game.log?.didNot(
            `${nameOf(game, event.arriving)} is a token, so it ceases to exist without entering.`,
            "111.7",
          );
          return node.also ? [followUp(ctx, node.also)] : [];
        }
        const position = node.to === "library" ? positionFor(ctx, node, event.object) : 0;
        const move = arriving(ctx, node)(redirected(game, event, node.to, position));
        if (!move) return [];
        // 607.2b
        if (node.to === "exile") markExiled(ctx, move.arriving);
        const events: GameEvent[] = [move];
        if (node.isRevealed)
          events.unshift({ kind: "reveal", player: objectOf(game, event.object).owner, object: event.object });
        if (node.position === "shuffled")
          events.push({ kind: "shuffle", player: objectOf(game, event.object).owner, causedBy: ctx.controller });
        if (node.also)
          events.push(followUp(copyContext(ctx, { moved: { ...ctx.moved, [move.object]: move.arriving } }), node.also));
        return events;
      },
    },
  },
} satisfies Mechanic;
