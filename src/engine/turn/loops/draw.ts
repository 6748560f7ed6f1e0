/** 104.4b, 732.4: a loop of mandatory actions is a draw. One that a player could end runs on to a limit. */
import { endGame } from "../../events/ending.ts";
import type { EventKind } from "../../events/event.ts";
import { countEvents } from "../../events/perform.ts";
import type { Game } from "../../game.ts";
import { LimitReached } from "../../illegal.ts";
import { objectsIn } from "../../state/read.ts";
import { markGame } from "../../state/write.ts";
import { endlessLoop, isMultiplyingLoop, type Loop } from "./endless.ts";
import { LEAST_FACTOR } from "./multiplying.ts";
import type { Resolver } from "./rounds.ts";

type History = Game["state"]["history"];

/** The last time that a look for a loop was due. */
interface LoopCheck {
  /** The number of the event at which a loop was last looked for, and how many must pass before the next look. */
  readonly at: number;
  readonly wait: number;
  /** The event of the first look in this run of resolutions. */
  readonly since: number;
  /** How many permanents there were at that first look. */
  readonly permanents: number;
  /** Of the stack. */
  readonly height: number;
  /** The event since which each look has found a loop that a choice might end. */
  readonly openSince?: number | undefined;
}

declare module "../../state/state.ts" {
  interface GameMarks {
    loopCheck: LoopCheck | undefined;
    /** How many resolutions in a row have caused no event, as of event number `at`. */
    idleResolutions: { readonly at: number; readonly count: number };
  }
}

/** It has no end with the answers that are being given, and may have one with others. */
export class UnbrokenLoop extends LimitReached {}

/** How many batches of events must go by with nobody doing anything before a loop is looked for. */
const QUIET_MOMENTS = 60;
/** Looking costs as much as some dozens of resolutions, so in a long run of them it is done ever more rarely. */
const LONGEST_WAIT = 3000;
/** A loop that a player could end may take up one part in this many of the limit on events. */
const PARTS = 25;
/** No effect reads these marks, so to write them touches no part of the state. */
const UNREAD = 0;
/** From this amount on, one that multiplies is looked into at once, since it may reach the limit on numbers in few rounds. */
const LARGE_AMOUNT = 500;
const TALL_STACK = 50;
const SMALL_BOARD = 200;
const INTERRUPTIONS: ReadonlySet<EventKind> = new Set(["stepBegins", "cast", "activate", "playLand"]);

function idleResolutions({ state }: Game): number {
  return state.marks.idleResolutions?.at === state.eventCount ? state.marks.idleResolutions.count : 0;
}

/** A state trigger (603.8) can loop without causing any event, so such a resolution counts as one. */
export function countIdleResolution(game: Game): void {
  const count = idleResolutions(game) + 1;
  countEvents(game, 1);
  markGame(game, { idleResolutions: { at: game.state.eventCount, count } }, UNREAD);
}

function hasBeenQuiet(game: Game): boolean {
  if (idleResolutions(game) >= QUIET_MOMENTS) return true;
  let moments = 0;
  for (let moment = game.state.history; moment && moments < QUIET_MOMENTS; moment = moment.earlier, moments++) {
    for (const { kind } of moment.events) if (INTERRUPTIONS.has(kind)) return false;
  }
  return moments === QUIET_MOMENTS;
}

/** Whether an event since `before` had a large amount, a multiple of any other since somebody last did something. */
function hasMultiplied(game: Game, before: History): boolean {
  let [latest, earlier, isLatest] = [0, 0, true];
  for (let moment = game.state.history, left = QUIET_MOMENTS; moment && left > 0; moment = moment.earlier, left--) {
    isLatest &&= moment !== before;
    if ((!isLatest && latest < LARGE_AMOUNT) || moment.events.some(({ kind }) => INTERRUPTIONS.has(kind))) break;
    for (const event of moment.events) {
      const amount = "amount" in event && typeof event.amount === "number" ? event.amount : 0;
      if (isLatest) latest = Math.max(latest, amount);
      else earlier = Math.max(earlier, amount);
    }
  }
  return earlier > 0 && latest >= LEAST_FACTOR * earlier;
}

/** For about how many events abilities have been triggering one another, with nobody taking an action. */
export function lengthOfCascade(game: Game): number {
  const { marks, eventCount } = game.state;
  return marks.loopCheck && hasBeenQuiet(game) ? eventCount - marks.loopCheck.since : 0;
}

export function drawByLoop(game: Game, why: string): void {
  game.log?.say(`${why}, so the game is a draw.`, "104.4b", "732.4");
  endGame(game, []);
}

const WHAT_REPEATS: Readonly<Record<Loop["changes"], string>> = {
  nothing: "The same position keeps coming back",
  totals: "The same position, but for totals that will never end it, keeps coming back",
  size: "The same things keep happening, however much they add to the game,",
};

/** Call after a resolution, once what it triggered is on the stack. `before` is the history from before it. */
export function drawIfLooping(game: Game, resolve: Resolver, before: History): void {
  const { over, eventCount, marks } = game.state;
  const [height, last] = [objectsIn(game, "stack").length, marks.loopCheck];
  const mayLoop = !over && height > 0 && !game.agent.meansToRespond?.();
  if (mayLoop && hasMultiplied(game, before) && isMultiplyingLoop(game, resolve)) {
    drawByLoop(
      game,
      "The same things keep happening, with numbers that multiply, and nobody has a choice that leads out",
    );
    return;
  }
  if (!mayLoop || !hasBeenQuiet(game)) {
    if (last) markGame(game, { loopCheck: undefined }, UNREAD);
    return;
  }
  if (last && eventCount < last.at + last.wait) return;
  const permanents = last?.permanents ?? objectsIn(game, "battlefield").length;
  const since = last?.since ?? eventCount;
  // A tall stack that is running down is no loop. To look ahead on a large board is slow, so the cascade must earn it.
  const isRunningDown = height > TALL_STACK && height < (last?.height ?? Infinity);
  const isTooSoon = eventCount - since < permanents - SMALL_BOARD;
  const triesAnswers = last?.openSince === undefined || objectsIn(game, "battlefield").length <= SMALL_BOARD;
  const loop = isRunningDown || isTooSoon ? undefined : endlessLoop(game, resolve, triesAnswers);
  if (loop && loop.choices !== "open") {
    const choices = loop.choices === "none" ? "nobody has a choice" : "no choice leads out";
    drawByLoop(game, `${WHAT_REPEATS[loop.changes]} and ${choices}`);
    return;
  }
  const openSince = loop && (last?.openSince ?? eventCount);
  const most = Math.ceil(game.eventLimit / PARTS);
  if (openSince !== undefined && eventCount - openSince >= most)
    throw new UnbrokenLoop(`The game was stopped at the limit of ${most} events in a loop that a choice might end.`);
  const wait = last ? Math.min(4 * last.wait, LONGEST_WAIT) : QUIET_MOMENTS;
  markGame(game, { loopCheck: { at: eventCount, wait, since, permanents, height, openSince } }, UNREAD);
}
