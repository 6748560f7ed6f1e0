import { kindsIn } from "../../ir/node.ts";
import type { Replacement, ReplacementKinds } from "../../ir/static.ts";
import { holds } from "../characteristics/evaluate/amount.ts";
import { fit, withRoles } from "../characteristics/evaluate/patterns.ts";
import { foresee } from "../characteristics/layers/foresee.ts";
import { controllerOf, type InForce, indexOf, isActiveNow } from "../characteristics/view.ts";
import { nameOf, sourceOf } from "../characteristics/words/names.ts";
import type { Context } from "../context.ts";
import { askOption, askYesNo } from "../decisions/ask.ts";
import { firstEventsOf } from "../effects/instead.ts";
import { choicesAhead } from "../effects/possible.ts";
import type { Game } from "../game.ts";
import { LimitReached } from "../illegal.ts";
import { flatMap } from "../lists.ts";
import { explainAmounts } from "../reasons/instructions.ts";
import { noteForbidder } from "../reasons/obstacles.ts";
import { explainForbidden, explainProposal, explainReplaced } from "../reasons/replacing.ts";
import type { EventHandler, ReplacementHandler } from "../rulebook.ts";
import type { Id } from "../state/ids.ts";
import { teamOf } from "../state/players.ts";
import { earlyCounterChanges, withChangesBeforePrinted, withEarlyChange } from "./entering-counters.ts";
import type { EventKind, GameEvent } from "./event.ts";
import { type OwnReplacement, ownReplacements } from "./own-entry.ts";
import { isDue, routeOf } from "./schedule.ts";

/** The precedence of replacement effects that the affected player may apply in any order (616.1e). */
export const ANY_ORDER = 5;
const MOST_REPLACEMENTS = 1000;

export function eventHandlerOf<K extends EventKind>(game: Game, event: GameEvent<K>): EventHandler<K> {
  return game.rules.events[event.kind];
}

export function replacementHandlerOf<K extends keyof ReplacementKinds>(
  game: Game,
  node: Replacement<K>,
): ReplacementHandler<K> {
  return game.rules.replacements[node.kind];
}

/** 614.17: an effect that says that this event can't happen, if there is one. */
export function prohibition(game: Game, event: GameEvent): InForce<"cant"> | undefined {
  const { prohibitions } = indexOf(game);
  const effects = prohibitions.size > 0 ? prohibitions.get(event.kind) : undefined;
  if (!effects) return undefined;
  const shared = forEachTeammate(game, event);
  const found = effects.find(
    (effect) => shared.some((each) => fit(effect.ctx, effect.node.event, each)) && isActiveNow(effect),
  );
  noteForbidder(game, found);
  return found;
}

/** 810.8a, 810.9g, 810.9h: what one player of a team can't do to its life total or its result, none can. */
function forEachTeammate(game: Game, event: GameEvent): readonly GameEvent[] {
  const { kind } = event;
  if (kind !== "gainLife" && kind !== "loseLife" && kind !== "loseGame" && kind !== "winGame") return [event];
  const team = teamOf(game, event.player);
  return team.length > 1 ? team.map((player) => ({ ...event, player })) : [event];
}

/** Whether it would be an event at all, and nothing says that it can't happen. */
export function canHappen(game: Game, event: GameEvent): boolean {
  return (eventHandlerOf<EventKind>(game, event).occurs?.(game, event) ?? true) && !prohibition(game, event);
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
    ctx.standing = false;
    if (replacementHandlerOf<keyof ReplacementKinds>(ctx.game, node.with).applies?.(ctx, node.with, event) !== false)
      found.push({ effect, ctx });
  }
}

/** The replacement effects that could apply to an event now, the oldest first. It changes nothing. */
export function applicableReplacements(
  game: Game,
  event: GameEvent,
  applied: readonly string[],
  route = routeOf(game, event.kind),
): Applicable[] {
  const found: Applicable[] = [];
  const { replacements } = indexOf(game);
  const effects = replacements.size > 0 ? replacements.get(event.kind) : undefined;
  if (effects) addApplicable(found, effects, event, applied);
  if (event.kind === "move" && event.to === "battlefield")
    addApplicable(found, ownReplacements(game, event, applied), event, applied);
  for (const each of route.inherentReplacements) {
    const inherent = isDue(game, each) ? each.hook(game, event) : undefined;
    if (inherent?.length) addApplicable(found, inherent, event, applied);
  }
  return found;
}

/** "Grizzly Bears would be destroyed". */
export function wouldText(game: Game, event: GameEvent): string {
  const handler = eventHandlerOf<EventKind>(game, event);
  return `${nameOf(game, handler.subject(event))} would ${handler.would?.(game, event) ?? "be affected"}`;
}

/** 616.1 */
function nextToApply(game: Game, event: GameEvent, applicable: readonly Applicable[]): Applicable | undefined {
  const handlerFor = ({ effect }: Applicable): ReplacementHandler<keyof ReplacementKinds> =>
    replacementHandlerOf<keyof ReplacementKinds>(game, effect.node.with);
  const precedence = (each: Applicable): number => handlerFor(each).precedence ?? ANY_ORDER;
  const first = Math.min(...applicable.map(precedence));
  const options = applicable
    .filter((each) => precedence(each) === first)
    .map((each) => ({
      ...each,
      label: handlerFor(each).word?.(each.effect.node.with) ?? nameOf(game, each.ctx.source),
      source: each.ctx.source,
      effectKey: each.effect.key,
      ability: each.ctx.ability ?? undefined,
    }));
  const player = controllerOf(game, eventHandlerOf<EventKind>(game, event).subject(event));
  const about = (): string => `which replacement effect applies first when ${wouldText(game, event)}`;
  const said = game.log?.entries.length;
  const chosen = askOption(game, {
    purpose: "replacement",
    player,
    about,
    options,
    assumed: Math.max(
      0,
      options.findIndex((each) => handlerFor(each).isAssumed?.(each.effect.node.with)),
    ),
    rule: "616.1",
  });
  // An assumed choice has been told already.
  if (options.length > 1 && game.log?.entries.length === said)
    game.log?.say(`${nameOf(game, player)} chooses ${about()}: ${chosen.label}.`, "616.1");
  return chosen;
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
    game.log?.say(`${wouldText(game, event)}, but ${sourceOf(ctx)} replaces that.`, "614.1", ctx.ability?.rule);
  }
  if (game.log && event.kind === "move" && ctx.source === event.arriving && kindsIn(node).has("x")) {
    game.log.say(
      `For how ${nameOf(game, ctx.source)} enters, X is ${ctx.x}, as it was for its spell if it had one.`,
      "107.3m",
    );
  }
  if (game.log) explainAmounts(ctx, node);
  return handler.apply(ctx, node, event, effect);
}

/** What happens in an event's place once each replacement effect has had its one chance (614.5). */
export function replaced(
  game: Game,
  event: GameEvent,
  applied: readonly string[] = game.replacing,
  alongside: ReadonlySet<GameEvent> | null = null,
): readonly GameEvent[] {
  if (applied.length > MOST_REPLACEMENTS) {
    throw new LimitReached(
      `More than ${MOST_REPLACEMENTS} replacement effects applied to one event, which is the limit.`,
    );
  }
  if (event.kind === "instead" || event.kind === "followUp") {
    const instructed = { ...event, replacing: [...new Set([...applied, ...event.replacing])] };
    return instructed.kind === "instead" ? firstEventsOf(game, instructed, alongside) : [instructed];
  }
  if (event.kind === "move" && event.to === "battlefield") foresee(game, event.arriving);
  const route = routeOf(game, event.kind);
  if (route.handler.occurs?.(game, event) === false) return [];
  const forbidder = prohibition(game, event);
  if (forbidder) {
    game.log?.didNot(
      `${wouldText(game, event)}, but ${sourceOf(forbidder.ctx)} forbids it.`,
      forbidder.ctx.ability?.rule,
      "101.2",
    );
    if (game.log) explainForbidden(event, forbidder);
    return [];
  }
  const applicable = applicableReplacements(game, event, applied, route);
  const early =
    event.kind === "move" && applicable.length > 0 ? earlyCounterChanges(game, event, applied, applicable) : [];
  const next =
    applicable.length + early.length > 1 ? nextToApply(game, event, [...applicable, ...early]) : applicable[0];
  if (game.log) explainProposal(game, event, applied, next);
  if (!next) return [event.kind === "move" ? withChangesBeforePrinted(game, event) : event];
  const { key } = next.effect;
  const changed =
    event.kind === "move" && early.some(({ effect }) => effect === next.effect)
      ? [withEarlyChange(game, event, key)]
      : applyReplacement(game, event, next);
  const results = flatMap(changed, (result) => replaced(game, result, [...applied, key], alongside));
  if (game.log) explainReplaced(event, next, applicable, results);
  return results;
}
