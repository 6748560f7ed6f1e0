/** 104.4b: a loop of mandatory actions is a draw. It is called one only when the very same position keeps coming back. */
import { endGame } from "../events/ending.ts";
import type { EventKind } from "../events/event.ts";
import { countEvents } from "../events/perform.ts";
import type { Game } from "../game.ts";
import type { ObjectId } from "../state/ids.ts";
import { objectOf } from "../state/read.ts";
import { markGame } from "../state/write.ts";
import { characteristicsOf, controllerOf } from "../view/view.ts";

declare module "../state/state.ts" {
  interface GameMarks {
    /** How often each position has been seen since the choice that was made at event number `since`. */
    positions: { readonly since: number; readonly seen: Readonly<Record<string, number>> };
    /** How many resolutions in a row have caused no event, as of event number `at`. */
    idleResolutions: { readonly at: number; readonly count: number };
  }
}

/** How many batches of events must go by with nobody doing anything before positions are compared. */
const QUIET_MOMENTS = 60;
/** More than any ability counts its own resolutions to. */
const REPETITIONS = 12;
const MOST_POSITIONS = 100;
const INTERRUPTIONS: ReadonlySet<EventKind> = new Set(["stepBegins", "cast", "activate", "playLand"]);

function idleResolutions({ state }: Game): number {
  return state.marks.idleResolutions?.at === state.eventCount ? state.marks.idleResolutions.count : 0;
}

/** A state trigger (603.8) can loop without causing any event, so such a resolution counts as one. */
export function countIdleResolution(game: Game): void {
  const count = idleResolutions(game) + 1;
  countEvents(game, 1);
  markGame(game, { idleResolutions: { at: game.state.eventCount, count } });
}

function hasBeenQuiet(game: Game): boolean {
  const { state } = game;
  if (state.eventCount - state.lastChoiceAt < QUIET_MOMENTS) return false;
  if (idleResolutions(game) >= QUIET_MOMENTS) return true;
  let moments = 0;
  for (let moment = state.history; moment && moments < QUIET_MOMENTS; moment = moment.earlier, moments++) {
    if (moment.events.some(({ kind }) => INTERRUPTIONS.has(kind))) return false;
  }
  return moments === QUIET_MOMENTS;
}

function looksOf(game: Game, id: ObjectId): unknown {
  const { zone, nature, origin, stack, tapped, damage, counters } = objectOf(game, id);
  if (zone !== "battlefield" && zone !== "stack") return origin;
  const { name, power, toughness } = characteristicsOf(game, id);
  return [nature, name, stack?.ability?.text, controllerOf(game, id), power, toughness, tapped, damage, counters];
}

function positionOf(game: Game): string {
  const { zones, players, effects, delayed, turn, random } = game.state;
  const places = zones.map((ids) => ids.map((id) => looksOf(game, id)));
  return JSON.stringify([turn.number, turn.step, players, places, effects.length, delayed.length, random]);
}

/** Call after a resolution, once what it triggered is on the stack. */
export function drawIfLooping(game: Game): void {
  if (game.state.over || !hasBeenQuiet(game)) return;
  const { lastChoiceAt: since, marks } = game.state;
  const earlier = marks.positions?.since === since ? marks.positions.seen : {};
  const seen = Object.keys(earlier).length < MOST_POSITIONS ? earlier : {};
  const position = positionOf(game);
  const times = (seen[position] ?? 0) + 1;
  if (times < REPETITIONS) {
    markGame(game, { positions: { since, seen: { ...seen, [position]: times } } });
    return;
  }
  game.log?.say("The same position keeps coming back and nobody has a choice, so the game is a draw.", "104.4b");
  endGame(game, []);
}
