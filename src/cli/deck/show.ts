import type { CardSource } from "../../cards/printed.ts";
import { countCards, type DeckEntry, describeNote } from "../../decks/deck.ts";
import type { Legality } from "../../decks/legality.ts";
import { CURVE_TOP, type Curve, describeUnknown, groupByType } from "../../decks/summary.ts";
import { openCards } from "../../node/open.ts";
import { readDeckFile } from "../../node/read-deck.ts";
import { type DeckReport, reportDeck } from "../../simulation/deck-report.ts";
import { checkMana } from "../../simulation/mana/check.ts";
import type { ManaCheck } from "../../simulation/mana/report.ts";
import { manaLines } from "../../simulation/text.ts";
import { bar } from "../bar.ts";
import { print, printWarning } from "../output.ts";

export interface DeckFlags {
  readonly format?: string;
  readonly mana: boolean;
  readonly json?: boolean;
}

function section(title: string, lines: readonly string[]): string[] {
  return lines.length === 0 ? [] : ["", title, ...lines.map((line) => `  ${line}`.trimEnd())];
}

function list(title: string, entries: readonly DeckEntry[]): string[] {
  const lines = entries.map(({ name, count }) => `${String(count).padStart(2)} ${name}`);
  return section(`${title} (${countCards(entries)})`, lines);
}

function curveLines({ counts, lands, meanManaValue }: Curve): string[] {
  const most = Math.max(...counts);
  const steps = counts.map((count, value) =>
    `${value}${value === CURVE_TOP ? "+" : " "} ${String(count).padStart(3)} ${bar(count, most)}`.trimEnd(),
  );
  return section(`Curve (mean mana value ${meanManaValue.toFixed(2)}, lands ${lands})`, most === 0 ? [] : steps);
}

function legalityLines({ format, legal, problems, unchecked }: Legality): string[] {
  const lines = problems.map(({ message, rule }) => (rule ? `${message} [${rule}]` : message));
  return [
    ...(legal ? ["", `Legal in ${format}.`] : section(`Not legal in ${format}`, lines)),
    ...section("Not checked", unchecked),
  ];
}

function reportLines(report: DeckReport, cards: CardSource, mana: ManaCheck | undefined): string[] {
  const { name, main, sideboard, commander, companion, maybeboard, unknown, suggestions, reasons, legality } = report;
  const sizes = [
    `${countCards(main)} in the main deck`,
    ...(commander.length > 0 ? [`${countCards(commander)} in the command zone`] : []),
    ...(sideboard.length > 0 ? [`${countCards(sideboard)} in the sideboard`] : []),
  ];
  const isPlayable = unknown.length === 0 && report.unsupported.length === 0;
  return [
    `${name === undefined ? "Cards" : name}: ${sizes.join(", ")}`,
    ...list("Commander", commander),
    ...section("Companion", companion === undefined ? [] : [companion]),
    ...groupByType(main, cards).flatMap(([group, entries]) => list(group, entries)),
    ...list("Sideboard", sideboard),
    ...list("Attractions and sticker sheets", report.supplementary ?? []),
    ...list("Maybeboard, no part of the deck", maybeboard),
    ...curveLines(report.curve),
    ...section(
      mana && "games" in mana ? `Mana, in ${mana.games} games against nobody` : "Mana",
      mana ? manaLines(mana) : [],
    ),
    ...section("How the file was read", report.notes.map(describeNote)),
    ...section(
      "Unknown cards",
      unknown.map((name) => describeUnknown({ name, suggestions: suggestions[name] ?? [] })),
    ),
    ...section(
      "Unsupported cards",
      Object.entries(reasons).map(([name, reason]) => `${name}: ${reason}`),
    ),
    ...(isPlayable ? ["", "Every card is known and supported."] : []),
    ...(legality ? legalityLines(legality) : []),
  ];
}

export function showDeck(file: string, flags: DeckFlags): void {
  const cards = openCards();
  const report = reportDeck(readDeckFile(file, cards), cards, flags.format);
  if (report.legality?.legal === false) process.exitCode = 1;
  const mana = flags.mana ? checkMana(report, cards) : undefined;
  print(flags.json ? JSON.stringify({ ...report, mana }, null, 2) : reportLines(report, cards, mana).join("\n"));
  if (report.unknown.length > 0 && cards.howToGetMore) printWarning(cards.howToGetMore);
}
