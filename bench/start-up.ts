import { CLI, median, report, timeNode } from "./measure.ts";

const RUNS = 11;

/** The two commands take turns, so that a change in the machine's load falls on both. */
export function benchStartUp(home: string): void {
  const runs = Array.from({ length: RUNS }, () => ({
    bare: timeNode(["-e", "0"], home).seconds,
    scenario: timeNode([CLI, "run", "examples/scourge-of-the-throne.yaml"], home).seconds,
  }));
  const bare = median(runs.map((run) => run.bare));
  const scenario = median(runs.map((run) => run.scenario));
  report(`node -e 0 (median of ${RUNS})`, bare, "s");
  report("judgecall run, one scenario", scenario, "s");
  report("  difference", scenario - bare, "s", 0.4);
}
