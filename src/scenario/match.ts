/** A whole game that starts where a scenario ends. */
import { cardList } from "../cards/names.ts";
import type { CardSource, PrintedCard } from "../cards/printed.ts";
import type { Game } from "../engine/game.ts";
import { objectOf } from "../engine/state/read.ts";
import { type Match, prepareMatch } from "../game/match.ts";
import type { MatchSetup } from "../game/setup.ts";
import { UserError } from "../text/user-error.ts";
import { playWithForesight } from "./play/payments.ts";
import { prepare } from "./prepare/prepare.ts";
import { readScenarios } from "./read/scenario.ts";
import { messageOf, resultOf } from "./run.ts";

function endOf(text: string, cards: CardSource): Game {
  const [reading, second] = readScenarios(text, "scenario");
  if (!reading || second) throw new UserError("A game starts from one scenario, and there are more here.");
  const outcome = "problems" in reading ? reading : prepare(reading.scenario, cards);
  if ("problems" in outcome) throw new UserError(messageOf(reading.file, outcome.problems));
  const playing = playWithForesight(outcome.prepared);
  const { message } = resultOf(reading, outcome.prepared, playing);
  if (message) throw new UserError(message);
  return playing.table.game;
}

/** The set-up holds the cards that the scenario names, so that it can be saved and opened without card data. */
export function setupFromScenario(text: string, source: CardSource): MatchSetup {
  const cards = new Set<PrintedCard>();
  const find = (name: string): PrintedCard | undefined => {
    const card = source.find(name);
    if (card) cards.add(card);
    return card;
  };
  const { format, players } = endOf(text, Object.create(source, { find: { value: find } })).state;
  return { format, seats: players.map(({ name }) => ({ name })), scenario: { text, cards: [...cards] } };
}

/** Like `prepareMatch`, for a set-up that may have a scenario. */
export function prepareAnyMatch(setup: MatchSetup): Match {
  const match = prepareMatch(setup);
  if (!setup.scenario) return match;
  const start = endOf(setup.scenario.text, cardList(setup.scenario.cards));
  const owned = start.state.zones.flat().map((id) => objectOf(start, id));
  const seats = match.seats.map((seat, player) => ({
    ...seat,
    library: owned.flatMap(({ card, owner, nature }) => (card && owner === player && nature === "card" ? card : [])),
  }));
  return { ...match, seats, start };
}
