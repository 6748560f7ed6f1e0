import { DuelTable } from "../../src/board/duel.ts";
import type { Duel } from "../../src/board/moves.ts";
import { correctName } from "../../src/decks/correct-name.ts";
import type { Answer } from "../../src/game/asked.ts";
import { reportDeck } from "../../src/simulation/deck-report.ts";
import { cards } from "../worker/data.ts";
import { expose } from "../worker/expose.ts";
import { fetchCards, readList } from "./read-list.ts";

const table = new DuelTable();

const api = {
  report: async ({ text, format }: { text: string; format?: string }) =>
    reportDeck(await readList(text), cards, format),
  correct: ({ text, unknown, meant }: { text: string; unknown: string; meant: string }) =>
    correctName(text, unknown, meant, cards),
  async reopen(duel: Duel) {
    if (!table.has(duel)) await Promise.all(duel.decks.map(fetchCards));
    return table.reopen(duel, cards);
  },
  play: (duel: Duel) => table.sceneOf(duel, cards),
  why: ({ duel, id }: { duel: Duel; id: number }) => table.why(duel, id, cards),
  objections: ({ duel, answers }: { duel: Duel; answers: readonly Answer[] }) => table.objections(duel, answers, cards),
  loneTargets: ({ duel, answer }: { duel: Duel; answer: Answer }) => table.loneTargets(duel, answer, cards),
  obstacles: ({ duel, id }: { duel: Duel; id: number }) => table.obstacles(duel, id, cards),
};

export type DecksApi = typeof api;
expose(api);
