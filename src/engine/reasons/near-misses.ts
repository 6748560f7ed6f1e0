/** Abilities that nearly triggered or applied, and those that did only because of continuous effects. */

import type { Pattern } from "../../ir/pattern.ts";
import type { RuleNumber } from "../../rules/numbers.ts";
import { includes } from "../characteristics/evaluate/fits.ts";
import { fit, type Looking } from "../characteristics/evaluate/patterns.ts";
import { layerSteps } from "../characteristics/layers/foresee.ts";
import { abilityContext } from "../characteristics/static-abilities.ts";
import { asOf, baseOf, characteristicsOf, type Index, indexOf, viewOf, type Watcher } from "../characteristics/view.ts";
import { isConcealed, listed, nameOf, sourceOf } from "../characteristics/words/names.ts";
import { isIdleTold, sayIdle, sayOnce, thisTurn } from "../characteristics/words/say.ts";
import { type Fact, fact, type Lookalike } from "../characteristics/words/wording.ts";
import type { Context } from "../context.ts";
import { copyContext } from "../context.ts";
import { kindsOf } from "../events/after-changes.ts";
import type { EventKind, GameEvent } from "../events/event.ts";
import { eventHandlerOf } from "../events/event.ts";
import type { Batch } from "../events/perform.ts";
import type { Game } from "../game.ts";
import { firstOf, flatMap } from "../lists.ts";
import { type Id, isObject, type ObjectId } from "../state/ids.ts";
import { exists, objectOf } from "../state/read.ts";
import { functions, sortAbilities } from "../state/sorted-abilities.ts";
import { hasAbility, lossFact, type TriggeredOrStatic, takerOf } from "./absent.ts";
import { effectName } from "./layers.ts";
import { asPrinted, type Miss, missOf } from "./misses.ts";
import { keepMoment } from "./moments.ts";

/** Of one batch, only so many events and objects are looked at, so that a large board does not slow the game down. */
export const MOST_EXAMINED = 12;
/** Likewise of the objects that continuous effects have changed. */
const MOST_CHANGED = 100;

/** The moment at which an object is judged, and the rule that says so. */
function judged(
  game: Game,
  event: GameEvent,
  { subject, isByEffects, isPassing }: Omit<Miss, "fact" | "nearness">,
): readonly [string, ...RuleNumber[]] {
  if (event.kind !== "move" || subject === undefined || !(isByEffects || isPassing)) return [""];
  if (subject === event.arriving && event.to === "battlefield") {
    if (objectOf(game, subject).presence === "arriving") return [" as it was about to enter", "614.12"];
    return isByEffects ? [" as it entered", "603.6b", "611.3c"] : [" as it entered", "603.6a"];
  }
  const hasLeft = subject === event.object && event.from === "battlefield" && !exists(game, subject);
  return hasLeft ? [" as it left the battlefield", "603.10a"] : [""];
}

function changersOf(game: Game, id: Id | undefined): string {
  const isCheap = viewOf(game).appearances.changed.size <= MOST_CHANGED;
  const steps = isCheap && id !== undefined && isObject(id) && exists(game, id) ? layerSteps(game, id) : [];
  const names = new Set(
    steps.map(({ effect }) =>
      effect.ctx.source === id && effect.ability ? "its own ability" : effectName(game, effect),
    ),
  );
  return names.size > 0 ? `, with ${listed([...names])} applied` : "";
}

/** "Grizzly Bears had power 3 as it entered, with Glorious Anthem applied". */
export function missFact(game: Game, event: GameEvent, miss: Miss): Fact {
  const { text, rules } = miss.fact("past");
  const [when, ...timing] = judged(game, event, miss);
  const told = `${text}${when}${miss.isByEffects ? changersOf(game, miss.subject) : ""}`;
  return miss.isByEffects ? fact(told, ...timing, ...rules) : fact(told, ...rules, ...timing);
}

/** What makes a reason the same as another about this event, whatever replaces it. */
export function pointOf(game: Game, event: GameEvent): string {
  return thisTurn(game, event.kind === "move" ? `move ${event.object}` : event.kind);
}

/** A subtle miss is told once a turn, a plain one once a game, and a far one only when asked for. */
export function tellMiss(ctx: Context, event: GameEvent, miss: Miss | undefined): void {
  const { game } = ctx;
  if (!miss || miss.nearness === "far" || isConcealed(game, miss.subject ?? ctx.source)) return;
  if (
    miss.nearness === "plain" &&
    (game.rules.events[event.kind].isRoutine || event.kind === "draw" || event.kind === "turnBegins")
  )
    return;
  if (isIdleTold(ctx, pointOf(game, event))) return;
  const point = miss.nearness === "plain" ? "plain" : thisTurn(game, miss.fact("past").text);
  if (!isIdleTold(ctx, point)) sayIdle(ctx, missFact(game, event, miss), point);
}

function tellWatcher({ ctx, ability }: Watcher, events: readonly GameEvent[], looking: Looking): void {
  const { game } = ctx;
  const isHit = (event: GameEvent): boolean => fit(ctx, ability.event, event, looking) !== undefined;
  const hits = events.filter(isHit);
  for (const event of events) {
    if (!hits.includes(event)) {
      const miss = missOf(ctx, ability.event, event, looking);
      if (hits.length === 0 || miss?.nearness === "subtle") tellMiss(ctx, event, miss);
      continue;
    }
    const unaided = asPrinted(game, () => missOf(ctx, ability.event, event, looking));
    if (unaided?.subject === undefined || isConcealed(game, unaided.subject)) continue;
    const { text, rules } = missFact(game, event, { ...unaided, isByEffects: true });
    sayOnce(game, fact(`${sourceOf(ctx)} sees that ${text}`, ...rules, "603.2"));
  }
}

function watchersFor({ watchers }: Index, events: readonly GameEvent[]): Watcher[] {
  const most = MOST_EXAMINED * 2;
  return [...new Set(flatMap(kindsOf(events), (kind) => watchers.get(kind)?.slice(0, most) ?? []))].slice(0, most);
}

/** The events that a triggered ability waits for, or that a static one replaces or forbids. */
export function patternsOf(ability: TriggeredOrStatic): Pattern[] {
  if (ability.kind === "triggered") return [ability.event];
  return flatMap(ability.effects, (node) => (node.kind === "replace" || node.kind === "cant" ? node.event : []));
}

/** Tells of each ability of this sort that would have met one of the events, had an effect not taken it away. */
export function tellLost(
  game: Game,
  ids: readonly ObjectId[],
  sort: TriggeredOrStatic["kind"],
  events: readonly GameEvent[],
  looking: Looking,
): void {
  for (const id of ids) {
    const object = objectOf(game, id);
    const [printed, now] = [baseOf(object), characteristicsOf(game, id)];
    if (printed.abilities === now.abilities) continue;
    for (const ability of sortAbilities(printed.abilities)[sort]) {
      if (!functions(ability, object.zone) || hasAbility(now, ability)) continue;
      const ctx = abilityContext(game, id, ability, undefined);
      const event = events.find((each) => patternsOf(ability).some((pattern) => fit(ctx, pattern, each, looking)));
      if (!event || isIdleTold(ctx, thisTurn(game, "lost"))) continue;
      const taker = takerOf(layerSteps(game, id), ability);
      // What enters as a copy has used its own ability to do so.
      if (taker?.layer === "1" && object.presence === "arriving") continue;
      const { text, rules } = lossFact(game, id, taker);
      const [when, ...timing] = judged(game, event, { subject: id, isByEffects: true });
      const first = looking === "back" ? "603.10a" : timing[0];
      const moment =
        looking === "back"
          ? " just before the event"
          : looking === "after"
            ? " just after the event, when triggers are checked"
            : "";
      sayIdle(
        ctx,
        fact(`${text}${when || moment}`, first, looking === "after" ? "603.10" : undefined, ...rules),
        thisTurn(game, "lost"),
      );
    }
  }
}

export function changedObjects(game: Game): ObjectId[] {
  return firstOf(viewOf(game).appearances.changed.keys(), MOST_CHANGED);
}

/** Tells of what would have triggered on, replaced or forbidden an event that is only like one that happened. */
export function tellLookalike(game: Game, { event, fact: why }: Lookalike, actual: readonly GameEvent[]): void {
  const { watchers, replacements, prohibitions } = indexOf(game);
  const effects =
    event.kind === "move" ? [] : [...(replacements.get(event.kind) ?? []), ...(prohibitions.get(event.kind) ?? [])];
  const standing = [
    ...(watchers.get(event.kind) ?? []).map(({ ctx, ability }) => ({ ctx, pattern: ability.event })),
    ...effects.map(({ ctx, node }) => ({ ctx, pattern: node.event })),
  ];
  for (const { ctx, pattern } of standing.slice(0, MOST_EXAMINED)) {
    if (event.kind === "target" && event.source === ctx.source) continue;
    if (fit(ctx, pattern, event) && !actual.some((each) => fit(ctx, pattern, each)))
      sayIdle(
        ctx,
        why,
        thisTurn(game, why.text),
        ctx.ability?.kind === "triggered" ? "does not trigger on that" : undefined,
      );
  }
}

/** 603.10: an ability that does not look back must still be there after the event. */
function tellDeparted(game: Game, { indexBefore }: Batch, events: readonly GameEvent[]): void {
  for (const { ctx, ability, delayed } of watchersFor(indexBefore, events)) {
    if (delayed || exists(game, ctx.source) || objectOf(game, ctx.source).zone !== "battlefield") continue;
    const isAboutOthers = (event: GameEvent): boolean => event.kind !== "move" || event.object !== ctx.source;
    const why = fact(
      `${nameOf(game, ctx.source)} left at the same time, and this ability does not look back`,
      "603.10",
    );
    if (events.some((event) => isAboutOthers(event) && fit(ctx, ability.event, event, "after")))
      sayIdle(ctx, why, thisTurn(game, "left"));
  }
}

/** 603.6a: permanents that enter together see each other. 614.12: but they do not change how the others enter. */
function tellNewcomers(game: Game, events: readonly GameEvent[]): void {
  const entries = events.filter((event) => event.kind === "move").filter(({ to }) => to === "battlefield");
  if (entries.length < 2) return;
  const fitting = (ctx: Context, pattern: Pattern): ObjectId | undefined =>
    entries.some(({ arriving }) => arriving === ctx.source)
      ? entries.find((entry) => entry.arriving !== ctx.source && fit(ctx, pattern, entry))?.arriving
      : undefined;
  for (const { ctx, ability } of watchersFor(indexOf(game), entries)) {
    const other = fitting(ctx, ability.event);
    if (other === undefined) continue;
    const text = `${nameOf(game, ctx.source)} enters at the same time as ${nameOf(game, other)}, and so sees it enter`;
    sayOnce(game, fact(text, "603.6a"));
  }
  for (const { ctx, node } of indexOf(game).replacements.get("move") ?? []) {
    const other = fitting(ctx, node.event);
    if (other === undefined) continue;
    const text = `${nameOf(game, ctx.source)} was not yet on the battlefield as ${nameOf(game, other)} entered with it`;
    sayIdle(ctx, fact(text, "614.12", "614.4"), thisTurn(game, "entered together"));
  }
}

/** 611.2c: an effect from a resolved spell or ability does not take in what comes later. */
function tellLatecomers(game: Game, events: readonly GameEvent[]): void {
  const comers = flatMap(events, (event) =>
    event.kind === "move" && event.to === "battlefield" ? event.arriving : [],
  );
  for (const { node, ctx, affected, ability } of comers.length > 0 ? viewOf(game).effects : []) {
    const described = node.affected.kind === "bind" ? node.affected.of : node.affected;
    if (ability || described.kind !== "each") continue;
    // A fork keeps the view, whose contexts are those of the game that it came from.
    const here = copyContext(ctx, { game });
    const late = comers.find((id) => !affected?.includes(id) && includes(here, described, id));
    if (late === undefined) continue;
    const why = fact(
      `${nameOf(game, late)} was not there when that effect began, which fixed what it affects`,
      "611.2c",
    );
    sayIdle(here, why, thisTurn(game, "later"), `does not affect ${nameOf(game, late)}`);
  }
}

/** 400.7: a permanent that leaves and comes straight back. */
function tellReturns(game: Game, events: readonly GameEvent[]): void {
  for (const event of events) {
    if (event.kind !== "move" || event.to !== "battlefield" || event.verb !== "put") continue;
    if (!game.state.objects.some(({ zone, next }) => zone === "battlefield" && next === event.object)) continue;
    const text = `${nameOf(game, event.arriving)} returns as a new object, without any counters, damage or effects that it had`;
    sayOnce(game, { ...fact(text, "400.7"), sort: "new object" });
  }
}

/** Call once the events of a batch have happened, and before the abilities that they trigger are told. */
export function explainNearMisses(game: Game, batch: Batch): void {
  keepMoment(game, batch.events, batch.before);
  const events = batch.events.filter((event) => event.kind !== "move" || event.verb !== "cast").slice(0, MOST_EXAMINED);
  indexOf(game);
  asOf(game, batch.before, () => {
    for (const watcher of watchersFor(batch.indexBefore, events)) tellWatcher(watcher, events, "back");
    tellLost(game, changedObjects(game), "triggered", events, "back");
  });
  for (const watcher of watchersFor(indexOf(game), events)) tellWatcher(watcher, events, "after");
  tellLost(game, changedObjects(game), "triggered", events, "after");
  for (const event of events) {
    for (const lookalike of eventHandlerOf<EventKind>(game, event).lookalikes?.(game, event) ?? [])
      tellLookalike(game, lookalike, batch.events);
    if (event.kind !== "target" && event.kind !== "activate") continue;
    for (const { ctx, node } of indexOf(game).prohibitions.get(event.kind)?.slice(0, MOST_EXAMINED) ?? []) {
      const miss = missOf(ctx, node.event, event, "either");
      if (event.kind === "target" || miss?.subject === undefined) tellMiss(ctx, event, miss);
    }
  }
  tellDeparted(game, batch, events);
  tellReturns(game, events);
  tellNewcomers(game, events);
  tellLatecomers(game, events);
}
