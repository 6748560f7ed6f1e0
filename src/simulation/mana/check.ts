/** Whether a deck's mana can cast its spells, found by playing it. */

import { manaTypesMade, searchesOf } from "../../bots/card-facts.ts";
import { isLand } from "../../bots/quick/worth.ts";
import type { CardSource, PrintedCard } from "../../cards/printed.ts";
import { countCards, type Deck } from "../../decks/deck.ts";
import { everythingThatFits } from "../../engine/characteristics/evaluate/fits.ts";
import { contextFor } from "../../engine/context.ts";
import { ASSUMING_AGENT } from "../../engine/game.ts";
import { objectOf, objectsIn } from "../../engine/state/read.ts";
import { compileBlank } from "../../game/blank.ts";
import { type Match, prepareMatch } from "../../game/match.ts";
import { stopOf } from "../../game/record.ts";
import type { Seat } from "../../game/setup.ts";
import { seatPlayers } from "../../game/start.ts";
import type { CompiledCard } from "../../ir/card.ts";
import { hasPermanentType } from "../../ir/card.ts";
import { MANA_TYPES, type ManaType } from "../../ir/terms.ts";
import { UserError } from "../../text/user-error.ts";
import { blankNames, formatFor, goldfishFor, seatOf } from "../seats.ts";
import { type ManaTurn, playLands } from "./play-lands.ts";
import { remarksOn } from "./remarks.ts";
import type { ManaCheck, ManaFigures } from "./report.ts";

const GAMES = 200;
const FEWEST_CARDS = 20;
const MOST_CARDS = 300;
const FEWEST_TURNS = 4;
/** A dearer spell is left out. */
const MOST_TURNS = 8;

/** A spell with that cost and no text, so that nothing but mana decides whether it can be cast. */
function withoutText(card: PrintedCard): CompiledCard | undefined {
  const face = card.card_faces?.[0] ?? card;
  const typeLine = (face.type_line ?? card.type_line)?.replace(/\bAura\b/, "").replace(/\s+—\s*$/, "");
  const blank = compileBlank({ ...card, ...face, card_faces: undefined, type_line: typeLine });
  return blank.ok && blank.card.whole.manaCost && !isLand(blank.card.whole) ? blank.card : undefined;
}

const turnOf = ({ whole }: CompiledCard): number => Math.max(1, whole.manaValue);

function colorsOf(match: Match): ManaFigures["colors"] {
  const game = seatPlayers(match, { seed: 0 }, ASSUMING_AGENT);
  const cards = [...objectsIn(game, "library", 0), ...objectsIn(game, "command", 0)].flatMap((id) => {
    const { card } = objectOf(game, id);
    if (!card) return [];
    const lands = card.faces.filter(isLand);
    const found = lands
      .flatMap(searchesOf)
      .flatMap((filter) => everythingThatFits(contextFor(game, id, 0, null), filter));
    const permanents = card.faces.filter(hasPermanentType);
    const makes = [...permanents, ...found.map((each) => objectOf(game, each).base)].flatMap(manaTypesMade);
    return { isLand: lands.length > 0, makes, cost: card.whole.manaCost ?? [] };
  });
  const figures = (color: ManaType): ManaFigures["colors"][number] => {
    const sources = cards.filter(({ makes }) => makes.includes(color));
    const lands = sources.filter((source) => source.isLand).length;
    const pips = cards.flatMap(({ cost }) => cost).filter((pip) => "types" in pip && pip.types.includes(color)).length;
    return { color, pips, lands, otherSources: sources.length - lands };
  };
  return MANA_TYPES.map(figures).filter(({ color, pips, lands }) => pips > 0 || (lands > 0 && color !== "C"));
}

function tappedLandsOf(games: readonly (readonly ManaTurn[])[]): ManaFigures["tappedLands"] {
  const entered = games.flat().flatMap((turn) => turn.entered);
  const tapped = entered.filter((land) => land.tapped);
  const shareOf = (name: string): number =>
    tapped.filter((land) => land.name === name).length / entered.filter((land) => land.name === name).length;
  const names = [...new Set(tapped.map(({ name }) => name))].sort();
  return {
    share: tapped.length / Math.max(1, entered.length),
    cards: names.map((name) => ({ name, share: shareOf(name) })),
  };
}

function figuresOf(seat: Seat): ManaFigures {
  const seats = [seat, goldfishFor(seat)];
  const match = prepareMatch({ format: formatFor(seats), seats });
  const printed = new Set([...(seat.commanders ?? []), ...(seat.main ?? [])].map(({ card }) => card));
  const spells = [...printed].flatMap((card) => withoutText(card) ?? []).filter((spell) => turnOf(spell) <= MOST_TURNS);
  const generic = Array.from({ length: Math.max(FEWEST_TURNS, ...spells.map(turnOf)) }, (_, at) =>
    withoutText({ name: "Any Spell", type_line: "Sorcery", mana_cost: `{${at + 1}}` }),
  );
  const tried = generic.map((any, at) => [
    ...(any ? [any] : []),
    ...spells.filter((spell) => turnOf(spell) === at + 1),
  ]);
  const games = Array.from({ length: GAMES }, (_, seed) => playLands(match, { seed, starter: seed % 2 }, tried));
  const shareOf = (turn: number, test: (played: ManaTurn) => boolean): number =>
    games.filter((turns) => turns.slice(turn - 1, turn).some(test)).length / GAMES;
  const oddsOf = (turn: number, spell: CompiledCard | undefined): number =>
    shareOf(turn, ({ castable }) => spell !== undefined && castable.has(spell));
  return {
    games: GAMES,
    colors: colorsOf(match),
    tappedLands: tappedLandsOf(games),
    turns: generic.map((any, at) => ({
      turn: at + 1,
      landDrops: shareOf(at + 1, ({ lands }) => lands > at),
      enoughMana: oddsOf(at + 1, any),
    })),
    spells: spells
      .map((spell) => ({ name: spell.name, turn: turnOf(spell), onCurve: oddsOf(turnOf(spell), spell) }))
      .sort((one, other) => one.turn - other.turn),
    blanks: blankNames([seat]),
  };
}

export function checkMana(deck: Deck, cards: CardSource): ManaCheck {
  const size = countCards(deck.main);
  if (size < FEWEST_CARDS || size > MOST_CARDS)
    return { notChecked: `It takes a main deck of ${FEWEST_CARDS} to ${MOST_CARDS} cards, and this has ${size}.` };
  try {
    const figures = figuresOf(seatOf("this list", deck, cards, true));
    return { ...figures, remarks: remarksOn(figures) };
  } catch (error) {
    return { notChecked: error instanceof UserError ? error.message : `A game was stopped. ${stopOf(error).message}` };
  }
}
