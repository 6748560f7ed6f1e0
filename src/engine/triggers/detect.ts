import type { TriggeredAbility } from "../../ir/ability.ts";
import { kindsIn } from "../../ir/node.ts";
import { type Context, frameOf } from "../context.ts";
import { holds } from "../evaluate/amount.ts";
import type { GameEvent } from "../events/event.ts";
import { type Looking, type Occurrence, occurrencesIn, withRoles } from "../events/fit.ts";
import { type Batch, followMoves } from "../events/perform.ts";
import { sourceOf } from "../explain.ts";
import type { Game } from "../game.ts";
import { exists, objectOf, objectsIn } from "../state/read.ts";
import type { Triggered } from "../state/state.ts";
import { updateState } from "../state/write.ts";
import { asOf, type Index, indexOf, type Watcher } from "../view/view.ts";
import { countUse, timesUsed } from "./uses.ts";

interface Met extends Occurrence {
  readonly watcher: Watcher;
}

function metIn(index: Index, events: readonly GameEvent[], looking: Looking): Met[] {
  if (index.watchers.size === 0) return [];
  const kinds = new Set(events.map((event) => event.kind));
  const watchers = new Set([...kinds].flatMap((kind) => index.watchers.get(kind) ?? []));
  return [...watchers].flatMap((watcher) =>
    occurrencesIn(watcher.ctx, watcher.ability.event, events, looking).map((occurrence) => ({
      ...occurrence,
      watcher,
    })),
  );
}

/** An ability triggers (603.2), unless its intervening "if" or its limit stops it. `ctx` is what it will remember. */
export function trigger(
  ctx: Context,
  ability: TriggeredAbility,
  timestamp: number,
  events: readonly GameEvent[] = [],
): void {
  const { game } = ctx;
  ctx.ability = ability;
  // 800.4d
  if (!exists(game, ctx.controller)) return;
  if (ability.interveningIf && !holds(ctx, ability.interveningIf)) {
    game.log?.didNot(`${sourceOf(ctx)} does not trigger, because its “if” is not true now.`, "603.4", ability.rule);
    return;
  }
  const triggered: Triggered = { ability, frame: { ...frameOf(ctx), stackObject: null }, timestamp };
  const times = game.rules.hooks.timesTriggered.reduce((count, hook) => hook(game, triggered, events, count), 1);
  for (let time = 0; time < times; time++) {
    if (ability.limit) {
      if (timesUsed(game, ctx, "triggered", ability.limit.per) >= ability.limit.times) {
        game.log?.didNot(`${sourceOf(ctx)} has triggered as often as it may.`, "603.2");
        return;
      }
      countUse(game, ctx, "triggered");
    }
    if (game.rules.hooks.interceptsTrigger.some((hook) => hook(game, triggered, events))) continue;
    game.log?.say(`${sourceOf(ctx)} triggers.`, ability.rule, "603.2", ability.interveningIf && "603.4");
    game.state.triggered = [...game.state.triggered, triggered];
  }
}

function triggerMet(game: Game, { watcher, roles, events }: Met): void {
  const { ability, delayed } = watcher;
  if (delayed?.once) {
    // 603.7b
    if (!game.state.delayed.includes(delayed)) return;
    updateState(game, { delayed: game.state.delayed.filter((other) => other !== delayed) });
  }
  const ctx = withRoles(watcher.ctx, roles);
  // 400.7e
  followMoves(ctx, events);
  if (
    !delayed &&
    events.some((event) => event.kind === "move" && event.to === "battlefield" && event.arriving === ctx.source)
  ) {
    ctx.x = objectOf(game, ctx.source).cast?.x ?? 0;
    if (game.log && kindsIn(ability).has("x")) {
      game.log.say(`For ${sourceOf(ctx)}, X is ${ctx.x}, as it was for the permanent's spell if it had one.`, "107.3m");
    }
  }
  trigger(ctx, ability, watcher.timestamp, events);
}

/** 603.2, 603.10: finds the abilities that a batch of events triggers. */
export function detectTriggers(game: Game, batch: Batch): void {
  if (game.state.over) return;
  const met = [
    ...asOf(game, batch.before, () => metIn(batch.indexBefore, batch.events, "back")),
    ...metIn(indexOf(game), batch.events, "after"),
  ];
  for (const each of met) triggerMet(game, each);
}

/** 603.8: a state trigger does not trigger again until it has left the stack. */
export function detectStateTriggers(game: Game): void {
  for (const { ability, ctx, timestamp } of indexOf(game).watchers.get("state") ?? []) {
    const underWay = [
      ...game.state.triggered,
      ...objectsIn(game, "stack").flatMap((id) => objectOf(game, id).stack ?? []),
    ];
    if (underWay.some((other) => other.ability === ability && other.frame.source === ctx.source)) continue;
    if (ability.event.kind === "state" && holds(ctx, ability.event.condition)) trigger({ ...ctx }, ability, timestamp);
  }
}
