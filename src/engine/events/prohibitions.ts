/** 614.17: effects that say that an event can't happen. */

import { fit } from "../characteristics/evaluate/patterns.ts";
import type { InForce } from "../characteristics/view.ts";
import { indexOf, isActiveNow } from "../characteristics/view.ts";
import { sourceOf } from "../characteristics/words/names.ts";
import type { Fact } from "../characteristics/words/wording.ts";
import { fact } from "../characteristics/words/wording.ts";
import { copyContext } from "../context.ts";
import type { Game } from "../game.ts";
import { teamOf } from "../state/players.ts";
import type { EventKind, GameEvent } from "./event.ts";
import { eventHandlerOf } from "./event.ts";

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

const forbiddersFound = new WeakMap<Game, InForce<"cant">[]>();

/** Call when an effect is found to forbid something in that game, or in a copy that stands in for it. */
export function noteForbidder(game: Game, effect: InForce<"cant"> | undefined): void {
  if (effect) forbiddersFound.get(game)?.push(effect);
}

/** The effect that says "can't" to something that the test asks about, if one does. */
export function forbidderIn(game: Game, test: () => unknown): InForce<"cant"> | undefined {
  const found: InForce<"cant">[] = [];
  forbiddersFound.set(game, found);
  test();
  forbiddersFound.delete(game);
  return found[0];
}

/** The same, in words. */
export function whyForbidden(game: Game, test: () => unknown): Fact | undefined {
  const first = forbidderIn(game, test);
  return first && fact(`${sourceOf(copyContext(first.ctx, { game }))} forbids it`, "101.2", first.ctx.ability?.rule);
}
