import { CLI, report, timeNode } from "./measure.ts";

/** The whole command, so reading the cards is counted too. */
export function benchCompile(home: string): void {
  report("compile the whole pool (judgecall coverage)", timeNode([CLI, "coverage"], home).seconds, "s", 30);
}
