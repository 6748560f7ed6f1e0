/** The deck lab: many games, two lists compared, and a deck's mana. */
import { type BotFunction, ownBot } from "../bots/own.ts";
import type { CardSource } from "../cards/printed.ts";
import type { Deck } from "../decks/deck.ts";
import { readDeck } from "../decks/read.ts";
import type { Stop } from "../game/asked.ts";
import type { GameFormat, Seat } from "../game/setup.ts";
import { type Comparison, compare, planComparison } from "../simulation/compare.ts";
import { checkMana as check } from "../simulation/mana/check.ts";
import type { ManaCheck } from "../simulation/mana/report.ts";
import { type PlanOptions, planFor } from "../simulation/plan.ts";
import { goldfishFor, seatsOf, shortDecks } from "../simulation/seats.ts";
import { type ClosablePlayers, type Players, type Progress, playersHere, simulate } from "../simulation/simulate.ts";
import { type Summary, summarize } from "../simulation/summary.ts";
import { UserError } from "../text/user-error.ts";
import { checkedCount, checkedFlag, checkedOptions, checkedSeed, checkedSource } from "./arguments.ts";
import { type BotName, checkedBots, checkedThink } from "./bots.ts";

/** A list as people write it, or what `readDeck` made of one. */
type List = string | Deck;
/** In Node, a bot may be the file URL of a module whose default export is a `BotFunction`. */
type LabBot = BotName | BotFunction | URL;

export interface LabOptions {
  readonly cards: CardSource;
  /** 100 by default. */
  readonly games?: number;
  readonly seed?: number;
  /** One for all the decks, or one for each. */
  readonly bots?: LabBot | readonly LabBot[];
  /** How many positions the default bot looks at for a decision. */
  readonly think?: number;
  readonly format?: GameFormat;
  readonly blanks?: boolean;
  /** Threads, in Node. A function can't be sent to one, so give your own bot as a module. */
  readonly workers?: number;
  /** Ends it early, with the games so far. */
  readonly signal?: AbortSignal;
}

export interface LabNotes {
  /** Of decks that are too short for the format. */
  readonly warnings: readonly string[];
  /** The first 100 games that crashed or reached a limit. `Game.load` opens `saved`. */
  readonly failedGames: readonly (Stop & { readonly game: number; readonly saved: string })[];
}

/** The package's entry for Node fills this in. `modules` are the URLs of the user's bots. */
export const threadSupport: { start?(count: number, modules: readonly string[]): Promise<ClosablePlayers> } = {};

function startThreads(count: number, modules: readonly string[]): Promise<ClosablePlayers> {
  if (threadSupport.start) return threadSupport.start(count, modules);
  throw new UserError(
    '"workers", and bots in modules, need Node. In a page, give a function, and start workers of your own.',
  );
}

const KEYS = {
  cards: true,
  games: true,
  seed: true,
  bots: true,
  think: true,
  format: true,
  blanks: true,
  workers: true,
  signal: true,
} as const;

function deckOf(list: List, cards: CardSource): Deck {
  if (typeof list === "string") return readDeck(list, cards);
  if (Array.isArray(list?.main)) return list;
  throw new UserError('A deck must be a list as text, such as "60 Forest", or what readDeck returns.');
}

function readSeats(lists: readonly List[], { cards, blanks }: LabOptions): Seat[] {
  return seatsOf(
    lists.map((list) => deckOf(list, checkedSource(cards))),
    cards,
    checkedFlag(blanks, "blanks"),
  );
}

type Play<Result> = (plan: PlanOptions, games: number, players: Players, progress: Progress) => Promise<Result>;

async function playing<Result>(
  options: LabOptions,
  play: Play<Result>,
): Promise<Result & Pick<LabNotes, "failedGames">> {
  const { seed = 1, bots: given = "default", think, format, signal } = options;
  const [games = 100, workers = 1] = [
    checkedCount(options.games, "games"),
    checkedCount(options.workers, "workers") || 1,
  ];
  const list: readonly LabBot[] = Array.isArray(given) ? given : [given];
  checkedBots(
    list.flatMap((bot) => (bot instanceof URL ? [] : (bot ?? ""))),
    list.length,
  );
  const functions = list.flatMap((bot, at) => (typeof bot === "function" ? ownBot(`function ${at + 1}`, bot) : []));
  const modules = list.filter((bot) => bot instanceof URL).map(String);
  const needsThreads = workers > 1 || modules.length > 0;
  if (functions.length > 0 && needsThreads)
    throw new UserError(
      "A function can't be sent to workers. Make it the default export of a module, and give that file's URL.",
    );
  const bots = list.map((bot, at) => (typeof bot === "function" ? `function ${at + 1}` : `${bot}`));
  const checked = { seed: checkedSeed(seed), think: checkedThink(think), format, bots };
  const own = [...functions.map(({ name }) => name), ...modules];
  const threads = needsThreads ? await startThreads(workers, modules) : undefined;
  const failedGames: LabNotes["failedGames"][number][] = [];
  try {
    const result = await play({ ...checked, own }, games, threads ?? playersHere(functions), {
      signal,
      onFailure: ({ index, stop, saved }) => saved && failedGames.push({ game: index + 1, ...stop, saved }),
    });
    return { ...result, failedGames: failedGames.sort((one, other) => one.game - other.game) };
  } finally {
    await threads?.close();
  }
}

export interface SimulationOptions extends LabOptions {
  /** One for each player. One alone plays an opponent who does nothing. */
  readonly decks: readonly List[];
}

export interface ComparisonOptions extends LabOptions {
  readonly old: List;
  readonly new: List;
  /** `games` is for each list against each of these. */
  readonly against: readonly List[];
}

function checkedLists(lists: readonly List[], name: string): readonly List[] {
  if (Array.isArray(lists) && lists.length > 0) return lists;
  throw new UserError(`"${name}" must be a list of one deck or more, such as ["60 Forest"].`);
}

/** Has bots play the decks against each other, as `judgecall sim` does. */
export async function simulateGames(options: SimulationOptions): Promise<Summary & LabNotes> {
  const { decks } = checkedOptions(options, "simulateGames", { ...KEYS, decks: true });
  const given = readSeats(checkedLists(decks, "decks"), options);
  const seats = given.length > 1 ? given : [...given, ...given.map(goldfishFor)];
  return playing(options, async (planOptions, games, players, progress) => {
    const plan = planFor(seats, planOptions);
    const summary = summarize(
      await simulate(plan, games, players, progress),
      seats.map(({ name }) => name),
    );
    return { ...summary, warnings: shortDecks(seats, plan.match.format) };
  });
}

/** Plays two versions of a list on the same deals, as `judgecall compare` does. */
export async function compareDecks(options: ComparisonOptions): Promise<Comparison & LabNotes> {
  checkedOptions(options, "compareDecks", { ...KEYS, old: true, new: true, against: true });
  const seats = readSeats([options.old, options.new, ...checkedLists(options.against, "against")], options);
  const [old, changed, ...opponents] = seats;
  if (!old || !changed) throw new Error("There are no lists.");
  return playing(options, async (planOptions, games, players, progress) => {
    const plan = planComparison(old, changed, opponents, planOptions);
    return { ...(await compare(plan, games, players, progress)), warnings: shortDecks(seats, plan.format) };
  });
}

/** Plays a deck's first turns to check its mana, as `judgecall deck` does. */
export function checkMana(deck: List, cards: CardSource): ManaCheck {
  return check(deckOf(deck, checkedSource(cards)), cards);
}
