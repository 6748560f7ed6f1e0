import type { BotGame } from "../../src/board/game/moves.ts";
import { GameTable } from "../../src/board/game/table.ts";
import { correctName } from "../../src/decks/correct-name.ts";
import type { Answer } from "../../src/game/asked.ts";
import { reportDeck } from "../../src/simulation/deck-report.ts";
import { cards } from "../worker/data.ts";
import { expose } from "../worker/expose.ts";
import { fetchCards, readList } from "./read-list.ts";

const table = new GameTable();

const api = {
  report: async ({ text, format }: { text: string; format?: string }) =>
    reportDeck(await readList(text), cards, format),
  correct: ({ text, unknown, meant }: { text: string; unknown: string; meant: string }) =>
    correctName(text, unknown, meant, cards),
  async reopen(botGame: BotGame) {
    if (!table.has(botGame)) await Promise.all(botGame.decks.map(fetchCards));
    return table.reopen(botGame, cards);
  },
  play: (botGame: BotGame) => table.sceneOf(botGame, cards),
  why: ({ botGame, id }: { botGame: BotGame; id: number }) => table.why(botGame, id, cards),
  objections: ({ botGame, answers }: { botGame: BotGame; answers: readonly Answer[] }) =>
    table.objections(botGame, answers, cards),
  loneTargets: ({ botGame, answer }: { botGame: BotGame; answer: Answer }) => table.loneTargets(botGame, answer, cards),
  obstacles: ({ botGame, id }: { botGame: BotGame; id: number }) => table.obstacles(botGame, id, cards),
};

export type DecksApi = typeof api;
expose(api);
