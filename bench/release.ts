/** Processor time of whole `sim` and `coverage` processes, against a build of an earlier commit in the same run. */

import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { BUNDLE_OPTIONS } from "../scripts/bundle-options.ts";
import { sharedPath } from "../test/support/shared-data.ts";
import { CLI, processorSeconds, report, usageOf } from "./measure.ts";

const RELEASE = "6065593";
/** Inside the checkout, where its packages are found. */
const FOLDER = "node_modules/.bench/release";

const RANDOM_PLAY = ["--bot", "random", "--workers", "1", "--json"];

/** Returns its command line. */
function buildRelease(): string {
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER, { recursive: true });
  execFileSync("git", ["archive", "--output", join(FOLDER, "src.tar"), RELEASE, "src", "package.json"]);
  execFileSync("tar", ["-xf", "src.tar"], { cwd: FOLDER });
  buildSync({
    ...BUNDLE_OPTIONS,
    entryPoints: { judgecall: join(FOLDER, "src/cli/main.ts"), thread: join(FOLDER, "src/cli/thread.ts") },
    external: [...BUNDLE_OPTIONS.external, "@modelcontextprotocol/sdk"],
    outdir: join(FOLDER, "bin"),
    define: { BUNDLED_FINGERPRINTS: '{ "printed": "", "facts": "" }', "import.meta.url": '""' },
  });
  writeFileSync(join(FOLDER, "bin", "package.json"), '{ "type": "commonjs" }\n');
  return join(FOLDER, "bin", "judgecall.js");
}

const decksIn = (folder: string): string[] =>
  readdirSync(sharedPath("decks", folder)).map((name) => sharedPath("decks", folder, name));

/** The engine is tuned on the lists in even places only. */
const half = (decks: readonly string[], place: 0 | 1): string[] => decks.filter((_deck, at) => at % 2 === place);

/** A folder of these decks, for `--field`. */
function fieldOf(decks: readonly string[], name: string): string {
  const folder = join(FOLDER, name);
  mkdirSync(folder);
  for (const [at, deck] of decks.entries()) copyFileSync(deck, join(folder, `${at}.txt`));
  return folder;
}

/** Each kind of game, as arguments for `sim`. `scale` multiplies the numbers of games. */
function workloads(scale: number): [label: string, args: string[]][] {
  const games = (count: number): string[] => ["--games", `${Math.ceil(count * scale)}`];
  const duels = (place: 0 | 1): string[] => {
    const [deck = "", ...field] = half(decksIn("constructed"), place);
    return [deck, "--field", fieldOf(field, `field-${place}`), ...games(3000 / field.length)];
  };
  const pod = (place: 0 | 1): string[] => [...half(decksIn("commander"), place).slice(0, 4), "--blanks", ...games(200)];
  const burn = sharedPath("decks", "constructed", "pauper-mono-red-burn.txt");
  return [
    ["Tournament decks, tuned on", duels(0)],
    ["Tournament decks, the others", duels(1)],
    ["Commander, tuned on", pod(0)],
    ["Commander, the others", pod(1)],
    ["Burn mirrors", [burn, burn, ...games(10_000)]],
  ];
}

function compare(label: string, then: number, now: number, unit: "µs" | "s"): void {
  const figures = [then, now].map((figure) => `${figure.toFixed(0)} ${unit}`.padStart(10)).join("");
  console.log(`${label.padEnd(34)}${figures}${(then / now).toFixed(2).padStart(8)} times as fast`);
}

export function benchAgainstRelease(home: string): void {
  const release = buildRelease();
  console.log(`${"Processor time, games by the turn".padEnd(34)}${RELEASE.padStart(10)}${"now".padStart(10)}`);
  for (const [label, decks] of workloads(Number(process.env.SCALE ?? 1))) {
    const play = (cli: string): { microseconds: number; megabytes: number } => {
      const { stdout, cpuSeconds, megabytes } = usageOf([cli, "sim", ...decks, ...RANDOM_PLAY], home);
      const { games, meanTurns }: { games: number; meanTurns: number } = JSON.parse(stdout);
      return { microseconds: (1e6 * cpuSeconds) / (games * meanTurns), megabytes };
    };
    const [then, now] = [play(release), play(CLI)];
    compare(label, then.microseconds, now.microseconds, "µs");
    report("  peak memory", now.megabytes, "MB");
  }
  const compile = (cli: string): number => processorSeconds([cli, "coverage"], home);
  compare("Compiling the pool", compile(release), compile(CLI), "s");
}
