/** Why an ability that is printed on an object is not at work. */
import type { Ability, StaticAbility, TriggeredAbility } from "../../ir/ability.ts";
import type { Characteristics } from "../../ir/card.ts";
import { layerSteps } from "../characteristics/layers/foresee.ts";
import type { LayerStep } from "../characteristics/layers/layers.ts";
import { characteristicsOf } from "../characteristics/view.ts";
import { listed, nameOf } from "../characteristics/words/names.ts";
import { type Fact, fact } from "../characteristics/words/wording.ts";
import { whereIn } from "../characteristics/words/zones.ts";
import type { Game } from "../game.ts";
import type { ObjectId } from "../state/ids.ts";
import { objectOf } from "../state/read.ts";
import { functions, sortAbilities } from "../state/sorted-abilities.ts";

export type TriggeredOrStatic = TriggeredAbility | StaticAbility;

export function hasAbility({ abilities }: Characteristics, ability: Ability): boolean {
  const { spell, activated, triggered, static: statics } = sortAbilities(abilities);
  return [...spell, ...activated, ...triggered, ...statics].some(
    ({ kind, text }) => kind === ability.kind && text === ability.text,
  );
}

/** Of the steps that make an object what it is, the one after which it never has the ability again. */
export function takerOf(steps: readonly LayerStep[], ability: Ability): LayerStep | undefined {
  return steps[steps.findLastIndex(({ result }) => hasAbility(result, ability)) + 1];
}

export function lossFact(game: Game, id: ObjectId, taker: LayerStep | undefined, lost = "had lost the ability"): Fact {
  const name = nameOf(game, id);
  if (!taker) return fact(`${name} ${lost}`, "613.1f");
  if (taker.layer === "1") return fact(`${name} ${lost} by becoming a copy`, "707.2", "613.1a");
  if (taker.layer === "3")
    return fact(`${name} had its text changed by ${nameOf(game, taker.effect.ctx.source)}`, "612.1", "613.1c");
  const text = `${name} ${lost} to ${nameOf(game, taker.effect.ctx.source)}`;
  return taker.layer === "4" ? fact(text, "305.7", "613.1d") : fact(text, "613.1f");
}

/** 614.4: a replacement effect must exist before the event. */
export function tooLate(ability: Ability, why: Fact): Fact {
  const isReplacing = ability.kind === "static" && ability.effects.some(({ kind }) => kind === "replace");
  return isReplacing ? fact(why.text, ...why.rules.slice(0, 2), "614.4", ...why.rules.slice(2)) : why;
}

/** Undefined if the object has the ability, and is where that functions. */
export function whyAbsent(game: Game, id: ObjectId, ability: Ability): Fact | undefined {
  const { zone, nature, faceDown, phasedOut, base } = objectOf(game, id);
  const name = nameOf(game, id);
  if (ability.kind === "spell" || ability.kind === "keyword") return undefined;
  if (nature !== "emblem" && !functions(ability, zone)) {
    const wanted = listed((ability.zones ?? ["battlefield"]).map(whereIn), "or");
    return fact(`${name} was ${whereIn(zone)}, and not ${wanted}`, "113.6");
  }
  if (phasedOut) return fact(`${name} was phased out`, "702.26b");
  if (hasAbility(characteristicsOf(game, id), ability)) return undefined;
  if (faceDown) return fact(`${name} was face down, and so had no abilities of its own`, "708.2");
  const steps = layerSteps(game, id);
  if (!hasAbility(base, ability) && !steps.some(({ result }) => hasAbility(result, ability)))
    return fact(`${name} did not have the ability then`, "113.1");
  return lossFact(game, id, takerOf(steps, ability));
}
