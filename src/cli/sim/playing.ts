/** What `sim` and `compare` share: the bots, where the games are played, and the progress bar. */

import { availableParallelism } from "node:os";
import { Presets, SingleBar } from "cli-progress";
import type { GameFormat, Seat } from "../../game/setup.ts";
import { cpuSeconds } from "../../node/cpu.ts";
import type { Failure } from "../../simulation/batch.ts";
import type { PlanOptions } from "../../simulation/plan.ts";
import { blankNames, blankShare } from "../../simulation/seats.ts";
import { type ClosablePlayers, HERE, type Players } from "../../simulation/simulate.ts";
import { UserError } from "../../text/user-error.ts";
import { printWarning } from "../output.ts";
import { unlessAborted } from "./interrupt.ts";
import type { Blanks, FailedGame } from "./report.ts";
import { saveFailure } from "./save-games.ts";

export interface PlayFlags {
  readonly games: number;
  readonly seed: number;
  readonly bot: string;
  readonly think?: number;
  readonly workers?: number;
  readonly format?: GameFormat;
  readonly blanks?: boolean;
  readonly redis?: string;
  readonly json?: boolean;
}

const isModule = (bot: string): boolean => /[/\\]|\.[cm]?[jt]s$/.test(bot);

export function planOptionsOf({ seed, bot, think, format, redis }: PlayFlags): PlanOptions {
  const bots = bot.split(",");
  const modules = bots.filter(isModule);
  if (modules.length > 0 && redis !== undefined)
    throw new UserError("Workers on other machines run only the built-in bots. Leave out --redis, or your own bot.");
  return { seed, think, format, bots, own: modules };
}

export function blanksOf({ blanks }: PlayFlags, seats: readonly Seat[]): Blanks {
  return blanks ? { blankShare: blankShare(seats), blanks: blankNames(seats) } : {};
}

/** A thread must load and warm up, which fewer games than this do not repay. */
const gamesForAThread = ({ bots }: PlanOptions): number => (bots.includes("default") ? 5 : 50);

async function playersFor(
  { redis, workers }: PlayFlags,
  options: PlanOptions,
  games: number,
  signal: AbortSignal,
): Promise<ClosablePlayers> {
  const { own = [] } = options;
  const here = { ...HERE, close: async (): Promise<void> => {} };
  if (redis !== undefined) {
    const { queuePlayers } = await import("../../node/queue/hand-out.ts");
    return (await unlessAborted(queuePlayers(redis, printWarning), signal)) ?? here;
  }
  const threads = Math.min(
    games,
    workers ?? Math.min(availableParallelism(), Math.ceil(games / gamesForAThread(options))),
  );
  // A user's bot is loaded in threads only, where one that hangs can be stopped.
  if (threads === 1 && own.length === 0) return here;
  return (await import("../../node/threads/pool.ts")).threadPlayers(threads, own);
}

interface Playing {
  readonly players: Players;
  showProgress(games: number): void;
  onFailure(failure: Failure): void;
}

export async function playWithProgress<Result>(
  flags: PlayFlags,
  options: PlanOptions,
  games: number,
  signal: AbortSignal,
  play: (playing: Playing) => Promise<Result>,
): Promise<{ result: Result; failedGames: readonly FailedGame[]; cpuSeconds: number }> {
  const before = cpuSeconds();
  const players = await playersFor(flags, options, games, signal);
  const format = "{bar} {value} of {total} games, {eta_formatted} left";
  const bar = new SingleBar(
    { format, clearOnComplete: true, gracefulExit: false, linewrap: true },
    Presets.shades_classic,
  );
  const failedGames: FailedGame[] = [];
  bar.start(games, 0);
  const result = await play({
    players,
    showProgress: (played) => bar.update(played),
    onFailure: (failure) => failedGames.push(...saveFailure(failure)),
  }).finally(() => {
    bar.stop();
    return players.close();
  });
  failedGames.sort((one, other) => one.game - other.game);
  return { result, failedGames, cpuSeconds: cpuSeconds() - before + (players.remoteCpuSeconds ?? 0) };
}
