/** The best targets and modes, and what a spell or ability gains with them. */

import type { Aim } from "../../engine/decisions/ask.ts";
import { flatMap } from "../../engine/lists.ts";
import { type Id, isPlayer, type ObjectId } from "../../engine/state/ids.ts";
import { sortAbilities } from "../../engine/state/sorted-abilities.ts";
import type { Sight } from "../../game/sight.ts";
import type { Characteristics } from "../../ir/card.ts";
import type { Instructions, Modal } from "../../ir/instructions.ts";
import { appraise } from "./appraise.ts";
import { appraiseStatic } from "./appraise-static.ts";
import { guess, prospectOf } from "./subjects.ts";
import { bestFirst, CARD, sum, worth } from "./worth.ts";

/** What an Aura gains on that permanent. One whose effect is not understood is taken to help. */
export function gainOfAura(sight: Sight, source: ObjectId, aura: Characteristics, host: Id): number {
  const prospect = prospectOf(sight, source);
  prospect.names.set("attached", [host]);
  const effects = flatMap(sortAbilities(aura.abilities).static, (ability) => ability.effects);
  return sum(effects, (effect) => appraiseStatic(prospect, effect, true)) || (sight.isHostile(host) ? 0 : CARD);
}

export interface Ranking {
  /** The best first. */
  readonly ranked: readonly Id[];
  /** How many of them are worth choosing. */
  readonly good: number;
  gainOf(id: Id): number;
}

export function rankTargets(sight: Sight, aim: Aim, candidates: readonly Id[]): Ranking {
  const { instructions, source, earlier } = aim;
  const card = sight.characteristics(source);
  const isAura = sight.status(source).zone === "stack" && card.subtypes.includes("Aura");
  const gainWith = (ids: readonly Id[]): number =>
    appraise(prospectOf(sight, source, [...earlier, ids]), instructions.effect);
  const without = gainWith([]);
  const gains = new Map(
    candidates.map((id) => [id, isAura ? gainOfAura(sight, source, card, id) : gainWith([id]) - without]),
  );
  // Where the effect does not tell them apart, the biggest of its own is the likeliest to be meant, or else an opponent.
  const ranked = bestFirst(
    candidates,
    (id) => (gains.get(id) ?? 0) + (sight.isHostile(id) ? Number(isPlayer(id)) / 1e5 : worth(sight, id) / 1e4),
  );
  const gainOf = (id: Id): number => gains.get(id) ?? 0;
  return { ranked, good: candidates.filter((id) => gainOf(id) > 0).length, gainOf };
}

export function gainOfBody(sight: Sight, source: ObjectId, body: Instructions | Modal): number {
  if ("modes" in body) return Math.max(...body.modes.map((mode) => gainOfBody(sight, source, mode)));
  const earlier: Id[][] = [];
  for (const { filter, min, max } of body.targets) {
    const prospect = prospectOf(sight, source);
    const candidates = sight.fitting(source, filter, { targets: earlier });
    const { ranked, good } = rankTargets(sight, { instructions: body, source, earlier }, candidates);
    const least = guess(prospect, min);
    if (ranked.length < least) return 0;
    earlier.push(ranked.slice(0, Math.max(least, max === "any" ? good : Math.min(good, guess(prospect, max)))));
  }
  return appraise(prospectOf(sight, source, earlier), body.effect);
}
