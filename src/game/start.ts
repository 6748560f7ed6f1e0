/** 103: starting the game. */

import type { Agent } from "../engine/decisions/ask.ts";
import { addAbilityHolder } from "../engine/events/inherent.ts";
import { forkGame, type Game } from "../engine/game.ts";
import type { PlayerId } from "../engine/state/ids.ts";
import { teamOf } from "../engine/state/players.ts";
import { randomBelow, seeded, shuffled } from "../engine/state/random.ts";
import { addCard, emptyGame } from "../engine/state/setup.ts";
import { markGame, updateState } from "../engine/state/write.ts";
import { dealOpeningHands } from "../engine/turn/opening-hands.ts";
import { updateTurn } from "../engine/turn/steps.ts";
import { takeOpeningHandActions } from "../mechanics/actions/hand/rules.ts";
import { setAttractionDeck } from "../mechanics/variants/attractions/decks.ts";
import { isAttractionCard } from "../mechanics/variants/attractions/ir.ts";
import { setCommander } from "../mechanics/variants/commander/commanders.ts";
import { isStickerSheet } from "../mechanics/variants/stickers/ir.ts";
import { giveSheets } from "../mechanics/variants/stickers/sheets.ts";
import { UserError } from "../text/user-error.ts";
import { GOLDFISH_TEXT } from "./goldfish.ts";
import type { Match } from "./match.ts";
import { RULEBOOK } from "./rulebook.ts";
import type { Deal } from "./setup.ts";

function checkDeal({ seats }: Match, { seed, starter = 0 }: Deal): void {
  if (!Number.isSafeInteger(seed)) throw new UserError(`The seed is ${seed}. It must be a whole number.`);
  if (!Number.isInteger(starter) || starter < 0 || starter >= seats.length)
    throw new UserError(`The starter is ${starter}. It must be a seat's number, from 0 to ${seats.length - 1}.`);
}

/** A game with every card in its place and nothing drawn. It asks nothing. `openGame` comes next. */
export function seatPlayers(match: Match, deal: Deal, agent: Agent, explain = false): Game {
  checkDeal(match, deal);
  const { seats, setup, limits, start } = match;
  if (start) {
    const copy = Object.assign(forkGame(start, agent), { eventLimit: limits.events });
    updateState(copy, { random: seeded(deal.seed) });
    if (setup.sparesMana) markGame(copy, { sparesMana: true });
    return copy;
  }
  const players = seats.map(({ name }) => name);
  const game = emptyGame(RULEBOOK, {
    format: setup.format,
    players,
    seed: deal.seed,
    agent,
    explain,
    eventLimit: limits.events,
    newSubtypes: match.newSubtypes,
    usesCaches: match.usesCaches,
  });
  if (setup.sparesMana) markGame(game, { sparesMana: true });
  // 103.1. It is drawn either way, so that a seed deals the same libraries whoever is named.
  const drawn = randomBelow(game.state, seats.length);
  const active: PlayerId = teamOf(game, deal.starter ?? drawn)[0] ?? 0;
  updateTurn(game, { active, lastInOrder: active });
  seats.forEach(({ library, commanders, sideboard, supplementary, goldfish }, player) => {
    // Ids are given out in a random order, so that an id says nothing of which card it is.
    for (const card of shuffled(game.state, library)) addCard(game, card, player, "library");
    // 903.6
    for (const card of commanders) setCommander(game, addCard(game, card, player, "command"));
    for (const card of sideboard) addCard(game, card, player, "outside");
    const [attractions, sheets] = [supplementary.filter(isAttractionCard), supplementary.filter(isStickerSheet)];
    if (attractions.length > 0) setAttractionDeck(game, player, attractions, true);
    // 103.2d
    if (sheets.length > 0) giveSheets(game, player, shuffled(game.state, sheets).slice(0, 3));
    if (goldfish) addAbilityHolder(game, player, "Goldfish", RULEBOOK.abilitiesFrom(GOLDFISH_TEXT));
  });
  return game;
}

/** 103.3 to 103.6: shuffles, opening hands, mulligans and what a hand lets a player begin with. */
export function openGame({ start }: Match, game: Game): void {
  if (start) return;
  dealOpeningHands(game);
  takeOpeningHandActions(game);
}
