import { hasKeyword } from "../../../engine/characteristics/abilities.ts";
import { includes } from "../../../engine/characteristics/evaluate/fits.ts";
import { ownOf } from "../../../engine/characteristics/own-effects.ts";
import { controllerOf, inForce } from "../../../engine/characteristics/view.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { fact } from "../../../engine/characteristics/words/wording.ts";
import type { Damage } from "../../../engine/events/damage.ts";
import { totalsBy } from "../../../engine/events/damage.ts";
import type { GameEvent } from "../../../engine/events/event.ts";
import type { Game } from "../../../engine/game.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { ObjectId } from "../../../engine/state/ids.ts";
import { isPlayer } from "../../../engine/state/ids.ts";
import "./ir.ts";

function dealsWith(game: Game, { source, to }: Damage, keyword: "infect" | "wither"): boolean {
  return (
    hasKeyword(game, source, keyword) ||
    inForce(game, "damageAsThough").some(
      ({ ctx, node }) => node.keyword === keyword && (!node.to || includes(ctx, node.to, to)),
    )
  );
}

/** 702.164b */
function toxicValue(game: Game, id: ObjectId): number {
  return ownOf(game, id, "toxic").reduce((sum, { node }) => sum + node.amount, 0);
}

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

export const damageResults = {
  statics: { toxic: { phrase: null }, damageAsThough: { phrase: null } },
  hooks: {
    damageAsCounters: (game, damage) => {
      if (dealsWith(game, damage, "infect")) return isPlayer(damage.to) ? "702.90b" : "702.90c";
      return !isPlayer(damage.to) && dealsWith(game, damage, "wither") ? "702.80a" : undefined;
    },
    extraDamageCounters: (game, { source, to, combat }) => {
      const toxic = combat && isPlayer(to) ? toxicValue(game, source) : 0;
      if (toxic > 0) game.log?.say(`${nameOf(game, source)} has toxic ${toxic}.`, "702.164c", "120.3g");
      return toxic;
    },
    lifeFromDamage: lifelinkGains,
    cantBeDestroyed: (game, id) =>
      hasKeyword(game, id, "indestructible") ? fact("has indestructible", "702.12b") : undefined,
  },
} satisfies Mechanic;
