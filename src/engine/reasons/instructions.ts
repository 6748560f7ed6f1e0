/** What the outcome of an instruction rests on: its amounts, what it can still find, and what does not stop it. */

import type { Amount } from "../../ir/amount.ts";
import type { Effect } from "../../ir/effect.ts";
import type { Filter } from "../../ir/filter.ts";
import { kindsIn } from "../../ir/node.ts";
import type { Replacement } from "../../ir/static.ts";
import type { RuleNumber } from "../../rules/numbers.ts";
import { amountOf } from "../characteristics/evaluate/amount.ts";
import { follow } from "../characteristics/evaluate/select.ts";
import { bitOf } from "../characteristics/layers/layer-effects.ts";
import { copiableValuesOf, viewOf } from "../characteristics/view.ts";
import { amountFact, conditionFact, countFact } from "../characteristics/words/facts.ts";
import { isConcealed, nameOf } from "../characteristics/words/names.ts";
import { whyFalse } from "../characteristics/words/quotes.ts";
import { markBasis, markIdle, sayOnce } from "../characteristics/words/say.ts";
import { fact, quietly } from "../characteristics/words/wording.ts";
import { whereIn } from "../characteristics/words/zones.ts";
import type { Context } from "../context.ts";
import { copyContext, IS_DELAYED, isResolving } from "../context.ts";
import type { Purpose } from "../decisions/choose.ts";
import { type VerbKind, verbOf } from "../effects/execute.ts";
import { firstVerb, phraseOf } from "../effects/possible.ts";
import type { EventKind, GameEvent } from "../events/event.ts";
import { eventHandlerOf, targetEvent } from "../events/event.ts";
import { whyForbidden } from "../events/prohibitions.ts";
import type { Game } from "../game.ts";
import { flatMap } from "../lists.ts";
import { type Id, isPlayer, type ObjectId, type PlayerId } from "../state/ids.ts";
import { exists, objectOf } from "../state/read.ts";
import { MOST_EXAMINED, tellLookalike } from "./near-misses.ts";

function isAmount(game: Game, value: object): value is Exclude<Amount, number> {
  return "kind" in value && typeof value.kind === "string" && value.kind in game.rules.amounts;
}

/** An instruction's own amounts, without those of the instructions, abilities and descriptions within it. */
function amountsIn(game: Game, tree: object): Amount[] {
  return flatMap(Object.values(tree), (value: unknown): Amount[] => {
    if (typeof value !== "object" || value === null) return [];
    if (isAmount(game, value)) return [value];
    const kind = "kind" in value ? `${value.kind}` : undefined;
    return kind === undefined || kind === "modify" || kind in game.rules.modifications ? amountsIn(game, value) : [];
  });
}

function explainAmount(ctx: Context, amount: Amount, node: Effect | Replacement): void {
  const kinds = kindsIn(amount);
  const told = Object.entries(ctx.game.rules.amounts).filter(
    ([kind, { isToldElsewhere }]) => isToldElsewhere && kinds.has(kind),
  );
  const found =
    told.length === kinds.size || kinds.has("candidate") || (kinds.has("depending") && kinds.has("recalled"))
      ? undefined
      : amountFact(ctx, amount);
  if (!found) return;
  const value = quietly(ctx, amount, (copy) => amountOf(copy, amount)) ?? 0;
  // The product in "gets -X/-X" is negative by its sign.
  const shown = typeof amount === "object" && amount.kind === "product" ? Math.abs(value) : value;

  const inner = typeof amount === "object" && amount.kind === "atLeastZero" ? amount.of : shown;
  const isNegative = (quietly(ctx, inner, (copy) => amountOf(copy, inner)) ?? 0) < 0;
  // A card calls an amount by a letter. Any other name is only that of a value that is kept for later.
  if (node.kind === "define" && node.name.length > 1) return;
  const called = `${node.kind === "define" ? node.name : "The amount"} for ${nameOf(ctx.game, ctx.source)}`;
  const result = isNegative ? "and a negative amount counts as 0" : `so it is ${shown}`;
  const text = isResolving(ctx)
    ? `${called} is determined as it resolves: ${found.text}, ${result}`
    : `${called} is ${shown}, because ${found.text}`;
  const rules = fact(text, isNegative ? "107.1b" : undefined, ...found.rules, isResolving(ctx) ? "608.2h" : undefined);
  sayOnce(ctx.game, rules, `${ctx.stackObject ?? ctx.source} ${text}`, node);
}

/** Call as an actor is about to follow an instruction, or a replacement effect to apply. */
export function explainAmounts(ctx: Context, node: Effect | Replacement): void {
  for (const amount of amountsIn(ctx.game, node)) explainAmount(ctx, amount, node);
}

function leftUndone(ctx: Context, effect: Effect): string {
  const { game, actor, source } = ctx;
  const verb = firstVerb(effect);
  const isActors =
    effect.kind !== "by" &&
    verb &&
    verb.kind !== "continuous" &&
    !("source" in verb) &&
    verbOf<VerbKind>(game, verb).phrase;
  if (!isActors) return `That part of ${nameOf(game, source)} does nothing`;
  return `${nameOf(game, source)} does not have ${nameOf(game, actor)} ${phraseOf(ctx, effect)}`;
}

/** 608.2c: call with the actors for whom an instruction's "if" is true, and the others. */
export function explainCondition(
  ctx: Context,
  node: Effect<"if">,
  met: readonly PlayerId[],
  unmet: readonly PlayerId[],
): void {
  const { game, source } = ctx;
  for (const actor of [...met, ...unmet]) {
    const own = copyContext(ctx, { actor });
    if (met.length === 0 && !node.otherwise) {
      const { text, rules } = whyFalse(own, node.condition);
      game.log?.didNot(`${leftUndone(own, node.ifSo)}, because ${text}.`, "608.2c", ...rules);
      markIdle(ctx);
      markBasis(game, node);
      continue;
    }
    const found = conditionFact(own, node.condition);
    if (!found) continue;
    const verdict = `The condition of ${nameOf(game, source)} is ${met.includes(actor) ? "" : "not "}met as it resolves`;
    game.log?.because(`${verdict}, because ${found.text}.`, "608.2c", ...found.rules);
    markBasis(game, node);
  }
}

/** 101.4: call as several players are about to follow instructions together. */
export function explainTurnOrder(game: Game, effect: Effect, actors: readonly PlayerId[]): void {
  const choosers = new Set(kindsIn(effect).has("choose") ? actors : []);
  if (choosers.size < 2) return;
  const names = [...choosers].map((player) => nameOf(game, player)).join(", then ");
  sayOnce(game, fact(`The players choose in turn order (${names}), and then all act at once`, "101.4", "608.2e"));
}

/** 609.3: call for a choice that has fewer candidates than it asks for. */
export function explainShortfall(ctx: Context, filter: Filter, wanted: number): void {
  const { game, source, actor } = ctx;
  const there = isResolving(ctx) ? countFact(ctx, { kind: "each", filter }) : undefined;
  if (!there) return;
  const text = `${nameOf(game, source)} has ${nameOf(game, actor)} choose ${wanted}, but ${there.text}, so it does as much as it can`;
  sayOnce(game, fact(text, "609.3", "101.3"));
}

/** 101.2: tells of those that an instruction would act on, but that an effect puts out of its reach. */
export function explainUnusable(ctx: Context, ids: readonly Id[], { usable }: Purpose): void {
  const { game, source } = ctx;
  for (const id of isResolving(ctx) ? ids.slice(0, MOST_EXAMINED) : []) {
    const why = whyForbidden(game, () => usable(id));
    if (why && !usable(id))
      sayOnce(
        game,
        fact(`${nameOf(game, source)} passes over ${nameOf(game, id)}, because ${why.text}`, ...why.rules),
        `${ctx.stackObject} ${why.text}`,
      );
  }
}

/** 707.2: call as an object is copied. Tells where the copy will differ from what a player sees. */
export function explainCopied(game: Game, id: ObjectId): void {
  const { presence, faceDown, card, counters, zone } = objectOf(game, id);
  const [name, copiable] = [nameOf(game, id), copiableValuesOf(game, id)];
  const tell = (text: string, rule: RuleNumber): void => sayOnce(game, fact(text, rule, "707.2"));
  if (presence === "gone" && zone === "battlefield")
    tell(`${name} is gone, so its last known information is copied`, "608.2h");
  if (faceDown) tell(`A copy of ${name} gets only what it is while face down`, "708.2");
  else if (card && card.layout !== "meld" && !card.name.includes(copiable.name))
    tell(`${name} is itself a copy, so what it copied is what gets copied`, "707.3");
  const hasCounters = Object.entries(counters).some(([kind, count]) => count > 0 && kind !== "loyalty");
  const isChanged = viewOf(game).effects.some(
    ({ byLayer, ctx, ability, affected }) =>
      byLayer.layers !== bitOf("1") && (ctx.source !== id || !ability) && affected?.includes(id),
  );
  if (hasCounters || isChanged)
    tell(`Only the copiable values of ${name} are copied, and not its counters or the effects on it`, "707.2");
}

/** What a card or token has become by now, if it is anywhere. */
function successorOf(game: Game, id: ObjectId): ObjectId | undefined {
  const { next, presence } = objectOf(game, id);
  return next === null ? (presence === "present" ? id : undefined) : successorOf(game, next);
}

/** "it is a new object in exile". */
export function newObjectText(game: Game, id: ObjectId): string {
  const now = successorOf(game, id);
  if (now === undefined) return "it no longer exists";
  return `it has changed zones, and is a new object${isConcealed(game, now) ? "" : ` ${whereIn(objectOf(game, now).zone)}`}`;
}

/** 400.7: call for an object that an instruction means, and that is no longer there. */
export function explainLostObject(ctx: Context, id: Id): void {
  const { game, stackObject } = ctx;
  if (!isResolving(ctx) || stackObject === null || isPlayer(id) || isConcealed(game, id)) return;
  if (objectOf(game, id).presence !== "gone" || objectOf(game, id).nature === "ability") return;
  const text = `${nameOf(game, stackObject)} can't find ${nameOf(game, id)}, because ${newObjectText(game, id)}`;
  sayOnce(
    game,
    { ...fact(text, "400.7", ctx.memory[IS_DELAYED] && "603.7c"), sort: "lost object" },
    `${stackObject} lost ${objectOf(game, id).origin}`,
  );
}

/** 115.10a: what is affected or chosen is not a target for that, so neither shields nor triggers take notice. */
export function explainUntargeted(ctx: Context, ids: readonly Id[]): void {
  const { game, source } = ctx;
  const targets = flatMap(ctx.targets, (slot) => flatMap(slot, (id) => [id, follow(ctx, id)]));
  for (const id of [...new Set(ids)].slice(0, MOST_EXAMINED)) {
    if (id === source || id === ctx.controller || targets.includes(id) || !exists(game, id)) continue;
    const why = fact(`${nameOf(game, source)} does not target ${nameOf(game, id)}`, "115.10a");
    tellLookalike(game, { event: targetEvent(ctx, id), fact: why }, []);
  }
}

/** Call with the events of an instruction, after replacement effects and before they happen. */
export function explainEvents(ctx: Context, events: readonly GameEvent[]): void {
  const { game, source } = ctx;
  const subjects = flatMap(events, (event) =>
    event.kind === "prevented" ? [] : eventHandlerOf<EventKind>(game, event).subject(event),
  );
  explainUntargeted(ctx, subjects);
  for (const event of events.slice(0, MOST_EXAMINED)) {
    if (event.kind === "damage" && isResolving(ctx) && objectOf(game, event.source).presence === "gone") {
      const text = `${nameOf(game, event.source)} is gone, so its last known information is used for the damage that it deals`;
      sayOnce(game, fact(text, "608.2h", "113.7a"));
    }
    if (event.kind !== "loseLife" || event.how !== "effect") continue;
    const damage: GameEvent = { kind: "damage", source, to: event.player, amount: event.amount, combat: false };
    tellLookalike(
      game,
      { event: damage, fact: fact("to lose life is not to be dealt damage", "119.3", "120.2") },
      events,
    );
  }
}
