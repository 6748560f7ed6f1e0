import { contextFor } from "../../../engine/context.ts";
import type { GameEvent } from "../../../engine/events/event.ts";
import { trigger } from "../../../engine/events/triggers/detect.ts";
import type { Game } from "../../../engine/game.ts";
import type { ObjectId } from "../../../engine/state/ids.ts";
import { objectOf } from "../../../engine/state/read.ts";
import type { TriggeredAbility } from "../../../ir/ability.ts";
import type { Cost } from "../../../ir/cost.ts";
import type { Effect } from "../../../ir/effect.ts";
import type { Pattern } from "../../../ir/pattern.ts";
import { SELF, type Selector } from "../../../ir/selector.ts";
import { FREE } from "../../casting/play/ir.ts";

export const NO_EVENT: Pattern = { kind: "anyOf", of: [] };

export const mayCast = (word: string, cost: Cost): Effect => ({
  kind: "may",
  effect: { kind: "play", cards: SELF, what: "spells", manner: { word, cost } },
});

export function triggerOn(game: Game, card: ObjectId, ability: TriggeredAbility, event: GameEvent): void {
  const { owner, timestamp } = objectOf(game, card);
  trigger(contextFor(game, card, owner, ability), ability, timestamp, [event]);
}

export const castForFree = (cards: Selector): Effect => ({
  kind: "may",
  effect: { kind: "play", cards, what: "spells", manner: FREE },
});
