/** What follows from an event's being replaced or forbidden, and replacement effects that nearly applied. */

import { kindsIn } from "../../ir/node.ts";
import type { Pattern } from "../../ir/pattern.ts";
import { abilitiesOf, whyNotDestroyed } from "../characteristics/abilities.ts";
import { holds } from "../characteristics/evaluate/amount.ts";
import { fit, withRoles } from "../characteristics/evaluate/patterns.ts";
import { abilityContext } from "../characteristics/static-abilities.ts";
import { type InForce, indexOf, isActiveNow } from "../characteristics/view.ts";
import { nameOf } from "../characteristics/words/names.ts";
import { whyFalse } from "../characteristics/words/quotes.ts";
import { sayIdle, sayOnce, thisTurn } from "../characteristics/words/say.ts";
import { type Fact, fact } from "../characteristics/words/wording.ts";
import { zonesText } from "../characteristics/words/zones.ts";
import type { Context } from "../context.ts";
import type { Applicable } from "../events/applicable.ts";
import { wouldText } from "../events/applicable.ts";
import type { GameEvent } from "../events/event.ts";
import { ownReplacements } from "../events/own-entry.ts";
import { isDying } from "../events/patterns.ts";
import type { Game } from "../game.ts";
import { missOf } from "./misses.ts";
import { keepMoment } from "./moments.ts";
import { changedObjects, MOST_EXAMINED, pointOf, tellLost, tellMiss } from "./near-misses.ts";

/** The triggered abilities that the event would meet if it happened as it is. */
function waitingFor(game: Game, event: GameEvent): { ctx: Context; pattern: Pattern }[] {
  const all = (indexOf(game).watchers.get(event.kind) ?? []).map(({ ctx, ability }) => ({
    ctx,
    pattern: ability.event,
  }));
  if (event.kind === "move" && event.to === "battlefield") {
    for (const ability of abilitiesOf(game, event.arriving).triggered)
      all.push({ ctx: abilityContext(game, event.arriving, ability, undefined), pattern: ability.event });
  }
  return all.slice(0, MOST_EXAMINED).filter(({ ctx, pattern }) => fit(ctx, pattern, event));
}

function insteadFact(by: Context, event: GameEvent, results: readonly GameEvent[], pattern: Pattern): Fact {
  const { game } = by;
  const cause = nameOf(game, by.source);
  const move = results.find((each) => each.kind === "move");
  if (event.kind === "move" && move?.object === event.object && isDying(pattern)) {
    const name = nameOf(game, event.object);
    const sends = move.to === "exile" ? `exiles ${name}` : `sends ${name} to ${zonesText([move.to])}`;
    return fact(`${cause} ${sends} instead, so it never dies`, "700.4", "614.6");
  }
  const keyword = by.ability?.rule?.startsWith("702.16") ? "'s protection" : "";

  return results.some(({ kind }) => kind === "prevented")
    ? fact(`${cause}${keyword} prevents the damage, so it is never dealt`, "615.6", "603.2g")
    : fact(`${wouldText(game, event)}, but ${cause} replaces that, so it never happens`, "614.6", "603.2g");
}

/** `changed` is what `applied` makes of the event, and `results` what is left once any later effects have had their chance. */
export function explainReplaced(
  event: GameEvent,
  applied: Applicable,
  applicable: readonly Applicable[],
  changed: readonly GameEvent[],
  results: readonly GameEvent[],
): void {
  const { game, source, ability } = applied.ctx;
  game.log?.listener?.({ kind: "replaced", event, by: source, ability });
  // Instructions in its place may bring about an event of the same kind.
  const verbs = kindsIn(applied.effect.node.with);
  if (Object.entries(game.rules.effects).some(([kind, { causes }]) => causes === event.kind && verbs.has(kind))) return;
  const isLeftOut = (ctx: Context, pattern: Pattern): boolean => !results.some((each) => fit(ctx, pattern, each));
  for (const { ctx, pattern } of waitingFor(game, event))
    if (isLeftOut(ctx, pattern)) sayIdle(ctx, insteadFact(applied.ctx, event, results, pattern), pointOf(game, event));
  for (const { ctx, effect } of applicable.slice(0, MOST_EXAMINED)) {
    if (effect === applied.effect || !isLeftOut(effect.ctx, effect.node.event)) continue;
    if (changed.some((each) => fit(effect.ctx, effect.node.event, each))) continue;
    const isOwn = event.kind === "move" && applied.ctx.source === event.arriving;
    const first = nameOf(game, isOwn ? event.object : applied.ctx.source);
    const why = fact(
      `the effect of ${first} is applied first, and then the event no longer fits it`,
      "616.1f",
      isOwn ? "614.12" : undefined,
    );
    sayIdle(ctx, why, pointOf(game, event));
  }
}

export function explainForbidden(event: GameEvent, { ctx: by }: InForce<"cant">): void {
  const { game } = by;
  keepMoment(game, [event]);
  const why = fact(`${nameOf(game, by.source)} keeps that from happening`, "603.2g", "614.17");
  for (const { ctx } of waitingFor(game, event)) sayIdle(ctx, why, pointOf(game, event));
  for (const { ctx, node } of (indexOf(game).replacements.get(event.kind) ?? []).slice(0, MOST_EXAMINED))
    if (fit(ctx, node.event, event)) sayIdle(ctx, fact(why.text, "614.17c", "614.7"), pointOf(game, event));
}

/** Why a replacement effect whose event it is does not apply, if a condition is the reason. */
function unmetCondition(effect: InForce<"replace">, event: GameEvent): Fact | undefined {
  const { ctx, node, condition } = effect;
  const roles = fit(ctx, node.event, event);
  if (!roles) return undefined;
  if (condition && !holds(ctx, condition)) return whyFalse(ctx, condition);
  const aware = withRoles(ctx, roles);
  return node.condition && !holds(aware, node.condition) ? whyFalse(aware, node.condition) : undefined;
}

function tellUnapplied(effect: InForce<"replace">, event: GameEvent, applied: readonly string[]): void {
  const { ctx, node, key } = effect;
  const { game } = ctx;
  if (applied.includes(key)) {
    const isRenewed = applied.length > 1 || game.replacing.includes(key);
    if (isRenewed && ctx.source !== (event.kind === "move" ? event.arriving : null) && fit(ctx, node.event, event))
      sayOnce(
        game,
        fact(
          "A replacement effect applies only once to an event, and not again to the events that replace it",
          "614.5",
        ),
      );
    return;
  }
  const unmet = unmetCondition(effect, event);
  if (unmet) sayIdle(ctx, unmet, thisTurn(game, unmet.text));
  else if (isActiveNow(effect)) tellMiss(ctx, event, missOf(ctx, node.event, event, "either"));
}

/** 701.8b: that a permanent can't be destroyed is no help where nothing destroys it. */
function tellNotDestruction(game: Game, event: GameEvent): void {
  if (event.kind !== "move" || event.from !== "battlefield" || event.verb === "destroy") return;
  const why = (event.to === "graveyard" || event.to === "exile") && whyNotDestroyed(game, event.object);
  if (why)
    sayOnce(
      game,
      fact(`${nameOf(game, event.object)} ${why.text}, but this is not destruction`, ...why.rules, "701.8b"),
    );
}

/** Call for a proposed event, with the replacement effect that is to apply to it next, if any is. */
export function explainProposal(game: Game, event: GameEvent, applied: readonly string[], next?: Applicable): void {
  keepMoment(game, [event]);
  if (next) return;
  const arriving = event.kind === "move" && event.to === "battlefield" ? [event.arriving] : [];
  const own = event.kind === "move" && event.to === "battlefield" ? ownReplacements(game, event, applied) : [];
  for (const effect of [...own, ...(indexOf(game).replacements.get(event.kind) ?? [])].slice(0, MOST_EXAMINED))
    tellUnapplied(effect, event, applied);
  tellLost(game, [...arriving, ...changedObjects(game)], "static", [event], "either");
  // Once it has left, what took its own abilities away can no longer be told.
  if (event.kind === "move" && event.from === "battlefield")
    tellLost(game, [event.object], "triggered", [event], "back");
  tellNotDestruction(game, event);
}
