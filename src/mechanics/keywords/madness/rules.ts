import { eventsThisTurn } from "../../../engine/characteristics/evaluate/history.ts";
import { ownOf } from "../../../engine/characteristics/own-effects.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { type Context, contextFor, type Outcome, outcomeOf } from "../../../engine/context.ts";
import { askYesNo } from "../../../engine/decisions/ask.ts";
import type { GameEvent } from "../../../engine/events/event.ts";
import { type Move, redirected } from "../../../engine/events/move.ts";
import { trigger } from "../../../engine/events/triggers/detect.ts";
import type { Game } from "../../../engine/game.ts";
import { onlyWhen } from "../../../engine/hook-conditions.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { ObjectId } from "../../../engine/state/ids.ts";
import { objectOf } from "../../../engine/state/read.ts";
import { markObject } from "../../../engine/state/write.ts";
import type { TriggeredAbility } from "../../../ir/ability.ts";
import type { Cost } from "../../../ir/cost.ts";
import { type Effect, inOrder } from "../../../ir/effect.ts";
import type { Pattern } from "../../../ir/pattern.ts";
import { SELF } from "../../../ir/selector.ts";
import { triggered } from "../../casting/costs/ir.ts";
import "./ir.ts";

declare module "../../../engine/state/object.ts" {
  interface ObjectMarks {
    /** The ability that triggers when the card arrives, because madness sent it to exile. */
    madness: TriggeredAbility;
  }
}

const NO_EVENT: Pattern = { kind: "anyOf", of: [] };
const mayCast = (word: string, cost: Cost): Effect => ({
  kind: "may",
  effect: { kind: "play", cards: SELF, what: "spells", manner: { word, cost } },
});

function triggerOn(game: Game, card: ObjectId, ability: TriggeredAbility, event: GameEvent): void {
  const { owner, timestamp } = objectOf(game, card);
  trigger(contextFor(game, card, owner, ability), ability, timestamp, [event]);
}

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
    game.log?.listener?.({ kind: "revealed", player, objects: [card] });
    triggerOn(
      game,
      card,
      triggered(NO_EVENT, mayCast("miracle", node.cost), { text: ability.text, rule: "702.94a" }),
      event,
    );
  }
}

function stillDiscarded({ game, source, moved }: Context): Outcome {
  const card = moved[source];
  if (card !== undefined && ["graveyard", "exile", "command"].includes(objectOf(game, card).zone))
    markObject(game, source, { foundAs: card });
  return outcomeOf([]);
}

export const madness = {
  effects: { stillDiscarded: { run: stillDiscarded, phrase: null } },
  statics: { miracle: { phrase: null } },
  replacements: {
    madness: {
      word: () => "madness",
      isAssumed: () => true,
      // 702.35a
      applies: (_ctx, _node, event) => event.kind === "move" && event.to === "graveyard",
      apply: ({ game, ability }, { cost }, event) => {
        if (event.kind !== "move") return [event];
        const exiled = redirected(game, event, "exile");
        const effect = inOrder(
          mayCast("madness", cost),
          { kind: "move", objects: SELF, from: ["exile"], to: "graveyard" },
          { kind: "stillDiscarded" },
        );
        markObject(game, exiled.arriving, {
          madness: triggered(NO_EVENT, effect, { text: ability?.text ?? "madness", rule: "702.35a" }),
        });
        return [exiled];
      },
    },
  },
  hooks: {
    afterChanges: onlyWhen({ events: ["move"] }, (game, batch) => {
      for (const event of batch?.events ?? []) {
        if (event.kind !== "move") continue;
        const ability = event.verb === "discard" ? objectOf(game, event.arriving).marks.madness : undefined;
        if (ability) triggerOn(game, event.arriving, ability, event);
        if (event.verb === "draw" && event.to === "hand") offerMiracle(game, event);
      }
    }),
  },
} satisfies Mechanic;
