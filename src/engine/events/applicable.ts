/** Which replacement effects apply to an event, and what one of them makes of it. */

import { kindsIn } from "../../ir/node.ts";
import type { Replacement, ReplacementKinds } from "../../ir/static.ts";
import { holds } from "../characteristics/evaluate/amount.ts";
import { fit, withRoles } from "../characteristics/evaluate/patterns.ts";
import type { InForce } from "../characteristics/view.ts";
import { indexOf, isActiveNow } from "../characteristics/view.ts";
import { nameOf, sourceOf } from "../characteristics/words/names.ts";
import type { Context } from "../context.ts";
import { askYesNo } from "../decisions/ask.ts";
import { choicesAhead } from "../decisions/choose.ts";
import type { Game } from "../game.ts";
import type { ReplacementHandler } from "../rulebook.ts";
import type { Id } from "../state/ids.ts";
import { objectsIn } from "../state/read.ts";
import type { EventKind, GameEvent } from "./event.ts";
import { eventHandlerOf } from "./event.ts";
import type { OwnReplacement } from "./own-entry.ts";
import { ownReplacements } from "./own-entry.ts";
import { mayApply, rulesForEvent } from "./schedule.ts";

export function replacementHandlerOf<K extends keyof ReplacementKinds>(
  game: Game,
  node: Replacement<K>,
): ReplacementHandler<K> {
  return game.rules.replacements[node.kind];
}

export interface Applicable {
  readonly effect: OwnReplacement;
  /** The effect's context, remembering the event's roles. */
  readonly ctx: Context;
}

function addApplicable(
  found: Applicable[],
  effects: readonly InForce<"replace">[],
  event: GameEvent,
  applied: readonly string[],
): void {
  for (const effect of effects) {
    const { node } = effect;
    const roles = applied.includes(effect.key) ? undefined : fit(effect.ctx, node.event, event);
    if (!roles || !isActiveNow(effect)) continue;
    const ctx = withRoles(effect.ctx, roles);
    if (node.condition && !holds(ctx, node.condition)) continue;
    ctx.cantChoose = false;
    if (replacementHandlerOf<keyof ReplacementKinds>(ctx.game, node.with).applies?.(ctx, node.with, event) !== false)
      found.push({ effect, ctx });
  }
}

/** The replacement effects that could apply to an event now, the oldest first. It changes nothing. */
export function applicableReplacements(
  game: Game,
  event: GameEvent,
  applied: readonly string[],
  own = rulesForEvent(game, event.kind),
): Applicable[] {
  const found: Applicable[] = [];
  const { replacements } = indexOf(game);
  const effects = replacements.size > 0 ? replacements.get(event.kind) : undefined;
  if (effects) addApplicable(found, effects, event, applied);
  if (event.kind === "move" && event.to === "battlefield")
    addApplicable(found, ownReplacements(game, event, applied), event, applied);
  for (const each of own.inherentReplacements) {
    const inherent = mayApply(game, each) ? each.hook(game, event) : undefined;
    if (inherent?.length) addApplicable(found, inherent, event, applied);
  }
  return found;
}

/** "Grizzly Bears would be destroyed". */
export function wouldText(game: Game, event: GameEvent): string {
  const handler = eventHandlerOf<EventKind>(game, event);
  return `${nameOf(game, handler.subject(event))} would ${handler.would?.(game, event) ?? "be affected"}`;
}

export function applyReplacement(game: Game, event: GameEvent, { effect, ctx }: Applicable): readonly GameEvent[] {
  const node = effect.node.with;
  if (effect.node.optional) {
    const about = (): string => `whether to apply ${sourceOf(ctx)}`;
    const leadsTo = (): readonly Id[] => choicesAhead(ctx, node);
    if (!askYesNo(game, { purpose: "may", player: ctx.controller, about, leadsTo, assumed: !effect.isRepeat }))
      return [event];
  }
  return outcomeOfReplacing(ctx, node, event, effect);
}

/** What one replacement makes of an event, with its explanation. */
export function outcomeOfReplacing(
  ctx: Context,
  node: Replacement,
  event: GameEvent,
  effect: InForce<"replace">,
): readonly GameEvent[] {
  const { game } = ctx;
  const handler = replacementHandlerOf<keyof ReplacementKinds>(game, node);
  if (!handler.explainsItself) {
    const isImpossible = game.log && event.kind === "draw" && objectsIn(game, "library", event.player).length === 0;
    game.log
      ?.as("replacement")
      .say(
        `${wouldText(game, event)}, but ${sourceOf(ctx)} replaces that${isImpossible ? ", even with no card to draw" : ""}.`,
        node.kind === "skip" ? "614.1b" : "614.1a",
        ctx.ability?.rule,
        isImpossible ? "614.11" : "614.6",
      );
  }
  if (game.log && event.kind === "move" && ctx.source === event.arriving && kindsIn(node).has("x")) {
    game.log.say(
      `For how ${nameOf(game, ctx.source)} enters, X is ${ctx.x}, as it was for its spell if it had one.`,
      "107.3m",
    );
  }
  if (game.log) game.rules.procedures.explainAmounts(ctx, node);
  return handler.apply(ctx, node, event, effect);
}
