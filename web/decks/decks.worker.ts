import { DuelTable } from "../../src/board/duel.ts";
import type { Duel } from "../../src/board/moves.ts";
import { correctName } from "../../src/decks/correct-name.ts";
import type { Deck } from "../../src/decks/deck.ts";
import { readDeck } from "../../src/decks/read.ts";
import { reportDeck } from "../../src/simulation/deck-report.ts";
import { planFor } from "../../src/simulation/plan.ts";
import { seatOf, shortDecks } from "../../src/simulation/seats.ts";
import { HERE, simulate } from "../../src/simulation/simulate.ts";
import { type Summary, summarize } from "../../src/simulation/summary.ts";
import { UserError } from "../../src/text/user-error.ts";
import { cards, preload } from "../worker/data.ts";
import { expose } from "../worker/expose.ts";

export interface Simulation {
  readonly decks: readonly { readonly name: string; readonly text: string }[];
  readonly games: number;
  readonly seed: number;
  readonly blanks: boolean;
}

export interface Results {
  readonly summary: Summary;
  readonly warnings: readonly string[];
}

/** A first reading without the cards tells which to fetch, so that they come side by side. */
async function fetchCards(text: string): Promise<void> {
  try {
    const { commander, main, sideboard } = readDeck(text);
    await preload([...commander, ...main, ...sideboard].map(({ name }) => name));
  } catch (error) {
    // The reading with the cards reports it.
    if (!(error instanceof UserError)) throw error;
  }
}

async function read(text: string): Promise<Deck> {
  await fetchCards(text);
  return readDeck(text, cards);
}

const table = new DuelTable();

const api = {
  report: async ({ text, format }: { text: string; format?: string }) => reportDeck(await read(text), cards, format),
  correct: ({ text, unknown, meant }: { text: string; unknown: string; meant: string }) =>
    correctName(text, unknown, meant, cards),
  async simulate({ decks, games, seed, blanks }: Simulation, report: (results: Results) => void): Promise<void> {
    const seats = await Promise.all(decks.map(async ({ name, text }) => seatOf(name, await read(text), cards, blanks)));
    const names = seats.map(({ name }) => name);
    const plan = planFor(seats, { seed, bots: ["default"] });
    const warnings = shortDecks(seats, plan.match.format);
    await simulate(plan, games, HERE, {
      onProgress: (tally) => report({ summary: summarize(tally, names), warnings }),
    });
  },
  async reopen(duel: Duel) {
    if (!table.has(duel)) await Promise.all(duel.decks.map(fetchCards));
    return table.reopen(duel, cards);
  },
  play: (duel: Duel) => table.sceneOf(duel, cards),
  obstacles: ({ duel, id }: { duel: Duel; id: number }) => table.obstacles(duel, id, cards),
};

export type DecksApi = typeof api;
expose(api);
