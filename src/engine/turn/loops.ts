/** 104.4b, 732.4: a loop of mandatory actions is a draw. Any other runs on to a limit. */
import { endGame } from "../events/ending.ts";
import type { EventKind } from "../events/event.ts";
import { countEvents } from "../events/perform.ts";
import type { Game } from "../game.ts";
import { objectsIn } from "../state/read.ts";
import { markGame } from "../state/write.ts";
import { endlessLoop, type Resolver } from "./endless.ts";

declare module "../state/state.ts" {
  interface GameMarks {
    /** The last look for a loop that found none: at which event, and how many must pass before the next. */
    loopCheck: { readonly at: number; readonly wait: number };
    /** How many resolutions in a row have caused no event, as of event number `at`. */
    idleResolutions: { readonly at: number; readonly count: number };
  }
}

/** How many batches of events must go by with nobody doing anything before a loop is looked for. */
const QUIET_MOMENTS = 60;
/** Looking costs as much as some dozens of resolutions, so in a long run of them it is done ever more rarely. */
const LONGEST_WAIT = 4000;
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
  if (idleResolutions(game) >= QUIET_MOMENTS) return true;
  let moments = 0;
  for (let moment = game.state.history; moment && moments < QUIET_MOMENTS; moment = moment.earlier, moments++) {
    for (const { kind } of moment.events) if (INTERRUPTIONS.has(kind)) return false;
  }
  return moments === QUIET_MOMENTS;
}

export function drawByLoop(game: Game, why: string): void {
  game.log?.say(`${why}, so the game is a draw.`, "104.4b", "732.4");
  endGame(game, []);
}

/** Call after a resolution, once what it triggered is on the stack. */
export function drawIfLooping(game: Game, resolve: Resolver): void {
  const { over, eventCount, marks } = game.state;
  if (over || objectsIn(game, "stack").length === 0 || !hasBeenQuiet(game) || game.agent.meansToRespond?.()) return;
  const { at, wait } = marks.loopCheck ?? { at: 0, wait: 0 };
  if (eventCount < at + wait) return;
  const loop = endlessLoop(game, resolve);
  if (!loop) {
    const isSameRun = eventCount < at + 2 * wait;
    markGame(game, {
      loopCheck: { at: eventCount, wait: isSameRun ? Math.min(4 * wait, LONGEST_WAIT) : QUIET_MOMENTS },
    });
    return;
  }
  const position = loop.drifts ? "The same position, but for totals that will never end it," : "The same position";
  drawByLoop(
    game,
    `${position} keeps coming back and ${loop.hasChoices ? "no choice leads out" : "nobody has a choice"}`,
  );
}
