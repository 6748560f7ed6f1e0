/** Whose turn the board starts in, and in which step. The text says so with the number of a turn. */
import type { Step } from "../../ir/terms.ts";
import { isWritten, type Value, type Written } from "../../scenario/write/written.ts";
import type { PlayedScenario } from "../played-scenario.ts";
import type { Start } from "../scene.ts";

interface Seating {
  readonly seats: number;
  readonly format: string;
}

const BEFORE_MAIN: readonly Step[] = ["untap", "upkeep", "draw"];

const teamSize = (format: string): number => (format === "two-headed-giant" ? 2 : 1);

function activeIn(turn: number, { seats, format }: Seating): number {
  return ((turn - 1) * teamSize(format)) % seats;
}

export function startOf({ prepared: { scenario } }: PlayedScenario): Start {
  const { start, players, format } = scenario;
  return { player: activeIn(start.turn, { seats: players.length, format }), step: start.step };
}

function firstTurnFor({ player, step }: Start, { seats, format }: Seating): number {
  const size = teamSize(format);
  const [turn, round] = [Math.floor(player / size) + 1, Math.floor(seats / size)];
  // 103.8a, 103.8b: with two sides the first turn has no draw, which is seldom what is meant.
  return turn === 1 && round === 2 && BEFORE_MAIN.includes(step) ? turn + round : turn;
}

function shifted(value: Value, turns: number): Value {
  if (Array.isArray(value)) return value.map((item) => shifted(item, turns));
  if (!isWritten(value)) return value;
  const moved = (moment: string): string =>
    moment.replace(/^(turn\s*)(\d+)/i, (_all, word: string, number: string) => `${word}${Number(number) + turns}`);
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [
      key,
      key === "at" && typeof item === "string" ? moved(item) : shifted(item, turns),
    ]),
  );
}

/** The steps stay as many turns after the start as they were. `seating` is that of `written`. */
export function withStart({ prepared }: PlayedScenario, written: Written, to: Start, seating: Seating): Written {
  const { start } = prepared.scenario;
  if (to.step === start.step && activeIn(start.turn, seating) === to.player) return written;
  const turn = firstTurnFor(to, seating);
  const isUsual = turn === 1 && to.step === "main1";
  return {
    ...written,
    start: isUsual ? undefined : `turn ${turn} ${to.step}`,
    openingHands: undefined,
    steps: shifted(written.steps, turn - start.turn),
  };
}
