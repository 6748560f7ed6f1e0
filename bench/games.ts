/** Whole games, beside the yardstick. */
import { execFileSync } from "node:child_process";
import { buildSync } from "esbuild";
import { sharedPath } from "../test/support/shared-data.ts";
import { CLI, report, timeAndPeak, timeNode } from "./measure.ts";

/** As deep in the checkout as the test helpers, which find the shared data from their own place. */
const BUNDLE = "node_modules/.bench/play.mjs";

const node = (...args: string[]): string => execFileSync(process.execPath, args, { encoding: "utf8" });
const measure = (name: string): number => Number(node(BUNDLE, name));

function line(label: string, value: number, unit: string, least: number, most = Number.POSITIVE_INFINITY): void {
  const goal =
    least === 0 ? `at most ${most}` : most === Number.POSITIVE_INFINITY ? `at least ${least}` : `${least} to ${most}`;
  const verdict = value >= least && value <= most ? "met" : "MISSED";
  console.log(`${label.padEnd(44)}${value.toPrecision(3).padStart(8)} ${unit}, goal ${goal}: ${verdict}`);
}

function simArguments(games: number, workers: number): string[] {
  const deck = sharedPath("bench", "red-green.txt");
  return [CLI, "sim", deck, deck, "--bot", "random", "--games", `${games}`, "--workers", `${workers}`, "--json"];
}

export function benchGames(home: string): void {
  buildSync({
    entryPoints: ["bench/play.ts"],
    outfile: BUNDLE,
    bundle: true,
    platform: "node",
    format: "esm",
    packages: "external",
  });
  const rounds: number = JSON.parse(node(sharedPath("bench", "yardstick.mjs"))).roundsPerCpuSecond;
  console.log(`${"Yardstick".padEnd(44)}${String(rounds).padStart(8)} rounds/s`);
  for (const deck of ["burn", "red-green"]) {
    const games = measure(deck);
    line(`Random ${deck} mirror (${games.toFixed(0)} games/s)`, games / rounds, "games/round", 0.5);
  }
  line("Length of a random burn game", measure("turns"), "turns", 22, 28);
  line("Random four-player Commander", measure("commander"), "games/s", 20);
  line("Starter-deck duels, quick bot", measure("starter"), "games/s", 30);
  line("Quick against random, starter mirrors", measure("strength"), "% won", 90);
  line("A fork in mid-game", measure("fork"), "µs", 0, 20);
  line("A decision with ten times the permanents", measure("growth"), "times as long", 0, 10);

  const [one = 0, two = 0] = [1, 2].map((workers) => timeNode(simArguments(20_000, workers), home).seconds);
  line("Two workers against one", one / two, "times as fast", 1.6);
}

export function benchManyGames(home: string): void {
  report("Peak memory of 100,000 games", timeAndPeak(simArguments(100_000, 1), home).megabytes, "MB", 250);
}
