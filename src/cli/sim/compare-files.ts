import { openCards } from "../../node/open.ts";
import { compare, planComparison } from "../../simulation/compare.ts";
import { shortDecks } from "../../simulation/seats.ts";
import { comparisonLines } from "../../simulation/text.ts";
import { jsonLine, print, printWarning } from "../output.ts";
import { exitOnceWritten, interruption } from "./interrupt.ts";
import { blanksOf, type PlayFlags, planOptionsOf, playWithProgress } from "./playing.ts";
import { blankLines, failedGameLines } from "./report.ts";
import { decksAt, readSeats } from "./tables.ts";

export interface CompareFlags extends PlayFlags {
  readonly against: string;
}

async function compareAndReport(oldFile: string, newFile: string, flags: CompareFlags): Promise<void> {
  const signal = interruption(flags);
  const seats = readSeats([oldFile, newFile, ...decksAt(flags.against)], openCards(), flags.blanks);
  const [old, changed, ...opponents] = seats;
  if (!old || !changed) throw new Error("There are no lists.");
  const options = planOptionsOf(flags);
  const plan = planComparison(old, changed, opponents, options);
  const warnings = shortDecks(seats, plan.format);
  for (const warning of warnings) printWarning(warning);
  const total = 2 * opponents.length * flags.games;
  const { result, ...played } = await playWithProgress(
    flags,
    options,
    total,
    signal,
    ({ players, showProgress, onFailure }) => {
      let deals = 0;
      return compare(plan, flags.games, players, { signal, onFailure, onDeal: () => showProgress(2 * ++deals) });
    },
  );
  const blanks = blanksOf(flags, seats);
  const against = opponents.map(({ name }) => name);
  const report = {
    ...result,
    against,
    seed: flags.seed,
    format: plan.format,
    bots: options.bots,
    ...played,
    ...blanks,
  };
  if (signal.aborted) process.exitCode = signal.reason;
  const lines = [
    ...(signal.aborted ? ["Stopped early."] : []),
    ...comparisonLines(result, old.name, changed.name),
    ...failedGameLines(played.failedGames),
    ...blankLines(blanks),
  ];
  const notes = { ...(warnings.length > 0 && { warnings }), ...(signal.aborted && { interrupted: true }) };
  print(flags.json ? jsonLine({ ...report, ...notes }) : lines.join("\n"));
}

export function compareFiles(oldFile: string, newFile: string, flags: CompareFlags): Promise<void> {
  return compareAndReport(oldFile, newFile, flags).finally(flags.redis === undefined ? null : exitOnceWritten);
}
