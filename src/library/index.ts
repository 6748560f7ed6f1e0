/** The package's stable surface, which runs in a browser too. `npm run surface` records it. */

export type { AskResult } from "../ask/result.ts";
export type { CardSource, PrintedCard } from "../cards/printed.ts";
export type { Deck } from "../decks/deck.ts";
export type { Action, Answer, Choice, Question } from "../game/asked.ts";
export { IllegalAnswer } from "../game/check-answer.ts";
export { UnsupportedCards } from "../game/match.ts";
export type { ObjectView, PlayerView, View } from "../game/seen.ts";
export type { ExplainedEvent } from "../game/told.ts";
export type { Obstacle } from "../game/why-not.ts";
export type { ScenarioResult } from "../scenario/result.ts";
export type { FoundCard } from "../search/query/found.ts";
export { QueryError } from "../search/query/query-error.ts";
export type { SearchOptions, SearchResult } from "../search/query/search.ts";
export type { DeckReport } from "../simulation/deck-report.ts";
export { UserError } from "../text/user-error.ts";
export { type AskOptions, ask, explainAnswer } from "./ask.ts";
export type { BotFunction, BotName } from "./bots.ts";
export { type CardSupport, compileCard, readCards, starterCards } from "./cards.ts";
export { readDeck } from "./decks.ts";
export { Game, type GameResult } from "./game.ts";
export type { GameOptions } from "./game-options.ts";
export { explain, runScenario, runScenarios, type ScenarioOptions } from "./scenarios.ts";
export { searchCards } from "./search.ts";
