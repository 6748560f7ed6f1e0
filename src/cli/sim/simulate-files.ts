import { availableParallelism } from "node:os";
import { Presets, SingleBar } from "cli-progress";
import type { GameFormat, Seat } from "../../game/setup.ts";
import { cpuSeconds } from "../../node/cpu.ts";
import { openCards } from "../../node/open.ts";
import type { ClosablePlayers } from "../../node/threads/pool.ts";
import type { Plan } from "../../simulation/batch.ts";
import { planFor } from "../../simulation/plan.ts";
import { blankNames, blankShare, shortDecks } from "../../simulation/seats.ts";
import { HERE, simulate } from "../../simulation/simulate.ts";
import { summarize } from "../../simulation/summary.ts";
import { addTally, emptyTally, type Tally } from "../../simulation/tally.ts";
import { jsonLine, print, printWarning } from "../output.ts";
import { exitOnceWritten, interruption, unlessAborted } from "./interrupt.ts";
import { type FailedGame, reportText, type SimReport } from "./report.ts";
import { saveFailure, saveFirstGame } from "./save-games.ts";
import { readTables, type TableFlags } from "./tables.ts";

export interface SimFlags extends TableFlags {
  readonly games: number;
  readonly seed: number;
  readonly bot: string;
  readonly workers?: number;
  readonly format?: GameFormat;
  readonly redis?: string;
  readonly save?: string;
  readonly json?: boolean;
}

/** A thread must load and warm up, which fewer games than this do not repay. */
const GAMES_FOR_A_THREAD = 50;
const NO_THREADS: ClosablePlayers = { ...HERE, close: async () => {} };

async function playersFor({ redis, workers }: SimFlags, games: number, signal: AbortSignal): Promise<ClosablePlayers> {
  if (redis !== undefined) {
    const { queuePlayers } = await import("../../node/queue/hand-out.ts");
    return (await unlessAborted(queuePlayers(redis, printWarning), signal)) ?? NO_THREADS;
  }
  const threads = Math.min(games, workers ?? Math.min(availableParallelism(), Math.ceil(games / GAMES_FOR_A_THREAD)));
  if (threads > 1) return (await import("../../node/threads/pool.ts")).threadPlayers(threads);
  return NO_THREADS;
}

interface Played {
  /** By plan. */
  readonly tallies: readonly Tally[];
  readonly failedGames: readonly FailedGame[];
  readonly cpuSeconds: number;
}

async function playPlans(plans: readonly Plan[], flags: SimFlags, signal: AbortSignal): Promise<Played> {
  const total = plans.length * flags.games;
  const before = cpuSeconds();
  const players = await playersFor(flags, total, signal);
  const format = "{bar} {value} of {total} games, {eta_formatted} left";
  const bar = new SingleBar(
    { format, clearOnComplete: true, gracefulExit: false, linewrap: true },
    Presets.shades_classic,
  );
  const tallies: Tally[] = [];
  const failedGames: FailedGame[] = [];
  bar.start(total, 0);
  try {
    for (const plan of plans) {
      const tally = await simulate(plan, flags.games, players, {
        signal,
        onProgress: ({ games }) => bar.update(tallies.length * flags.games + games),
        onFailure: (failure) => failedGames.push(...saveFailure(failure)),
      });
      tallies.push(tally);
    }
  } finally {
    bar.stop();
    await players.close();
  }
  failedGames.sort((one, other) => one.game - other.game);
  return { tallies, failedGames, cpuSeconds: cpuSeconds() - before + (players.remoteCpuSeconds ?? 0) };
}

const namesAt = (table: readonly Seat[] = []): string[] => table.map(({ name }) => name);

async function simulateAndReport(files: readonly string[], flags: SimFlags): Promise<void> {
  const interrupt = interruption(flags);
  const { seed, format, field } = flags;
  const bots = flags.bot.split(",");
  const tables = readTables(files, openCards(), flags);
  const plans = tables.map((seats) => planFor(seats, { seed, bots, format }));
  const [first] = plans;
  if (!first) throw new Error("There is no table.");
  const warnings = [...new Set(plans.flatMap(({ match }, at) => shortDecks(tables[at] ?? [], match.format)))];
  for (const warning of warnings) printWarning(warning);
  const unsaved = flags.save === undefined ? undefined : saveFirstGame(first, flags.save);
  const { tallies, ...played } = await playPlans(plans, flags, interrupt);

  const total = emptyTally(first.match.seats.length);
  for (const tally of tallies) addTally(total, tally);
  const names = namesAt(tables[0]);
  const seats = [...new Set(tables.flat())];
  const report: SimReport = {
    ...summarize(total, field === undefined ? names : [...names.slice(0, 1), "the field"]),
    ...played,
    seed,
    format: first.match.format,
    bots: first.bots,
    ...(warnings.length > 0 && { warnings }),
    ...(flags.blanks && { blankShare: blankShare(seats), blanks: blankNames(seats) }),
    ...(field !== undefined && { matchups: tallies.map((tally, at) => summarize(tally, namesAt(tables[at]))) }),
    ...(interrupt.aborted && { interrupted: true }),
  };
  if (report.interrupted) process.exitCode = interrupt.reason;
  print(flags.json ? jsonLine(report) : reportText(report));
  if (unsaved) throw unsaved;
}

export function simulateFiles(files: readonly string[], flags: SimFlags): Promise<void> {
  return simulateAndReport(files, flags).finally(flags.redis === undefined ? null : exitOnceWritten);
}
