import { hasKeyword } from "../../../engine/characteristics/abilities.ts";
import { controllerOf } from "../../../engine/characteristics/view.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { type Damage, totalsBy } from "../../../engine/events/damage.ts";
import type { GameEvent } from "../../../engine/events/event.ts";
import type { Game } from "../../../engine/game.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";

/** 702.15e: one gain of life for each source, however many it damaged. */
function lifelinkGains(game: Game, events: readonly Damage[]): GameEvent[] {
  const linked = events.filter(({ source }) => hasKeyword(game, source, "lifelink"));
  return totalsBy(linked, (event) => event.source).map(([source, amount]) => ({
    kind: "gainLife",
    player: controllerOf(game, source),
    amount,
    source,
    because: { reason: `${nameOf(game, source)} has lifelink`, rule: "702.15b" },
  }));
}

export const lifelink = { hooks: { lifeFromDamage: lifelinkGains } } satisfies Mechanic;
