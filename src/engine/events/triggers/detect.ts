import type { TriggeredAbility } from "../../../ir/ability.ts";
import { holds } from "../../characteristics/evaluate/amount.ts";
import {
  idsIn,
  type Looking,
  type Occurrence,
  occurrencesIn,
  recalls,
  withRoles,
} from "../../characteristics/evaluate/patterns.ts";
import type { Index } from "../../characteristics/view.ts";
import { indexOf, type Watcher } from "../../characteristics/view.ts";
import { conditionFact } from "../../characteristics/words/facts.ts";
import { nameOf, sourceOf } from "../../characteristics/words/names.ts";
import { whyFalse } from "../../characteristics/words/quotes.ts";
import { sayIdle } from "../../characteristics/words/say.ts";
import { fact, under } from "../../characteristics/words/wording.ts";
import { type Context, copyContext, frameOf } from "../../context.ts";
import { askOne } from "../../decisions/ask.ts";
import type { Game } from "../../game.ts";
import { LimitReached } from "../../illegal.ts";
import { flatMap } from "../../lists.ts";
import { exists, objectOf } from "../../state/read.ts";
import type { Triggered } from "../../state/state.ts";
import { updateState } from "../../state/write.ts";
import { kindsOf } from "../after-changes.ts";
import type { GameEvent } from "../event.ts";
import { followMoves } from "../move.ts";
import type { Batch } from "../perform.ts";
import { inheritX } from "./inherit-x.ts";
import { type Look, lookingBack } from "./looking-back.ts";
import { narrowed } from "./narrow.ts";
import { triggersUnderWay } from "./under-way.ts";
import { countUse, timesUsed } from "./uses.ts";

const MOST_TRIGGERS = 20_000;
const MANY_WATCHERS = 16;

interface Match extends Occurrence {
  readonly watcher: Watcher;
  /** 603.2d, judged at the same moment as the event. */
  readonly times: number;
  /** For one that looks back, how its intervening "if" sees the game. */
  readonly look?: Look;
}

function timesFor(ctx: Context, ability: TriggeredAbility, timestamp: number, events: readonly GameEvent[]): number {
  const { game } = ctx;
  const triggered: Triggered = { ability, frame: frameOf(ctx), timestamp };
  return game.rules.hooks.timesTriggered.reduce((count, hook) => hook(game, triggered, events, count), 1);
}

/** 805.4d: in a team's turn, an ability that refers to "that player" triggers for each of them. */
function forEachPlayer(watcher: Watcher, occurrence: Occurrence): Occurrence[] {
  const players = idsIn(occurrence.roles.player);
  if (players.length < 2 || occurrence.events[0]?.kind !== "stepBegins") return [occurrence];
  if (!recalls(watcher.ability, "player")) return [occurrence];
  return players.map((player) => ({ ...occurrence, roles: { ...occurrence.roles, player } }));
}

const NONE: readonly never[] = [];

/** A quick test, which spares most abilities that watch for steps or moves the full one. */
export function mayTrigger({ ability: { event: pattern } }: Watcher, event: GameEvent): boolean {
  if (event.kind === "move") return pattern.kind !== "enters" || event.to === "battlefield";
  return event.kind !== "stepBegins" || pattern.kind !== "stepBegins" || pattern.steps.includes(event.step);
}

function mayMatch(watcher: Watcher, events: readonly GameEvent[], looking: Looking): boolean {
  if (!(looking === "back" ? watcher.looksBack : watcher.looksAfter)) return false;
  const only = events.length === 1 && watcher.ctx.game.usesCaches ? events[0] : undefined;
  return !only || mayTrigger(watcher, only);
}

/** The abilities that these events could trigger, looking that way, by the kind of event and then in their own order. */
function watchersOf({ watchers }: Index, events: readonly GameEvent[], looking: Looking): readonly Watcher[] {
  if (watchers.size === 0) return NONE;
  const found: Watcher[] = [];
  const kinds = kindsOf(events);
  for (const kind of kinds) {
    const own = watchers.get(kind);
    if (own) for (const watcher of own) if (mayMatch(watcher, events, looking)) found.push(watcher);
  }
  return kinds.length > 1 && found.length > 1 ? [...new Set(found)] : found;
}

function matchesOf(game: Game, watchers: readonly Watcher[], events: readonly GameEvent[], looking: Looking): Match[] {
  const met: Match[] = [];
  const narrow = game.usesCaches && watchers.length > MANY_WATCHERS ? narrowed(events) : undefined;
  for (const watcher of watchers) {
    let candidates = narrow ? narrow(watcher) : events;
    if (candidates.length === 0) continue;
    for (const hook of game.rules.hooks.triggeringEvents) candidates = hook(watcher, candidates, looking);
    const { ctx, ability, timestamp } = watcher;
    for (const occurrence of occurrencesIn(ctx, ability.event, candidates, looking)) {
      for (const { roles, events: own } of forEachPlayer(watcher, occurrence))
        met.push({ roles, events: own, watcher, times: timesFor(ctx, ability, timestamp, own) });
    }
  }
  return met;
}

/** 603.10: with the abilities that there were, and objects as they looked, just before the batch. */
function matchesLookingBack(game: Game, batch: Batch): readonly Match[] {
  const watchers = watchersOf(batch.indexBefore, batch.events, "back");
  if (watchers.length === 0) return NONE;
  const look = lookingBack(game, batch);
  const met = look(() => matchesOf(game, watchers, batch.events, "back"));
  return met.map((match) => (match.watcher.ability.interveningIf ? { ...match, look } : match));
}

/** 603.7b: where simultaneous events would each trigger a one-time ability, its controller picks the one. */
function chosenAmong(game: Game, all: readonly Match[], first: Match): Match {
  const rivals = all.filter(({ watcher }) => watcher.delayed === first.watcher.delayed);
  const candidates = [...new Set(flatMap(rivals, ({ roles }) => idsIn(roles.object).slice(0, 1)))];
  if (candidates.length < 2) return first;
  const { ctx } = first.watcher;
  const chosen = askOne(game, ctx.controller, () => `which event triggers ${sourceOf(ctx)}`, candidates);
  return rivals.find(({ roles }) => idsIn(roles.object)[0] === chosen) ?? first;
}

/** An ability triggers (603.2), unless its intervening "if" or its limit stops it. `ctx` is what it will remember. */
export function trigger(
  ctx: Context,
  written: TriggeredAbility,
  timestamp: number,
  events: readonly GameEvent[] = [],
  times: number = timesFor(ctx, written, timestamp, events),
  look: Look = (work) => work(),
): void {
  const { game } = ctx;
  const ability = written.rule === "603.12" && ctx.ability ? { ...written, writtenIn: ctx.ability } : written;
  ctx.ability = ability;
  // 800.4d
  if (!exists(game, ctx.controller)) return;
  const { interveningIf } = ability;
  if (interveningIf && !look(() => holds(ctx, interveningIf))) {
    if (game.log)
      sayIdle(
        ctx,
        under(
          "603.4",
          look(() => whyFalse(ctx, interveningIf)),
        ),
      );
    return;
  }
  const triggered: Triggered = { ability, frame: frameOf(copyContext(ctx, { stackObject: null })), timestamp };
  if (times > 1) game.log?.say(`${sourceOf(ctx)} triggers ${times} times in all.`, "603.2d");
  for (let time = 0; time < times; time++) {
    if (ability.limit) {
      if (timesUsed(game, ctx, "triggered", ability.limit.per) >= ability.limit.times) {
        if (game.log)
          sayIdle(ctx, fact("it has triggered as often as it may", "603.2"), undefined, "does not trigger again");
        return;
      }
      countUse(game, ctx, "triggered");
    }
    if (game.rules.hooks.interceptsTrigger.some((hook) => hook(game, triggered, events))) continue;
    game.log?.sayOf("triggered", `${sourceOf(ctx)} triggers.`, ability.rule, "603.2", ability.interveningIf && "603.4");
    game.log?.listener?.({ kind: "triggered", triggered });
    if (game.state.triggered.length >= MOST_TRIGGERS)
      throw new LimitReached(`More than ${MOST_TRIGGERS} abilities triggered at once, which is the limit.`);
    // Each time is told from the others by its identity.
    const waiting = time === 0 ? triggered : { ...triggered };
    game.state.triggered = [...game.state.triggered, waiting];
    for (const hook of game.rules.hooks.abilityTriggered) hook(game, waiting, events);
  }
}

function triggerMatch({ watcher, roles, events, times, look }: Match): void {
  const { ability, delayed } = watcher;
  const ctx = withRoles(watcher.ctx, roles);
  // 400.7e
  followMoves(ctx, events);
  if (!delayed) inheritX(ctx, ability, events);
  const { game, source } = ctx;
  const leftAlongside =
    !delayed &&
    game.log &&
    !exists(game, source) &&
    events.some((event) => event.kind === "move" && event.from === "battlefield" && event.object !== source);
  if (leftAlongside && objectOf(game, source).zone === "battlefield")
    game.log?.say(
      `${nameOf(game, source)} left at the same time, but its ability looks back to when it was still there.`,
      "603.10a",
    );
  trigger(ctx, ability, watcher.timestamp, events, times, look);
}

/** 603.2, 603.10: finds the abilities that a batch of events triggers. */
export function detectTriggers(game: Game, batch: Batch): void {
  if (game.state.over) return;
  const back = matchesLookingBack(game, batch);
  const watchers = watchersOf(indexOf(game), batch.events, "after");
  const met = watchers.length > 0 ? back.concat(matchesOf(game, watchers, batch.events, "after")) : back;
  if (game.log) game.rules.procedures.explainNearMisses(game, batch);
  for (const each of met) {
    const { delayed } = each.watcher;
    if (!delayed?.once) triggerMatch(each);
    else if (game.state.delayed.includes(delayed)) {
      updateState(game, { delayed: game.state.delayed.filter((other) => other !== delayed) });
      triggerMatch(chosenAmong(game, met, each));
    }
  }
  detectStateTriggers(game);
}

/** 603.8: a state trigger does not trigger again until it has left the stack. */
export function detectStateTriggers(game: Game): void {
  const { hasStateTriggers, watchers } = indexOf(game);
  if (!hasStateTriggers) return;
  for (const { ability, ctx, timestamp } of watchers.get("state") ?? NONE) {
    const { event, interveningIf } = ability;
    if (event.kind !== "state" || !holds(ctx, event.condition) || (interveningIf && !holds(ctx, interveningIf)))
      continue;
    if (triggersUnderWay(game, ctx.source).includes(ability)) continue;
    const state = game.log && conditionFact(ctx, event.condition);
    game.log?.because(
      `${sourceOf(ctx)} triggers on a state${state ? `, and ${state.text}` : " that has now come about"}.`,
      "603.8",
    );
    trigger(copyContext(ctx), ability, timestamp);
  }
}
