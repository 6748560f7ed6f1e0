/** Plans the lab's games and adds them up. The workers that play them are its own, and so end with it. */
import type { BotGame } from "../../../src/board/game/moves.ts";
import type { Seat } from "../../../src/game/setup.ts";
import { type Comparison, compare, planComparison } from "../../../src/simulation/compare.ts";
import { checkMana } from "../../../src/simulation/mana/check.ts";
import { planFor } from "../../../src/simulation/plan.ts";
import { seatOf, shortDecks } from "../../../src/simulation/seats.ts";
import { type Players, simulate } from "../../../src/simulation/simulate.ts";
import { type Summary, summarize } from "../../../src/simulation/summary.ts";
import { cards } from "../../worker/data.ts";
import { Engine } from "../../worker/engine.ts";
import { expose } from "../../worker/expose.ts";
import { readList } from "../read-list.ts";
import type { GamesApi } from "./games.worker.ts";

export interface NamedList {
  readonly name: string;
  readonly text: string;
}

/** What is played, and by which bot. */
export interface Matchup extends Pick<BotGame, "blanks" | "bot"> {
  /** The person's first. */
  readonly decks: readonly NamedList[];
}

export interface Trial extends Matchup {
  readonly games: number;
  readonly seed: number;
}

export interface Results {
  readonly summary: Summary;
  readonly warnings: readonly string[];
}

const cores = Array.from({ length: navigator.hardwareConcurrency }, () => ({
  engine: new Engine<GamesApi>("games"),
  load: 0,
}));

const ON_ALL_CORES: Players = {
  width: cores.length,
  async play(batch) {
    const core = cores.reduce((least, each) => (each.load < least.load ? each : least));
    core.load++;
    const result = await core.engine.call("play", { ...batch, toSave: 0 });
    core.load--;
    return result;
  },
};

const REPORT_MILLISECONDS = 250;

/** The page draws and stores each report, so they come only now and then. */
function nowAndThen<T>(report: (value: T) => void): (make: () => T) => void {
  let last = -Infinity;
  return (make) => {
    if (performance.now() - last < REPORT_MILLISECONDS) return;
    last = performance.now();
    report(make());
  };
}

const seatFor = async ({ name, text }: NamedList, blanks: boolean): Promise<Seat> =>
  seatOf(name, await readList(text), cards, blanks);

const api = {
  mana: async (text: string) => checkMana(await readList(text), cards),
  async simulate({ decks, games, seed, blanks, bot }: Trial, report: (results: Results) => void): Promise<void> {
    const seats = await Promise.all(decks.map((deck) => seatFor(deck, blanks)));
    const plan = planFor(seats, { seed, bots: [bot] });
    const [names, warnings] = [seats.map(({ name }) => name), shortDecks(seats, plan.match.format)];
    const tell = nowAndThen(report);
    const all = await simulate(plan, games, ON_ALL_CORES, {
      onProgress: (tally) => tell(() => ({ summary: summarize(tally, names), warnings })),
    });
    report({ summary: summarize(all, names), warnings });
  },
  /** The opponents take equal shares of the games. */
  async compare(
    { decks, games, seed, blanks, bot, changed }: Trial & { readonly changed: NamedList },
    report: (comparison: Comparison) => void,
  ): Promise<void> {
    const [next, old, ...opponents] = await Promise.all([changed, ...decks].map((deck) => seatFor(deck, blanks)));
    if (!next || !old) throw new Error("There are no lists.");
    const plan = planComparison(old, next, opponents, { seed, bots: [bot] });
    report(await compare(plan, Math.ceil(games / opponents.length), ON_ALL_CORES, { onDeal: nowAndThen(report) }));
  },
};

export type LabApi = typeof api;
expose(api);
