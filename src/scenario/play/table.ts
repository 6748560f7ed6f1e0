import type { CardSource } from "../../cards/printed.ts";
import type { Game } from "../../engine/game.ts";
import type { ScenarioAgent } from "./agent.ts";
import type { Clock } from "./clock.ts";
import type { Names } from "./names.ts";

/** What the steps of one playing of a scenario work on. */
export interface Table {
  readonly game: Game;
  readonly cards: CardSource;
  readonly names: Names;
  readonly agent: ScenarioAgent;
  readonly clock: Clock;
}
