import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { exitCode } from "../src/scenario/result.ts";
import { BIG_BOARDS, tenthOf } from "../test/strain/boards.ts";
import { PAST_LIMITS } from "../test/strain/past-limits.ts";
import { CLI, report, timeAndPeak } from "./measure.ts";

/** The whole command, start-up included. */
function run(text: string, home: string, expected = 0): { seconds: number; megabytes: number } {
  const path = join(home, "strain.yaml");
  writeFileSync(path, text);
  return timeAndPeak([CLI, "run", path], home, expected);
}

export function benchLimits(home: string): void {
  let peak = 0;
  for (const { what, text, status } of PAST_LIMITS) {
    const { seconds, megabytes } = run(text(), home, exitCode(status));
    report(`Past the limit: ${what}`, seconds, "s", 5);
    peak = Math.max(peak, megabytes);
  }
  report("  peak memory of any", peak, "MB", 500);
}

export function benchBigBoards(home: string): void {
  for (const board of BIG_BOARDS) {
    report(board.what(board.size), run(JSON.stringify(board.scenario(board.size)), home).seconds, "s", 5);
    report("    at a tenth of the size", run(JSON.stringify(board.scenario(tenthOf(board))), home).seconds, "s");
  }
}
