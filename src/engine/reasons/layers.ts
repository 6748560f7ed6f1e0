/** The layer, timestamp or dependency that decides what objects are (613). */

import type { Amount, AmountNode } from "../../ir/amount.ts";
import type { Characteristics } from "../../ir/card.ts";
import { isKind, walk } from "../../ir/node.ts";
import type { RuleNumber } from "../../rules/numbers.ts";
import { amountOf, holds } from "../characteristics/evaluate/amount.ts";
import { includes } from "../characteristics/evaluate/fits.ts";
import { applyChange, changesIn } from "../characteristics/layers/apply.ts";
import { traceLayers } from "../characteristics/layers/foresee.ts";
import type { LayerEffect } from "../characteristics/layers/layer-effects.ts";
import { LAYERS } from "../characteristics/layers/layer-effects.ts";
import type { LayerStep } from "../characteristics/layers/layers.ts";
import { type Appearances, asOf, baseOf, noAppearances, viewOf } from "../characteristics/view.ts";
import { amountFact, conditionFact } from "../characteristics/words/facts.ts";
import { changeText, LAYER_NAMES, likeness, sizeText } from "../characteristics/words/layer-words.ts";
import { listed, nameOf, sourceOf } from "../characteristics/words/names.ts";
import { sayOnce } from "../characteristics/words/say.ts";
import { type Fact, fact } from "../characteristics/words/wording.ts";
import { type Context, copyContext } from "../context.ts";
import type { Explanation } from "../explanation.ts";
import type { Game } from "../game.ts";
import { flatMap } from "../lists.ts";
import type { ObjectId } from "../state/ids.ts";
import { isIn, objectOf, permanents } from "../state/read.ts";
import { lossFact, takerOf } from "./absent.ts";

/** From the most telling to the least. */
const WEIGHTS = ["dependency", "outlasting", "removal", "timestamp", "layer order", "change", "plain"] as const;

export interface LayerReason extends Fact {
  readonly weight: (typeof WEIGHTS)[number];
  /** The same for every object of which the same effects decide the same thing. */
  readonly point: string;
  /** Of the first effect that it is about. */
  readonly source: ObjectId | undefined;
}

/** One run through the layers, by object. */
interface Run {
  readonly game: Game;
  readonly effects: readonly LayerEffect[];
  readonly steps: ReadonlyMap<ObjectId, readonly LayerStep[]>;
}

export function isFromCounters(effect: LayerEffect): boolean {
  return effect.key.endsWith(" counters");
}

export function effectName(game: Game, effect: LayerEffect): string {
  return isFromCounters(effect) ? `its ${effect.key}` : nameOf(game, effect.ctx.source);
}

function layerReason(
  weight: LayerReason["weight"],
  effects: readonly LayerEffect[],
  { text, rules }: Fact,
): LayerReason {
  return {
    weight,
    point: [weight, ...effects.map(({ key }) => key)].join(" "),
    source: effects[0]?.ctx.source,
    text,
    rules,
  };
}

const ruleOf = ({ layer }: Pick<LayerStep, "layer">): RuleNumber => LAYER_NAMES[layer][1];
const isAfter = (a: Pick<LayerStep, "layer">, b: Pick<LayerStep, "layer">): boolean =>
  LAYERS.indexOf(a.layer) > LAYERS.indexOf(b.layer);

function stepsOf({ steps }: Run, id: ObjectId): readonly LayerStep[] {
  return steps.get(id) ?? [];
}

/** What the object was just before a step. */
function startOf(run: Run, step: LayerStep): Pick<LayerStep, "result" | "controller"> {
  const steps = stepsOf(run, step.object);
  const object = objectOf(run.game, step.object);
  return steps[steps.indexOf(step) - 1] ?? { result: baseOf(object), controller: object.defaultController };
}

/** "Humility makes it 1/1". */
function stepText(run: Run, step: LayerStep, it = "it"): string {
  const { game } = run;
  const { effect, object } = step;
  const name = effectName(game, effect);
  const isOwn = effect.ctx.source === object && !isFromCounters(effect);
  const doer = isOwn
    ? `${it === "it" ? "its" : `${it}'s`} own ability`
    : isFromCounters(effect)
      ? `the effect of ${name}`
      : name;
  return `${doer} ${changeText(game, startOf(run, step), step, isOwn ? "it" : it)}`;
}

/** The step by which an effect's own ability is taken away, if it is. */
function removalOf(run: Run, { ability, ctx }: LayerEffect): LayerStep | undefined {
  return ability ? takerOf(stepsOf(run, ctx.source), ability) : undefined;
}

/** 613.8 */
function dependency({ game }: Run, { layer, effect, dependedOn }: LayerStep): LayerReason[] {
  if (dependedOn.length === 0) return [];
  const others = listed([...new Set(dependedOn.map((other) => effectName(game, other)))]);
  const text = `In layer ${layer}, the effect of ${effectName(game, effect)} depends on that of ${others}, so it applies afterwards, whichever came first`;
  return [layerReason("dependency", [effect, ...dependedOn], fact(text, "613.8a", "613.8b", ruleOf({ layer })))];
}

/** 613.6 */
function outlasting(run: Run, step: LayerStep): LayerReason[] {
  const { game } = run;
  const { effect, object } = step;
  const taker = removalOf(run, effect);
  const own = stepsOf(run, object).filter((each) => each.effect === effect);
  if (!taker || taker.effect === effect || step !== own[0] || isAfter(step, taker)) return [];
  const goesOn = own.some((each) => !isAfter(taker, each) && isAfter(each, step));
  const lost = `${effectName(game, taker.effect)} takes away the ability of ${effectName(game, effect)} in layer ${taker.layer}`;
  const applied = `its effect has applied to ${nameOf(game, object)} in layer ${step.layer} already`;
  const told = goesOn
    ? fact(`${lost}, but ${applied}, and so goes on in the later layers`, "613.6", ruleOf(step), ruleOf(taker))
    : fact(`${lost}, but ${applied}`, isAfter(taker, step) ? "613.1" : "613.7", ruleOf(step), ruleOf(taker), "613.6");
  return [layerReason("outlasting", [effect, taker.effect], told)];
}

/** Whether the object would come out otherwise with two steps of one layer the other way round. */
function doesOrderMatter(run: Run, first: LayerStep, second: LayerStep): boolean {
  if (first.layer === "2") return first.controller !== second.controller;
  const after = (...order: LayerStep[]): string => {
    let values: Characteristics = startOf(run, first).result;
    for (const { effect, changes, object } of order) {
      const ctx = copyContext(effect.ctx, { candidate: object });
      for (const change of changes) values = applyChange(ctx, change, values, object);
    }
    return likeness(values);
  };
  return after(first, second) !== after(second, first);
}

/** 613.7 */
function timestamps(run: Run, step: LayerStep): LayerReason[] {
  const { game } = run;
  const { layer, effect, object } = step;
  const steps = stepsOf(run, object);
  if (layer === "7c" || layer === "7d" || step.dependedOn.length > 0) return [];
  const rival = steps
    .slice(0, steps.indexOf(step))
    .findLast((other) => other.layer === layer && doesOrderMatter(run, other, step));
  if (!rival) return [];
  const [one, other] = [effectName(game, rival.effect), effectName(game, effect)];
  const both = `${one === other ? `Two effects of ${one}` : `${one} and ${other} both`} apply to ${nameOf(game, object)} in layer ${layer}`;
  const isByRank = rival.effect.byLayer.rank !== effect.byLayer.rank;
  const [why, rule]: [string, RuleNumber] = !isByRank
    ? ["Neither depends on the other, and the later timestamp has the last word", "613.7"]
    : rival.effect.ability?.defining
      ? ["A characteristic-defining ability comes first", "613.3"]
      : ["“Can't have” has the last word", "113.11"];
  return [
    layerReason(
      "timestamp",
      [rival.effect, effect],
      fact(`${both}. ${why}, so ${stepText(run, step)}`, rule, ruleOf(step), isByRank ? undefined : "613.8a"),
    ),
  ];
}

/** 613.4 */
function sublayers(run: Run, id: ObjectId): LayerReason[] {
  const steps = stepsOf(run, id).filter(({ layer }) => layer.startsWith("7"));
  const last = steps.at(-1);
  if (!last || last.layer === steps[0]?.layer) return [];
  const told = [...new Set(steps.map((step) => `in layer ${step.layer} ${stepText(run, step)}`))].join(", then ");
  const text = `${nameOf(run.game, id)} is ${sizeText(last.result)}, because layers come before timestamps: ${told}`;
  const effects = steps.map(({ effect }) => effect);
  return [layerReason("layer order", effects, fact(text, "613.4", ...steps.map(ruleOf)))];
}

/** 613.1: an effect that takes in an object, or leaves it out, because of what an earlier one has made of it. */
function reach(run: Run, effect: LayerEffect, id: ObjectId): LayerReason[] {
  const { game } = run;
  const { ctx, node, ability } = effect;
  const layer = LAYERS.find((each) => changesIn(effect, each).length > 0);
  if (!ability || !layer || node.affected.kind !== "each") return [];
  const applies = effect.affected?.includes(id) ?? false;
  const takesIn = (step?: LayerStep): boolean => {
    const looks = noAppearances(game);
    if (step) looks.changed.set(id, step.result);
    if (step) looks.controllers.set(id, step.controller);
    looks.controllers.set(ctx.source, ctx.controller);
    return asOf(game, looks, () => includes(ctx, node.affected, id));
  };
  const isLeftOut = !applies && effect.affected !== undefined;
  const earlier = stepsOf(run, id).filter((step) => isAfter({ layer }, step) || (isLeftOut && step.layer === layer));
  if (earlier.length === 0 || takesIn() === applies) return [];
  const cause = earlier.find((step) => takesIn(step) === applies);
  if (!cause || cause.layer === "1") return [];
  if (cause.layer === layer) {
    const depends = `${nameOf(game, ctx.source)} does not apply to ${nameOf(game, id)}, because its effect depends on another in layer ${layer}, which applies first: ${stepText(run, cause)}`;
    return [layerReason("dependency", [effect, cause.effect], fact(depends, "613.8a", "613.8b", ruleOf(cause)))];
  }
  const text = `${nameOf(game, ctx.source)} ${applies ? "applies" : "does not apply"} to ${nameOf(game, id)} in layer ${layer}, because before that, in layer ${cause.layer}, ${stepText(run, cause)}`;
  return [layerReason("layer order", [cause.effect, effect], fact(text, "613.1", ruleOf(cause), ruleOf({ layer })))];
}

/** An effect that would apply to the object, had its ability not been taken away first. */
function removal(run: Run, effect: LayerEffect, id: ObjectId): LayerReason[] {
  const { game } = run;
  const { ctx, node, ability } = effect;
  const taker = effect.affected ? undefined : removalOf(run, effect);
  if (!taker || (ability?.condition && !holds(ctx, ability.condition)) || !includes(ctx, node.affected, id)) return [];
  const { rules } = lossFact(game, ctx.source, taker);
  const idle = `${sourceOf(ctx)} does not apply, because ${effectName(game, taker.effect)} takes that ability away first, in layer ${taker.layer}`;
  const isSameLayer = LAYERS.find((each) => changesIn(effect, each).length > 0) === taker.layer;
  const effects = [effect, taker.effect];
  if (!isSameLayer) return [layerReason("removal", effects, fact(idle, ...rules, "613.1"))];
  const depends = `${idle}. Its effect depends on that one, so it does not matter which came first`;
  return [layerReason("dependency", effects, fact(depends, "613.8a", "613.8b", ...rules))];
}

/** 107.1b */
function countsAsZero(ctx: Context, amount: Amount): boolean {
  let isSo = false;
  walk(amount, (node) => {
    isSo ||= isKind<AmountNode<"atLeastZero">>(node, "atLeastZero") && amountOf(ctx, node.of) < 0;
  });
  return isSo;
}

/** What a static ability does, which nothing else in the explanation tells. To add to an object is plain. */
function change(run: Run, step: LayerStep): LayerReason[] {
  const { game } = run;
  const { effect, layer, object, changes, result } = step;
  const start = startOf(run, step);
  const isIdle = likeness(start.result) === likeness(result) && start.controller === step.controller;
  const amounts = flatMap(changes, (each) =>
    each.kind === "boost" || each.kind === "setPowerToughness" ? [each.power ?? 0, each.toughness ?? 0] : [],
  );
  const ctx = copyContext(effect.ctx, { candidate: object });
  const condition = effect.ability?.condition && conditionFact(ctx, effect.ability.condition);
  const basis = [
    ...(condition ? [condition] : []),
    ...flatMap(amounts, (amount) => (effect.ability ? (amountFact(ctx, amount) ?? []) : [])),
  ];
  // What it reads of another object may be changed again in a later layer, and is by now.
  const isOutdated = changes.some(
    (each) =>
      each.kind === "setPowerToughness" &&
      typeof each.power === "object" &&
      each.power !== null &&
      amountOf(ctx, each.power) !== result.power,
  );
  const facts = isOutdated
    ? ["what it looks at is not yet changed by the later layers"]
    : basis.map(({ text }) => text);
  const since = facts.length > 0 ? `, since ${listed([...new Set(facts)])}` : "";
  if (isIdle) {
    const isNegative = amounts.some((amount) => countsAsZero(ctx, amount));
    const idle = fact(
      `In layer ${layer}, the effect of ${effectName(game, effect)} changes nothing${since}${isNegative ? " and a negative amount counts as 0" : ""}`,
      ruleOf(step),
      isNegative ? "107.1b" : undefined,
      ...flatMap(basis, ({ rules }) => rules),
    );
    return amounts.length > 0 && since ? [{ ...layerReason("plain", [effect], idle), sort: "change in a layer" }] : [];
  }
  const losesText = layer === "4" && start.result.abilities.some((each) => !result.abilities.includes(each));
  const told = fact(
    `In layer ${layer}, ${stepText(run, step, nameOf(game, object))}${since}`,
    ruleOf(step),
    losesText && result.types.includes("Land") ? "305.7" : undefined,
    layer === "3" ? "612.1" : undefined,
    effect.ability?.defining ? "604.3" : undefined,
    effect.ability?.defining ? effect.ability.rule : undefined,
    ...flatMap(basis, ({ rules }) => rules),
  );
  const adds = !since && changes.every(({ kind }) => kind === "boost" || kind === "gainAbilities");
  const isPlain = adds || !effect.ability || layer === "1" || (effect.ability.defining && layer !== "7a");
  const found = layerReason(isPlain ? "plain" : "change", [effect], told);
  return [
    {
      ...found,
      sort: "change in a layer",
      point: `${found.point} ${layer} ${since} ${losesText && nameOf(game, object)}`,
    },
  ];
}

function reasonsFor(run: Run, id: ObjectId): LayerReason[] {
  return [
    ...flatMap(stepsOf(run, id), (step) => {
      const contested = timestamps(run, step);
      return [
        ...(contested.length > 0 ? contested : change(run, step)),
        ...dependency(run, step),
        ...outlasting(run, step),
      ];
    }),
    ...flatMap(run.effects, (effect) => [...removal(run, effect, id), ...reach(run, effect, id)]),
    ...sublayers(run, id),
  ];
}

function runLayers(game: Game): Run {
  const trace = traceLayers(game);
  const steps = new Map<ObjectId, LayerStep[]>();
  for (const step of trace.steps) steps.set(step.object, [...(steps.get(step.object) ?? []), step]);
  return { game, effects: trace.effects, steps };
}

/** What decides what the object is, the most telling first. */
export function layerReasons(game: Game, id: ObjectId): LayerReason[] {
  return reasonsFor(runLayers(game), id)
    .toReversed()
    .sort((a, b) => WEIGHTS.indexOf(a.weight) - WEIGHTS.indexOf(b.weight));
}

/** On a board with more effects or changed objects than these, the layers are told only when asked for. */
const MOST_EFFECTS = 24;
const MOST_OBJECTS = 60;

const lastTold = new WeakMap<Explanation, Appearances["changed"]>();

/** Tells what the layers have decided since they were last told. */
export function explainLayers(game: Game): void {
  const { log } = game;
  const { effects, appearances } = viewOf(game);
  if (!log || effects.length === 0 || lastTold.get(log) === appearances.changed) return;
  lastTold.set(log, appearances.changed);
  if (effects.length > MOST_EFFECTS || appearances.changed.size > MOST_OBJECTS) return;
  const run = runLayers(game);
  const ids = new Set([...run.steps.keys(), ...(run.effects.some((each) => !each.affected) ? permanents(game) : [])]);
  for (const id of [...ids].slice(0, MOST_OBJECTS)) {
    if (!isIn(game, id, "battlefield") && !isIn(game, id, "stack")) continue;
    for (const each of reasonsFor(run, id)) if (each.weight !== "plain") sayOnce(game, each, each.point);
  }
}
