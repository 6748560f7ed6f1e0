/** The work of each tool, which runs in a thread. */

import { askQuestion } from "./ask.ts";
import { checkDeck, compareLists, simulateDecks } from "./decks.ts";
import { type KeptGame, playGame, seeGame, startGame } from "./games.ts";
import { checkCardText, getCard, getRule, searchCards } from "./look-up.ts";
import type { Reply } from "./reply.ts";
import { playScenario } from "./run-scenario.ts";
import type { Arguments, ToolName } from "./tools.ts";

/** What the server adds to a tool's arguments. */
type Added<Name> = Name extends "start_game"
  ? { id: string }
  : Name extends "see_game" | "play_game"
    ? { kept: KeptGame }
    : unknown;

export type McpTasks = {
  readonly [Name in ToolName]: (input: Arguments<Name> & Added<Name>) => Reply | Promise<Reply>;
};

export const mcpTasks: McpTasks = {
  ask: askQuestion,
  search_cards: searchCards,
  get_card: getCard,
  get_rule: getRule,
  run_scenario: playScenario,
  check_card_text: checkCardText,
  check_deck: checkDeck,
  simulate: simulateDecks,
  compare_decks: compareLists,
  start_game: startGame,
  see_game: seeGame,
  play_game: playGame,
};
