import type { Seat } from "../../game/setup.ts";
import { openCards } from "../../node/open.ts";
import type { Keep, KeptGame } from "../../simulation/batch.ts";
import { planFor } from "../../simulation/plan.ts";
import { shortDecks } from "../../simulation/seats.ts";
import { simulate } from "../../simulation/simulate.ts";
import { summarize } from "../../simulation/summary.ts";
import { addTally, emptyTally, type Tally } from "../../simulation/tally.ts";
import { UserError } from "../../text/user-error.ts";
import { jsonLine, print, printWarning } from "../output.ts";
import { spareMemory } from "../spare-memory.ts";
import { exitOnceWritten, interruption } from "./interrupt.ts";
import { blanksOf, type PlayFlags, planOptionsOf, playWithProgress } from "./playing.ts";
import { reportText, type SimReport } from "./report.ts";
import { fileInFolder, saveGame } from "./save-games.ts";
import { readTables, type TableFlags } from "./tables.ts";

export interface SimFlags extends TableFlags, PlayFlags {
  readonly save?: string;
  readonly keep?: Keep;
}

const namesAt = (table: readonly Seat[] = []): string[] => table.map(({ name }) => name);

async function simulateAndReport(files: readonly string[], flags: SimFlags): Promise<void> {
  const signal = interruption(flags);
  const { games, seed, field, save, keep = "first" } = flags;
  if (flags.keep && save === undefined)
    throw new UserError("--keep says which games to save. Add --save, with a folder for them.");
  const tables = readTables(files, openCards(), flags);
  const options = planOptionsOf(flags);
  const plans = tables.map((seats, at) =>
    planFor(seats, save === undefined || (keep === "first" && at > 0) ? options : { ...options, keep }),
  );
  const [first] = plans;
  if (!first) throw new Error("There is no table.");
  const warnings = [...new Set(plans.flatMap(({ match }, at) => shortDecks(tables[at] ?? [], match.format)))];
  for (const warning of warnings) printWarning(warning);

  // A multiplayer game lasts long enough for its records to outlive the young generation.
  if (first.match.seats.length > 2) spareMemory(80);

  const savedGames: string[] = [];
  let unsaved: UserError | undefined;
  const onKept = (number: number, { saved }: KeptGame): void => {
    if (save === undefined) return;
    const file = keep === "first" ? save : fileInFolder(save, number, plans.length * games, saved);
    const error = saveGame(file, saved);
    if (!error) savedGames.push(file);
    unsaved ??= error;
  };
  const { result: tallies, ...played } = await playWithProgress(
    flags,
    options,
    plans.length * games,
    signal,
    async ({ players, showProgress, onFailure }) => {
      const tallies: Tally[] = [];
      for (const plan of plans) {
        const earlier = tallies.length * games;
        const onProgress = (tally: Tally): void => showProgress(earlier + tally.games);
        tallies.push(
          await simulate(plan, games, players, {
            signal,
            onFailure,
            onProgress,
            onKept: (game) => onKept(earlier + game.index + 1, game),
          }),
        );
      }
      return tallies;
    },
  );

  const total = emptyTally(first.match.seats.length);
  for (const tally of tallies) addTally(total, tally);
  const names = namesAt(tables[0]);
  const report: SimReport = {
    ...summarize(total, field === undefined ? names : [...names.slice(0, 1), "the field"]),
    ...played,
    seed,
    format: first.match.format,
    bots: first.bots,
    ...(warnings.length > 0 && { warnings }),
    ...blanksOf(flags, [...new Set(tables.flat())]),
    ...(field !== undefined && { matchups: tallies.map((tally, at) => summarize(tally, namesAt(tables[at]))) }),
    ...(save !== undefined && { savedGames: savedGames.sort() }),
    ...(signal.aborted && { interrupted: true }),
  };
  if (report.interrupted) process.exitCode = signal.reason;
  print(flags.json ? jsonLine(report) : reportText(report));
  if (unsaved) throw unsaved;
}

export function simulateFiles(files: readonly string[], flags: SimFlags): Promise<void> {
  return simulateAndReport(files, flags).finally(flags.redis === undefined ? null : exitOnceWritten);
}
