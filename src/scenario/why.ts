/** How an object came to be what it is: its printed values, then each effect by layer (613). */

import { holds } from "../engine/characteristics/evaluate/amount.ts";
import { includes } from "../engine/characteristics/evaluate/fits.ts";
import { layerSteps } from "../engine/characteristics/layers/foresee.ts";
import type { LayerEffect } from "../engine/characteristics/layers/layer-effects.ts";
import type { LayerStep } from "../engine/characteristics/layers/layers.ts";
import { baseOf, characteristicsOf, controllerOf } from "../engine/characteristics/view.ts";
import { changeText, LAYER_NAMES, valuesText } from "../engine/characteristics/words/layer-words.ts";
import { effectOf, fullNameOf, nameOf, sourceOf } from "../engine/characteristics/words/names.ts";
import { whyFalse } from "../engine/characteristics/words/quotes.ts";
import { contextFor } from "../engine/context.ts";
import type { Game } from "../engine/game.ts";
import { lossFact, takerOf } from "../engine/reasons/absent.ts";
import { isFromCounters, layerReasons } from "../engine/reasons/layers.ts";
import { type Id, isObject, type ObjectId } from "../engine/state/ids.ts";
import { objectOf, permanents } from "../engine/state/read.ts";
import { functions, sortAbilities } from "../engine/state/sorted-abilities.ts";
import { isInPlay } from "../game/describe.ts";
import { kindsIn } from "../ir/node.ts";
import type { Static } from "../ir/static.ts";
import type { Names } from "./play/names.ts";
import { listed } from "./problem.ts";
import type { Derivation, Reason } from "./result.ts";

function origin(game: Game, effect: LayerEffect): string {
  if (isFromCounters(effect)) return `the effect of its ${effect.key}`;
  const turn = game.state.effects.find(({ timestamp }) => timestamp === effect.timestamp)?.createdOnTurn;
  return effect.ability || turn === undefined
    ? sourceOf(effect.ctx)
    : `${effectOf(sourceOf(effect.ctx))} from turn ${turn}`;
}

function startingPoint(game: Game, id: ObjectId): Reason {
  const object = objectOf(game, id);
  const { faceDown, nature, card, base } = object;
  const printed = baseOf(object);
  const isDefined = sortAbilities(printed.abilities).static.some(
    ({ defining, effects }) => defining && kindsIn(effects).has("setPowerToughness"),
  );
  // 208.2: a printed * is no number yet.
  const values = valuesText(isDefined ? { ...printed, power: null, toughness: null } : printed);
  if (faceDown) return { text: `Face down: ${values}.`, rules: ["708.2"] };
  if (nature === "token") return { text: `As created: ${values}.`, rules: ["111.3"] };
  const isPrinted = base === card?.whole || card?.faces.includes(base);
  return {
    text: `${isPrinted ? "As printed" : "Its copiable values"}: ${values}.`,
    rules: [isPrinted ? "613.1" : "613.2c"],
  };
}

/** The static abilities that speak of this object and yet do nothing to it. */
function idleAbilities(game: Game, id: ObjectId, steps: readonly LayerStep[]): Reason[] {
  return permanents(game).flatMap((source) =>
    sortAbilities(baseOf(objectOf(game, source)).abilities).static.flatMap((ability): Reason[] => {
      const ctx = { ...contextFor(game, source, controllerOf(game, source), ability), cantChoose: true };
      const applied = steps.some(({ effect }) => effect.ability === ability && effect.ctx.source === source);
      const speaksOfIt = (node: Static): boolean => node.kind === "modify" && includes(ctx, node.affected, id);
      if (applied || !functions(ability, "battlefield") || !ability.effects.some(speaksOfIt)) return [];
      const idle = `${sourceOf(ctx)} does not apply to it, because`;
      const taker = takerOf(layerSteps(game, source), ability);
      if (taker) {
        const text = `${idle} ${nameOf(game, taker.effect.ctx.source)} takes that ability away first, in layer ${taker.layer}.`;
        return [{ text, rules: lossFact(game, source, taker).rules }];
      }
      if (ability.condition && !holds(ctx, ability.condition))
        return [{ text: `${idle} ${whyFalse(ctx, ability.condition).text}.`, rules: ["611.3a"] }];
      return [{ text: `${idle} it did not fit when that effect's layer was reached.`, rules: ["613.1"] }];
    }),
  );
}

export function derivationOf(game: Game, id: ObjectId): Derivation {
  const object = objectOf(game, id);
  const steps = layerSteps(game, id);
  const timestamps = [...new Set(steps.map(({ effect }) => effect.timestamp))].sort((a, b) => a - b);
  const reasons = steps.map((step, index): Reason => {
    const { layer, effect, dependedOn } = step;
    const before = steps[index - 1];
    const change =
      layer === "1"
        ? `makes it ${valuesText(step.result)}`
        : changeText(game, before ?? { result: baseOf(object), controller: object.defaultController }, step);
    const [what, rule] = LAYER_NAMES[layer];
    const stamp = `timestamp ${timestamps.indexOf(effect.timestamp) + 1}`;
    const text = `Layer ${layer} (${what}), ${stamp}: ${origin(game, effect)} ${change}.`;
    if (dependedOn.length > 0) {
      const others = listed(
        dependedOn.map((other) => nameOf(game, other.ctx.source)),
        "and",
      );
      return {
        text: `${text} It depends on the effect of ${others}, and so applies after it.`,
        rules: [rule, "613.8a", "613.8b"],
      };
    }
    const hasRival = steps.some((other) => other !== step && other.layer === layer);
    const goesOn = effect.ability && steps.slice(0, index).some((other) => other.effect === effect);
    return { text, rules: [rule, ...(hasRival ? ["613.7"] : []), ...(goesOn ? ["613.6"] : [])] };
  });
  const end =
    steps.length > 0 ? `So it is ${valuesText(characteristicsOf(game, id))}.` : "No continuous effect applies to it.";
  const subject = `${fullNameOf(game, id)} (${object.zone === "outside" ? "sideboard" : object.zone})`;
  return {
    subject,
    reasons: [startingPoint(game, id), ...reasons, ...idleAbilities(game, id, steps), { text: end, rules: [] }],
  };
}

/** For each object of that name in play or, if there is none, anywhere. Those that are alike are told once. */
export function derivations(game: Game, names: Names, name: string): Derivation[] {
  const all = names.everywhere(game, name).filter((id) => isObject(id) && objectOf(game, id).nature !== "ability");
  const inPlay = all.filter((id) => isInPlay(objectOf(game, id)));
  const told = (inPlay.length > 0 ? inPlay : all).map((id) => derivationOf(game, id));
  return [...new Map(told.map((each) => [JSON.stringify(each), each])).values()];
}

/** The layer, timestamp or dependency that decides what the object is now, the most telling first. Empty if no effect touches it. */
export function decidingEffects(game: Game, id: Id): Reason[] {
  return isObject(id)
    ? layerReasons(game, id).map(({ text, rules }) => ({ text: `${text}.`, rules: [...new Set(rules)] }))
    : [];
}
