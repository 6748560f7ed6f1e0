import type { StaticAbility } from "../../ir/ability.ts";
import { kindsIn } from "../../ir/node.ts";
import type { Pattern } from "../../ir/pattern.ts";
import type { Replacement, ReplacementKinds } from "../../ir/static.ts";
import type { Context } from "../context.ts";
import { askOption, askYesNo } from "../decisions.ts";
import { choicesAhead } from "../effects/possible.ts";
import { holds } from "../evaluate/amount.ts";
import { nameOf, sourceOf } from "../explain.ts";
import type { Game } from "../game.ts";
import { LimitReached } from "../illegal.ts";
import { flatMap } from "../lists.ts";
import { explainAmounts } from "../reasons/instructions.ts";
import { explainForbidden, explainProposal, explainReplaced } from "../reasons/replacing.ts";
import type { EventHandler, ReplacementHandler } from "../rulebook.ts";
import { isDue, routeOf } from "../schedule.ts";
import type { ObjectId } from "../state/ids.ts";
import { teamOf } from "../state/players.ts";
import { objectOf } from "../state/read.ts";
import { foresee } from "../view/foresee.ts";
import { isOfKind, staticEffectsOf } from "../view/standing.ts";
import { controllerOf, type InForce, indexOf, isActiveNow } from "../view/view.ts";
import type { EventKind, GameEvent } from "./event.ts";
import { fit, withRoles } from "./fit.ts";
import { firstEventsOf } from "./instead.ts";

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
  return effects.find(
    (effect) => shared.some((each) => fit(effect.ctx, effect.node.event, each)) && isActiveNow(effect),
  );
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

function concernsOnlyItself(pattern: Pattern): boolean {
  if (pattern.kind === "while") return concernsOnlyItself(pattern.of);
  if (pattern.kind === "anyOf") return pattern.of.some(concernsOnlyItself);
  if (pattern.kind !== "enters") return false;
  const parts = pattern.object.kind === "and" ? pattern.object.of : [pattern.object];
  return parts.some((part) => part.kind === "is" && part.of.kind === "self");
}

function shapesItsEntry(ability: StaticAbility): boolean {
  return ability.effects.some((node) => node.kind === "replace" && concernsOnlyItself(node.event));
}

/** 614.12: the replacement effects of an arriving permanent that change how it enters itself. */
export function ownReplacements(game: Game, arriving: ObjectId): InForce<"replace">[] {
  const effects = staticEffectsOf(game, arriving, shapesItsEntry).filter((effect) => isOfKind(effect, "replace"));
  // 107.3m
  for (const effect of effects) effect.ctx.x = objectOf(game, arriving).cast?.x ?? 0;
  return effects;
}

export interface Applicable {
  readonly effect: InForce<"replace">;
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
    addApplicable(found, ownReplacements(game, event.arriving), event, applied);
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
  const precedence = ({ effect }: Applicable): number =>
    game.rules.replacements[effect.node.with.kind].precedence ?? ANY_ORDER;
  const first = Math.min(...applicable.map(precedence));
  const options = applicable
    .filter((each) => precedence(each) === first)
    .map((each) => ({
      ...each,
      label: nameOf(game, each.ctx.source),
      source: each.ctx.source,
      effectKey: each.effect.key,
      ability: each.ctx.ability ?? undefined,
    }));
  return askOption(game, {
    purpose: "replacement",
    player: controllerOf(game, eventHandlerOf<EventKind>(game, event).subject(event)),
    about: () => `which replacement effect applies first when ${wouldText(game, event)}`,
    options,
    rule: "616.1",
  });
}

export function applyReplacement(game: Game, event: GameEvent, { effect, ctx }: Applicable): readonly GameEvent[] {
  const node = effect.node.with;
  if (effect.node.optional) {
    const about = (): string => `whether to apply ${sourceOf(ctx)}`;
    if (!askYesNo(game, { purpose: "may", player: ctx.controller, about, leadsTo: () => choicesAhead(ctx, node) }))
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
    game.log?.say(`${wouldText(game, event)}, and ${sourceOf(ctx)} changes that.`, "614.1", ctx.ability?.rule);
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
  const next = applicable.length > 1 ? nextToApply(game, event, applicable) : applicable[0];
  if (game.log) explainProposal(game, event, applied, next);
  if (!next) return [event];
  const now = [...applied, next.effect.key];
  const results = flatMap(applyReplacement(game, event, next), (result) => replaced(game, result, now, alongside));
  if (game.log) explainReplaced(event, next, applicable, results);
  return results;
}
