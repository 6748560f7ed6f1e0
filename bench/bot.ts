/** How well and how fast the default bot plays, through the command line. */
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { medianWinTurn } from "../src/simulation/deck-use.ts";
import { percent } from "../src/simulation/rate.ts";
import type { Summary } from "../src/simulation/summary.ts";
import { sharedPath } from "../test/support/shared-data.ts";
import { CLI } from "./measure.ts";

/** `GAMES=20 npm run bench -- matchups` plays fewer. */
const gamesOr = (usual: number): number => Number(process.env.GAMES ?? usual);

function sim(
  home: string,
  decks: readonly string[],
  games: number,
  ...flags: string[]
): Summary & { cpuSeconds: number } {
  const args = [CLI, "sim", ...decks, "--games", `${games}`, "--blanks", "--json", ...flags];
  return JSON.parse(
    execFileSync(process.execPath, args, { env: { ...process.env, JUDGECALL_HOME: home }, encoding: "utf8" }),
  );
}

const line = (label: string, figure: string): void => console.log(`${label.padEnd(44)}${figure}`);
const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
const listOf = (format: string, name: string): string => sharedPath("decks", "matchups", format, `${name}.txt`);

function correlation(pairs: readonly (readonly [number, number])[]): number {
  const [x, y] = [mean(pairs.map(([each]) => each)), mean(pairs.map(([, each]) => each))];
  const spreads = mean(pairs.map(([each]) => (each - x) ** 2)) * mean(pairs.map(([, each]) => (each - y) ** 2));
  return mean(pairs.map(([one, other]) => (one - x) * (other - y))) / Math.sqrt(spreads);
}

interface RealResult {
  readonly decks: readonly [string, string];
  readonly gamesWon: readonly [number, number];
}

function benchFormat(home: string, format: string): void {
  const results: RealResult[] = JSON.parse(
    readFileSync(sharedPath("decks", "matchups", format, "results.json"), "utf8"),
  );
  const games = gamesOr(100);
  const played = results.map(({ decks, gamesWon: [won, lost] }) => {
    const summary = sim(
      home,
      decks.map((name) => listOf(format, name)),
      games,
    );
    return { summary, real: won / (won + lost), simulated: summary.decks[0]?.rate ?? 0 };
  });
  const error = mean(played.map(({ real, simulated }) => Math.abs(real - simulated)));
  line(`${format}: mean error, ${games} games a pair`, `${(100 * error).toFixed(1)} points`);
  line(`${format}: correlation`, correlation(played.map(({ real, simulated }) => [real, simulated])).toFixed(2));
  line(
    `${format}: processor time of a game`,
    `${(mean(played.map(({ summary }) => summary.cpuSeconds)) / games).toFixed(2)} s`,
  );
  const rates = played.flatMap(({ summary }) => summary.decks);
  for (const name of new Set(rates.map((deck) => deck.name)))
    line(`  ${name}`, percent(mean(rates.filter((deck) => deck.name === name).map(({ rate }) => rate))));
}

const COMBO_LISTS = [
  listOf("modern", "ral-monsoon-mage"),
  listOf("modern", "arboreal-grazer"),
  listOf("pauper", "wall-of-roots"),
];

/** Against real results, and the combo lists against nobody. */
export function benchMatchups(home: string): void {
  for (const format of ["pauper", "modern"]) benchFormat(home, format);
  for (const list of COMBO_LISTS) {
    const {
      decks: [deck],
      wins: [, losses],
      games,
    } = sim(home, [list], gamesOr(100), "--goldfish");
    if (deck)
      line(
        `${deck.name} alone`,
        `median win in its turn ${medianWinTurn(deck, games) ?? "none"}, ${losses} losses in ${games}`,
      );
  }
}

const decksIn = (folder: string): string[] =>
  readdirSync(sharedPath("decks", folder))
    .filter((name) => name.endsWith(".txt"))
    .sort()
    .map((name) => sharedPath("decks", folder, name));

/** Against the quick bot in mirrors, and its time for a four-player game. */
export function benchBot(home: string): void {
  const mirrors = decksIn("constructed").flatMap((deck) =>
    sim(home, [deck, deck], gamesOr(40), "--bot", "default,quick", "--workers", "1").decks.slice(0, 1),
  );
  line(`Default against quick, ${gamesOr(40)} games a mirror`, percent(mean(mirrors.map(({ rate }) => rate))));
  for (const { name, rate } of mirrors.toSorted((one, other) => one.rate - other.rate).slice(0, 3))
    line(`  ${name}`, percent(rate));
  const commanders = decksIn("commander");
  const pods = [0, 1, 2].map((pod) =>
    sim(home, commanders.filter((_, at) => at % 5 === pod).slice(0, 4), 2, "--workers", "1"),
  );
  line("A four-player Commander game", `${mean(pods.map(({ cpuSeconds, games }) => cpuSeconds / games)).toFixed(1)} s`);
}
