import { eventsThisTurn } from "../../../engine/characteristics/evaluate/history.ts";
import { ownOf } from "../../../engine/characteristics/own-effects.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { askYesNo } from "../../../engine/decisions/ask.ts";
import type { Move } from "../../../engine/events/move.ts";
import type { Game } from "../../../engine/game.ts";
import { onlyWhen } from "../../../engine/hook-conditions.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { triggered } from "../../../ir/build.ts";
import { reveal } from "../../actions/reveal/rules.ts";
import { mayCast, NO_EVENT, triggerOn } from "../shared/may-cast-rules.ts";
import "./ir.ts";

function offerMiracle(game: Game, event: Move): void {
  const { arriving: card, player } = event;
  for (const { node, ability } of ownOf(game, card, "miracle")) {
    const draws = eventsThisTurn(game.state.history, "move").filter(
      (each) => each.verb === "draw" && each.player === player,
    );
    if (draws.length > 1) {
      game.log?.didNot(`${nameOf(game, card)} is not the first card drawn this turn, so it is no miracle.`, "702.94a");
      return;
    }
    const about = (): string => `whether to reveal ${nameOf(game, card)} for its miracle`;
    if (!askYesNo(game, { purpose: "may", player, about, rule: "702.94a" })) continue;
    reveal(game, player, [card]);
    triggerOn(
      game,
      card,
      triggered(NO_EVENT, mayCast("miracle", node.cost), { text: ability.text, rule: "702.94a" }),
      event,
    );
  }
}

export const miracle = {
  statics: { miracle: { phrase: null } },
  hooks: {
    afterChanges: onlyWhen({ events: ["move"] }, (game, batch) => {
      for (const event of batch?.events ?? [])
        if (event.kind === "move" && event.verb === "draw" && event.to === "hand") offerMiracle(game, event);
    }),
  },
} satisfies Mechanic;
