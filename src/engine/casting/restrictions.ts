import type { CardType } from "../../ir/terms.ts";
import type { RuleNumber } from "../../rules/numbers.ts";
import { hasKeyword } from "../characteristics/abilities.ts";
import { holds } from "../characteristics/evaluate/amount.ts";
import { fits, includes } from "../characteristics/evaluate/fits.ts";
import { ownContext, ownOf } from "../characteristics/own-effects.ts";
import { SORCERY_TIME, whyNotSorceryTime } from "../characteristics/sorcery-timing.ts";
import { characteristicsOf, hasType, inForce, permanentsOf } from "../characteristics/view.ts";
import { nameOf } from "../characteristics/words/names.ts";
import { prohibitionsOf } from "../events/forbidden-actions.ts";
import type { Game } from "../game.ts";
import { type Refusal, refusal } from "../illegal.ts";
import { unmet } from "../reasons/obstacles.ts";
import type { ObjectId, PlayerId } from "../state/ids.ts";
import { objectOf } from "../state/read.ts";
import type { Way } from "./ways.ts";

const TIMING_RULES: Readonly<Partial<Record<CardType, RuleNumber>>> = {
  Artifact: "301.1",
  Creature: "302.1",
  Enchantment: "303.1",
  Planeswalker: "306.1",
  Sorcery: "307.1",
  Battle: "310.1",
};

/** 304.1, 702.8a, 601.3b to 601.3d */
export function hasInstantTiming(game: Game, player: PlayerId, spell: ObjectId): boolean {
  if (hasType(game, spell, "Instant") || hasKeyword(game, spell, "flash")) return true;
  // A card that was given flash where it is keeps it as it is cast (400.7g).
  const { cast, faceDown } = objectOf(game, spell);
  const card = faceDown ? undefined : cast?.card;
  const printed = card !== undefined && objectOf(game, card).base === characteristicsOf(game, card);
  if (card !== undefined && !printed && hasKeyword(game, card, "flash")) return true;
  const isOwn = ownOf(game, spell, "ownFlash").some(
    ({ ability }) => !ability.condition || holds(ownContext(game, spell, player, ability), ability.condition),
  );
  return (
    isOwn ||
    inForce(game, "asThoughFlash").some(
      ({ ctx, node }) => includes(ctx, node.player, player) && fits(ctx, node.spell, spell),
    )
  );
}

/** 117.1a */
export function whyNotNow(game: Game, { player, manner }: Way, spell: ObjectId): Refusal[] {
  const cause = manner.flash ? undefined : whyNotSorceryTime(game, player, spell);
  if (cause === undefined || hasInstantTiming(game, player, spell)) return [];
  const rules = characteristicsOf(game, spell).types.map((type) => TIMING_RULES[type]);
  return [refusal(`${nameOf(game, spell)} can be cast ${SORCERY_TIME}, but ${cause}.`, "117.1a", ...rules, "601.3")];
}

/** 205.4e */
function lacksLegend(game: Game, player: PlayerId, spell: ObjectId): boolean {
  const isLegendary = (id: ObjectId, ...types: readonly CardType[]): boolean =>
    characteristicsOf(game, id).supertypes.includes("Legendary") && types.some((type) => hasType(game, id, type));
  return (
    isLegendary(spell, "Instant", "Sorcery") &&
    !permanentsOf(game, player).some((id) => isLegendary(id, "Creature", "Planeswalker"))
  );
}

/** 601.3: what prohibits casting the spell, whether or not a spell or ability is resolving. */
export function whyProhibited(game: Game, player: PlayerId, spell: ObjectId): Refusal[] {
  const from = objectOf(game, spell).cast?.from ?? "hand";
  const what = (): string => `${nameOf(game, player)} from casting ${nameOf(game, spell)}`;
  const found = prohibitionsOf(game, { kind: "cast", spell, player, from }, what, "601.3");
  for (const { ability } of ownOf(game, spell, "ownRestriction")) {
    const ctx = ownContext(game, spell, player, ability);
    if (ability.condition && !holds(ctx, ability.condition))
      found.push(unmet(ctx, "cast", ability.condition, ability.rule, "601.3"));
  }
  if (lacksLegend(game, player, spell)) {
    const reason = `${nameOf(game, spell)} is legendary, and ${nameOf(game, player)} controls no legendary creature or planeswalker.`;
    found.push(refusal(reason, "205.4e"));
  }
  return found;
}
