import type { ReplacementKinds } from "../../ir/static.ts";
import { foresee } from "../characteristics/layers/foresee.ts";
import { controllerOf, indexOf } from "../characteristics/view.ts";
import { nameOf, sourceOf } from "../characteristics/words/names.ts";
import { askOption } from "../decisions/ask.ts";
import type { Game } from "../game.ts";
import { LimitReached } from "../illegal.ts";
import { flatMap } from "../lists.ts";
import type { ReplacementHandler } from "../rulebook.ts";
import { apnapOrder } from "../state/players.ts";
import { objectOf } from "../state/read.ts";
import type { Applicable } from "./applicable.ts";
import { applicableReplacements, applyReplacement, replacementHandlerOf, wouldText } from "./applicable.ts";
import { earlyCounterChanges, withChangesBeforePrinted, withEarlyChange } from "./entering-counters.ts";
import type { EventKind, GameEvent } from "./event.ts";
import { eventHandlerOf } from "./event.ts";
import { prohibition } from "./prohibitions.ts";
import { rulesForEvent } from "./schedule.ts";

/** The precedence of replacement effects that the affected player may apply in any order (616.1e). */
export const ANY_ORDER = 5;
const MOST_REPLACEMENTS = 1000;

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

/** 614.13b: what is to be sacrificed as these permanents enter can't be chosen again. */
function sacrificesWith(event: GameEvent, alongside: ReadonlySet<GameEvent> | null): ReadonlySet<GameEvent> | null {
  const all = flatMap([event, ...(alongside ?? [])], (each) => (each.kind === "move" && each.sacrifices) || []);
  return all.length > 0 ? new Set(all) : null;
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
    return instructed.kind === "instead"
      ? game.rules.procedures.firstEventsOf(game, instructed, alongside)
      : [instructed];
  }
  if (event.kind === "move" && event.to === "battlefield") {
    for (const hook of game.rules.hooks.aboutToEnter) hook(game, event);
    foresee(game, event.arriving);
  }
  const own = rulesForEvent(game, event.kind);
  if (own.handler.occurs?.(game, event) === false) return [];
  const forbidder = prohibition(game, event);
  if (forbidder) {
    game.log?.didNot(
      `${wouldText(game, event)}, but ${sourceOf(forbidder.ctx)} forbids it.`,
      forbidder.ctx.ability?.rule,
      "101.2",
    );
    if (game.log) game.rules.procedures.explainForbidden(event, forbidder);
    return [];
  }
  const applicable = applicableReplacements(game, event, applied, own);
  const early =
    event.kind === "move" && applicable.length > 0 ? earlyCounterChanges(game, event, applied, applicable) : [];
  const next =
    applicable.length + early.length > 1 ? nextToApply(game, event, [...applicable, ...early]) : applicable[0];
  if (game.log) game.rules.procedures.explainProposal(game, event, applied, next);
  if (!next) return [event.kind === "move" ? withChangesBeforePrinted(game, event) : event];
  if (event.kind === "move" && event.to === "battlefield") next.ctx.alongside = sacrificesWith(event, alongside);
  const { key } = next.effect;
  const changed =
    event.kind === "move" && early.some(({ effect }) => effect === next.effect)
      ? [withEarlyChange(game, event, key)]
      : applyReplacement(game, event, next);
  const results = flatMap(changed, (result) => replaced(game, result, [...applied, key], alongside));
  if (game.log) game.rules.procedures.explainReplaced(event, next, applicable, changed, results);
  return results;
}

/** 616.1: what happens in place of each of several simultaneous events, with the players' choices made in APNAP order. */
export function replacedTogether(game: Game, events: readonly GameEvent[]): (readonly GameEvent[])[] {
  const mayAsk = ({ kind }: GameEvent): boolean =>
    kind === "move" || kind === "instead" || indexOf(game).replacements.has(kind);
  if (events.length < 2 || !events.some(mayAsk)) return events.map((event) => replaced(game, event));
  const order = apnapOrder(game);
  const placeOf = (event: GameEvent): number =>
    order.indexOf(
      event.kind === "move" && event.to === "battlefield"
        ? objectOf(game, event.arriving).defaultController
        : controllerOf(game, eventHandlerOf<EventKind>(game, event).subject(event)),
    );
  const alongside = new Set<GameEvent>();
  const resultsOf = (event: GameEvent): readonly GameEvent[] => {
    const results = replaced(game, event, game.replacing, alongside);
    for (const result of results) {
      alongside.add(result);
      if (result.kind === "move") for (const sacrifice of result.sacrifices ?? []) alongside.add(sacrifice);
    }
    return results;
  };
  return events
    .map((event, at) => ({ event, at, place: mayAsk(event) ? placeOf(event) : order.length }))
    .sort((a, b) => a.place - b.place)
    .map(({ event, at }) => ({ at, results: resultsOf(event) }))
    .sort((a, b) => a.at - b.at)
    .map(({ results }) => results);
}
