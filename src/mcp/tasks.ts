/** The work of each tool, which runs in a thread. */
import { askQuestion } from "./ask.ts";
import { checkDeck, simulateDecks } from "./decks.ts";
import { checkCardText, getCard, getRule, searchCards } from "./look-up.ts";
import type { Reply } from "./reply.ts";
import { playScenario } from "./run-scenario.ts";
import type { Arguments, ToolName } from "./tools.ts";

export type McpTasks = { readonly [Name in ToolName]: (input: Arguments<Name>) => Reply | Promise<Reply> };

export const mcpTasks: McpTasks = {
  ask: askQuestion,
  search_cards: searchCards,
  get_card: getCard,
  get_rule: getRule,
  run_scenario: playScenario,
  check_card_text: checkCardText,
  check_deck: checkDeck,
  simulate: simulateDecks,
};
