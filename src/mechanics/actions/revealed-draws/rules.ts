import { fits, includes } from "../../../engine/characteristics/evaluate/fits.ts";
import { eventsThisTurn } from "../../../engine/characteristics/evaluate/history.ts";
import { inForce } from "../../../engine/characteristics/view.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { someone } from "../../../engine/characteristics/words/nouns.ts";
import { copyContext } from "../../../engine/context.ts";
import { askYesNo } from "../../../engine/decisions/ask.ts";
import { cardDrawn } from "../../../engine/events/library.ts";
import { type Batch, commit } from "../../../engine/events/perform.ts";
import type { Game } from "../../../engine/game.ts";
import { onlyWhen } from "../../../engine/hook-conditions.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { ObjectId } from "../../../engine/state/ids.ts";
import { exists } from "../../../engine/state/read.ts";
import { sayShown } from "../libraries/rules.ts";

declare module "../../../engine/events/event.ts" {
  interface EventKinds {
    revealDraw: { card: ObjectId; source: ObjectId };
  }
}

function revealFirstDraws(game: Game, batch: Batch | null): void {
  const draw = batch?.events.find((event) => event.kind === "draw");
  const card = draw && cardDrawn(draw);
  if (!batch || !draw || card === undefined) return;
  const { player } = draw;
  if (eventsThisTurn(game.state.history, "draw").some((other) => other !== draw && other.player === player)) return;
  for (const { ctx, node } of inForce(game, "revealFirstDraw")) {
    if (ctx.controller !== player) continue;
    batch.afterwards.push(() => {
      const about = (): string => `whether to reveal ${nameOf(game, card)} for ${nameOf(game, ctx.source)}`;
      if (!exists(game, card) || (node.optional && !askYesNo(game, { purpose: "may", player, about }))) return;
      sayShown(ctx, "reveal", [card]);
      commit(game, [{ kind: "revealDraw", card, source: ctx.source }]);
    });
  }
}

function revealDraws(game: Game, batch: Batch | null): void {
  const draw = batch?.events.find((event) => event.kind === "draw");
  const card = draw && cardDrawn(draw);
  if (!batch || !draw || card === undefined) return;
  for (const { ctx, node } of inForce(game, "revealDraws"))
    if (includes(ctx, node.players, draw.player))
      batch.afterwards.push(() => {
        sayShown(copyContext(ctx, { actor: draw.player }), "reveal", [card]);
        commit(game, [{ kind: "revealDraw", card, source: ctx.source }]);
      });
}

export const revealedDraws = {
  statics: {
    revealDraws: { phrase: null },
    revealFirstDraw: { phrase: null },
  },
  events: { revealDraw: { subject: (event) => event.card, would: null, commit: () => undefined } },
  patterns: {
    revealsDraw: {
      reads: ["source"],
      on: () => ["revealDraw"],
      fit: (ctx, { object }, event) =>
        event.kind === "revealDraw" && event.source === ctx.source && fits(ctx, object, event.card)
          ? { object: event.card }
          : undefined,
      words: (ctx, { object }) => [someone(ctx, object), "be revealed as it is drawn", "was revealed as it was drawn"],
    },
  },
  hooks: {
    afterChanges: onlyWhen({ events: ["draw"] }, (game, batch) => {
      revealFirstDraws(game, batch);
      revealDraws(game, batch);
    }),
  },
} satisfies Mechanic;
