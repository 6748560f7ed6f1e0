/** The tools that take deck lists. */

import type { CardSource } from "../cards/printed.ts";
import { countCards, type Deck, describeNote } from "../decks/deck.ts";
import { readDeck } from "../decks/read.ts";
import { CURVE_TOP, describeUnknown } from "../decks/summary.ts";
import { checkMana, compareDecks, type LabNotes, simulateGames } from "../library/lab.ts";
import { counted } from "../scenario/report/style.ts";
import { reportDeck, unsupportedCards } from "../simulation/deck-report.ts";
import { percent } from "../simulation/rate.ts";
import { comparisonLines, deckUseLines, manaLines } from "../simulation/text.ts";
import { UserError } from "../text/user-error.ts";
import { currentData } from "./data.ts";
import { type Reply, shortened } from "./reply.ts";
import { type Arguments, SIMULATION_SECONDS } from "./tools.ts";

function section(title: string, items: readonly string[]): string[] {
  return items.length === 0 ? [] : [`${title}:`, ...items.map((item) => `- ${item}`)];
}

export function checkDeck({ deck, format }: Arguments<"check_deck">): Reply {
  const { cards } = currentData();
  const report = reportDeck(readDeck(deck, cards), cards, format);
  const { main, sideboard, commander, curve, legality, unknown, suggestions, reasons, notes } = report;
  const mana = checkMana(report, cards);
  const steps = curve.counts.map((count, value) => `${value}${value === CURVE_TOP ? "+" : ""}: ${count}`);
  const problems = legality?.problems.map(({ message, rule }) => (rule ? `${message} [${rule}]` : message)) ?? [];
  const lines = [
    `${counted(countCards(main), "card")} in the main deck (${counted(curve.lands, "land")}), ${countCards(sideboard)} in the sideboard.`,
    ...section(
      "Commander",
      commander.map(({ name }) => name),
    ),
    `Spells by mana value: ${steps.join(", ")} (mean ${curve.meanManaValue.toFixed(2)}).`,
    ...(legality?.legal ? [`Legal in ${legality.format}.`] : section(`Not legal in ${legality?.format}`, problems)),
    ...section("Not checked", legality?.unchecked ?? []),
    ...section("How the list was read", notes.map(describeNote)),
    ...section(
      "Unknown cards",
      unknown.map((name) => describeUnknown({ name, suggestions: suggestions[name] ?? [] })),
    ),
    ...(unknown.length > 0 && cards.howToGetMore ? [cards.howToGetMore] : []),
    ...section(
      "Cards that the engine can't play",
      Object.entries(reasons).map(([name, reason]) => `${name}: ${reason}`),
    ),
    ...(unknown.length + report.unsupported.length === 0 ? ["Every card is known and supported."] : []),
    "",
    "Mana:",
    ...manaLines(mana),
  ];
  const data = {
    unknown,
    unsupported: report.unsupported,
    legal: legality?.legal,
    manaRemarks: "remarks" in mana ? mana.remarks : undefined,
  };
  return { text: shortened(lines.join("\n")), data };
}

export function readDecks(lists: readonly string[], cards: CardSource): Deck[] {
  return lists.map((list, at) => {
    try {
      return readDeck(list, cards);
    } catch (error) {
      throw error instanceof UserError ? new UserError(`Deck ${at + 1}: ${error.message}`) : error;
    }
  });
}

function notesOn(decks: readonly Deck[], { warnings, failedGames }: LabNotes, blanks: boolean | undefined): string[] {
  const { cards } = currentData();
  const unsupported = blanks
    ? decks.flatMap(({ commander, main }) => [...unsupportedCards([...commander, ...main], cards).keys()])
    : [];
  return [
    ...warnings,
    ...section(
      "Games that did not end are left out",
      [...new Set(failedGames.map(({ message }) => message))].slice(0, 3),
    ),
    ...section("Played as blanks", [...new Set(unsupported)]),
    ...decks.flatMap(({ name, notes }, at) =>
      section(`How ${name ?? `Deck ${at + 1}`} was read`, notes.map(describeNote)),
    ),
  ];
}

const inTime = (): AbortSignal => AbortSignal.timeout(SIMULATION_SECONDS * 1000);

export async function simulateDecks({
  decks: lists,
  bot,
  cards: withCards,
  ...options
}: Arguments<"simulate">): Promise<Reply> {
  const { cards } = currentData();
  const decks = readDecks(lists, cards);
  const summary = await simulateGames({ ...options, cards, decks, bots: bot, signal: inTime() });
  const { games, draws, errors } = summary;
  const played = summary.decks.slice(0, decks.length);
  const cut =
    games < options.games ? ` of the ${options.games} asked for, in the ${SIMULATION_SECONDS} seconds allowed` : "";
  const lines = [
    `${counted(games, "game")}${cut} (seed ${options.seed}), ${counted(draws, "draw")}, ${counted(errors, "error")}.`,
    ...(cut ? ['For more, call again with another seed and add up the wins, or use the bot "quick".'] : []),
    ...played.map(
      ({ name, wins, rate, low, high }) =>
        `${name}: ${counted(wins, "win")}, ${percent(rate)} (95% interval ${percent(low)} to ${percent(high)})`,
    ),
    `Mean length: ${summary.meanTurns.toFixed(1)} turns, counting each player's.`,
    ...played.flatMap(({ warning }) => warning ?? []),
    ...notesOn(decks, summary, options.blanks),
    ...(withCards ? played.flatMap((deck) => ["", deck.name, ...deckUseLines(deck)]) : []),
  ];
  const results = played.map(({ name, wins, games, rate, low, high, unused }) => ({
    name,
    wins,
    games,
    rate,
    low,
    high,
    unused,
  }));
  return { text: shortened(lines.join("\n")), data: { games, draws, errors, decks: results } };
}

export async function compareLists({
  old,
  new: changed,
  against,
  bot,
  ...options
}: Arguments<"compare_decks">): Promise<Reply> {
  const { cards } = currentData();
  const decks = readDecks([old, changed, ...against], cards);
  const [first = old, second = changed, ...opponents] = decks;
  const comparison = await compareDecks({
    ...options,
    cards,
    old: first,
    new: second,
    against: opponents,
    bots: bot,
    signal: inTime(),
  });
  const { games, errors, verdict, difference, gamesNeeded } = comparison;
  const isCut = games + errors < options.games * against.length;
  const lines = [
    ...(isCut
      ? [
          `Stopped after ${SIMULATION_SECONDS} seconds. The opponents are played in order, so the later ones may be missing.`,
        ]
      : []),
    ...comparisonLines(comparison, "the first list", "the second list"),
    ...notesOn(decks, comparison, options.blanks),
  ];
  return { text: shortened(lines.join("\n")), data: { games, verdict, difference, gamesNeeded } };
}
