import { counted } from "../../scenario/report/style.ts";
import { percent, type Rate } from "../../simulation/rate.ts";
import { histogram, type Summary } from "../../simulation/summary.ts";
import { deckUseLines } from "../../simulation/text.ts";
import { columns } from "../../text/columns.ts";
import { bar } from "../bar.ts";

export interface FailedGame {
  /** From 1. */
  readonly game: number;
  readonly cause: string;
  readonly message: string;
  readonly file: string;
}

/** With --blanks: the share of all the decks' cards that were played as blanks, and their names. */
export interface Blanks {
  readonly blankShare?: number;
  readonly blanks?: readonly string[];
}

export interface SimReport extends Summary, Blanks {
  readonly seed: number;
  readonly format: string;
  readonly bots: readonly string[];
  readonly cpuSeconds: number;
  readonly failedGames: readonly FailedGame[];
  /** Of decks that are too short for the format. */
  readonly warnings?: readonly string[];
  /** With --save: the files. */
  readonly savedGames?: readonly string[];
  /** With --field: the result against each deck. */
  readonly matchups?: readonly Summary[];
  readonly interrupted?: true;
}

const FAILURES_SHOWN = 5;

const rate = ({ games, rate: share }: Rate): string => (games === 0 ? "-" : percent(share));

function rateLines({ decks, matchups }: SimReport): string[] {
  const against = matchups?.flatMap(({ decks: [own, other] }) =>
    own ? { ...own, name: `  against ${other?.name}` } : [],
  );
  const rows = (against ? [...decks.slice(0, 1), ...against] : decks).map((deck) => [
    deck.name,
    String(deck.wins),
    rate(deck),
    `${percent(deck.low)} to ${percent(deck.high)}`,
    rate(deck.onPlay),
    rate(deck.onDraw),
  ]);
  const heading = ["Deck", "Wins", "Win rate", "95% interval", "On the play", "On the draw"];
  return columns([heading, ...rows], [1, 2, 3, 4, 5]);
}

function lengthLines({ lengths, meanTurns, meanSpells }: SimReport): string[] {
  const bins = histogram(lengths);
  if (bins.length === 0) return [];
  const most = Math.max(...bins.map(({ games }) => games));
  const rows = bins.map(({ from, to, games }) => [
    "",
    from === to ? `${from}` : `${from}-${to}`,
    `${games}`,
    bar(games, most),
  ]);
  const means = `mean ${meanTurns.toFixed(1)}, with ${meanSpells.toFixed(1)} spells`;
  return [`Game length in turns, counting each player's (${means})`, ...columns(rows, [1, 2])];
}

export function failedGameLines(failedGames: readonly FailedGame[]): string[] {
  return failedGames
    .slice(0, FAILURES_SHOWN)
    .flatMap(({ game, message, file }) => [`  Game ${game}: ${message}`, `    judgecall replay ${file}`]);
}

function failureLines({ errors, failedGames }: SimReport): string[] {
  if (errors === 0) return [];
  return [
    `${counted(errors, "game")} crashed or reached a limit. The rates leave such games out; ${failedGames.length} saved.`,
    ...failedGameLines(failedGames),
  ];
}

export function blankLines({ blankShare, blanks = [] }: Blanks): string[] {
  if (blankShare === undefined) return [];
  return [
    `${percent(blankShare)} of the cards were played as blanks${blanks.length > 0 ? `: ${blanks.join("; ")}` : ""}.`,
  ];
}

export function reportText(report: SimReport): string {
  const { games, draws, errors, format, seed, bots, cpuSeconds, interrupted } = report;
  const heading = [
    `${interrupted ? "Stopped after " : ""}${counted(games, "game")} (${format}), seed ${seed}, played by ${bots.join(", ")}`,
    `${counted(draws, "draw")}, ${counted(errors, "error")}, ${cpuSeconds.toFixed(1)} s of processor time`,
  ];
  const { decks, matchups, savedGames } = report;
  const played = (matchups?.flatMap((matchup) => matchup.decks.slice(1)) ?? []).concat(
    matchups ? decks.slice(0, 1) : decks,
  );
  const unused = played.flatMap(({ warning }) => warning ?? []);
  const uses = (matchups ? decks.slice(0, 1) : decks).flatMap((deck) =>
    deck.cards.length > 0 ? [[deck.name, ...deckUseLines(deck).map((line) => `  ${line}`)]] : [],
  );
  const saved = savedGames ? [`Saved ${counted(savedGames.length, "game")}.`] : [];
  return [
    heading,
    rateLines(report),
    unused,
    blankLines(report),
    failureLines(report),
    lengthLines(report),
    ...uses,
    saved,
  ]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}
