/** The tools that take deck lists. */

import type { CardSource } from "../cards/printed.ts";
import { countCards, type Deck, describeNote } from "../decks/deck.ts";
import { readDeck } from "../decks/read.ts";
import { CURVE_TOP, describeUnknown } from "../decks/summary.ts";
import type { Seat } from "../game/setup.ts";
import { counted } from "../scenario/report/style.ts";
import { reportDeck } from "../simulation/deck-report.ts";
import { planFor } from "../simulation/plan.ts";
import { percent } from "../simulation/rate.ts";
import { blankNames, distinctNames, seatOf, shortDecks } from "../simulation/seats.ts";
import { HERE, type Players, simulate } from "../simulation/simulate.ts";
import { summarize } from "../simulation/summary.ts";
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
  ];
  return { text: shortened(lines.join("\n")) };
}

function readDecks(lists: readonly string[], cards: CardSource): Deck[] {
  return lists.map((list, at) => {
    try {
      return readDeck(list, cards);
    } catch (error) {
      throw error instanceof UserError ? new UserError(`Deck ${at + 1}: ${error.message}`) : error;
    }
  });
}

/** Nobody could fetch a failed game, so none is played again to be saved. */
const UNSAVED: Players = { width: 1, play: (batch) => HERE.play({ ...batch, toSave: 0 }) };

export async function simulateDecks({
  decks: lists,
  games,
  seed,
  format,
  blanks,
}: Arguments<"simulate">): Promise<Reply> {
  const { cards } = currentData();
  const decks = readDecks(lists, cards);
  const names = distinctNames(decks.map(({ name }, at) => name ?? `Deck ${at + 1}`));
  const seats: Seat[] = decks.map((deck, at) => seatOf(names[at] ?? "", deck, cards, blanks));
  if (seats.length === 1) seats.push({ name: "An opponent who does nothing", goldfish: true });
  const plan = planFor(seats, { seed, bots: ["default"], format });
  const stops = new Set<string>();
  const tally = await simulate(plan, games, UNSAVED, {
    signal: AbortSignal.timeout(SIMULATION_SECONDS * 1000),
    onFailure: ({ stop }) => stops.add(stop.message),
  });
  const summary = summarize(tally, names);
  const cut = tally.games < games ? ` of the ${games} asked for, in the ${SIMULATION_SECONDS} seconds allowed` : "";
  const lines = [
    `${counted(tally.games, "game")}${cut} (${plan.match.format}, seed ${seed}), ${counted(tally.draws, "draw")}.`,
    ...shortDecks(seats, plan.match.format),
    ...(cut ? ["For more, call again with another seed and add up the wins."] : []),
    ...summary.decks.map(
      ({ name, wins, rate, low, high }) =>
        `${name}: ${counted(wins, "win")}, ${percent(rate)} (95% interval ${percent(low)} to ${percent(high)})`,
    ),
    `Mean length: ${summary.meanTurns.toFixed(1)} turns, counting each player's.`,
    ...section(`Left out of these figures, ${counted(tally.errors, "game")} that did not end`, [...stops].slice(0, 3)),
    ...section("Played as blanks", blankNames(seats)),
    ...decks.flatMap(({ notes }, at) => section(`How ${names[at]} was read`, notes.map(describeNote))),
  ];
  return { text: shortened(lines.join("\n")) };
}
