import { fits } from "../../../engine/characteristics/evaluate/fits.ts";
import { eventsThisTurn } from "../../../engine/characteristics/evaluate/history.ts";
import { controllerOf } from "../../../engine/characteristics/view.ts";
import { doing } from "../../../engine/characteristics/words/events.ts";
import type { GameEvent } from "../../../engine/events/event.ts";
import type { Game } from "../../../engine/game.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { targetsOf } from "../../../engine/stack/announce.ts";
import { type Id, isPlayer, type ObjectId, type PlayerId } from "../../../engine/state/ids.ts";
import { areOpponents } from "../../../engine/state/players.ts";
import { objectOf } from "../../../engine/state/read.ts";
import "./ir.ts";

/** Who put what on the stack, if that is what the event is. */
function putOnStackBy(event: GameEvent): { readonly player: PlayerId; readonly object: ObjectId | null } | undefined {
  if (event.kind === "cast") return { player: event.player, object: event.spell };
  return event.kind === "activate" || event.kind === "triggerStacked" ? event : undefined;
}

function isVictim(game: Game, player: PlayerId, id: Id): boolean {
  const counts = isPlayer(id) || ["battlefield", "stack", "graveyard"].includes(objectOf(game, id).zone);
  return counts && areOpponents(game, player, controllerOf(game, id));
}

const manaSpentOn = (game: Game, { spell }: GameEvent<"cast">): number =>
  objectOf(game, spell).cast?.manaSpent?.length ?? 0;

export const crime = {
  patterns: {
    commitsCrime: {
      reads: ["anything"],
      on: () => ["cast", "activate", "triggerStacked"],
      fit: (ctx, node, event) => {
        const { game } = ctx;
        const { player, object = null } = putOnStackBy(event) ?? {};
        if (player === undefined || object === null || !fits(ctx, node.player, player)) return undefined;
        const targets = targetsOf(objectOf(game, object).stack?.parts ?? []);
        return targets.some((id) => isVictim(game, player, id)) ? { player } : undefined;
      },
      words: (ctx, { player }) => doing(ctx, player, "commit a crime", "committed a crime"),
    },
    expends: {
      reads: ["anything"],
      on: () => ["cast"],
      fit: (ctx, node, event) => {
        if (event.kind !== "cast" || !fits(ctx, node.player, event.player)) return undefined;
        const { game } = ctx;
        const casts = eventsThisTurn(game.state.history, "cast").filter(({ player }) => player === event.player);
        const before = casts.slice(casts.indexOf(event) + 1).reduce((sum, each) => sum + manaSpentOn(game, each), 0);
        return before < node.amount && before + manaSpentOn(game, event) >= node.amount
          ? { player: event.player }
          : undefined;
      },
      words: (ctx, { player, amount }) => doing(ctx, player, `expend ${amount}`, `expended ${amount}`),
    },
  },
} satisfies Mechanic;
