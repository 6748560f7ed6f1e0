import { spawnSync } from "node:child_process";

export const CLI = "dist/bin/judgecall.js";

const REPORT_PEAK = `process.on("exit", () => {
  const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
  console.error("peak " + maxRSS + "\\nprocessor " + (userCPUTime + systemCPUTime));
})`;

/** Node's arguments for a run whose standard error `peakIn` can read. */
export const WITH_PEAK: readonly string[] = ["--import", `data:text/javascript,${encodeURIComponent(REPORT_PEAK)}`];

/** Of the greatest process, if there were several. */
export function peakIn(stderr: string): number {
  return (Math.max(...Array.from(stderr.matchAll(/^peak (\d+)$/gm), ([, peak]) => Number(peak))) * 1024) / 1e6;
}

/** Runs Node to its end. A run that exits with another code than `expected` is no measurement. */
export function timeNode(
  args: readonly string[],
  home: string,
  expected = 0,
): { seconds: number; stdout: string; stderr: string } {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    env: { ...process.env, JUDGECALL_HOME: home },
    encoding: "utf8",
    maxBuffer: 2 ** 26,
  });
  const seconds = (performance.now() - start) / 1000;
  if (status !== expected) {
    console.error(`node ${args.join(" ")} failed:\n${stdout}${stderr}`);
    process.exit(1);
  }
  return { seconds, stdout, stderr };
}

export function timeAndPeak(
  args: readonly string[],
  home: string,
  expected = 0,
): { seconds: number; megabytes: number } {
  const { seconds, stderr } = timeNode([...WITH_PEAK, ...args], home, expected);
  return { seconds, megabytes: peakIn(stderr) };
}

/** The processor time is that of all the threads and child processes. */
export function usageOf(
  args: readonly string[],
  home: string,
): { stdout: string; cpuSeconds: number; megabytes: number } {
  const { stdout, stderr } = timeNode([...WITH_PEAK, ...args], home);
  const microseconds = Array.from(stderr.matchAll(/^processor (\d+)$/gm), ([, time]) => Number(time));
  return { stdout, cpuSeconds: microseconds.reduce((sum, time) => sum + time, 0) / 1e6, megabytes: peakIn(stderr) };
}

export async function milliseconds(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** With that of the processes that it starts, which only a shell can tell. */
export function processorSeconds(args: readonly string[], home: string): number {
  const timed = ["-c", 'TIMEFORMAT="%U %S"; time "$@" 2>&1', "bash", process.execPath, ...args];
  const { status, stdout, stderr } = spawnSync("bash", timed, {
    env: { ...process.env, JUDGECALL_HOME: home },
    encoding: "utf8",
  });
  if (status !== 0) throw new Error(`node ${args.join(" ")} failed:\n${stdout}`);
  return stderr.split(" ").reduce((sum, seconds) => sum + Number(seconds), 0);
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

export function report(label: string, value: number, unit: "s" | "ms" | "KB" | "MB", limit?: number): void {
  const verdict = limit === undefined ? "" : `limit ${limit} ${unit}: ${value <= limit ? "met" : "MISSED"}`;
  const figure = value.toFixed({ s: 3, ms: 1, KB: 0, MB: 0 }[unit]);
  console.log(`${label.padEnd(44)}${figure.padStart(8)} ${unit.padEnd(4)}${verdict}`.trimEnd());
}
