/** One measurement of whole games, named by the first argument, in a process of its own. It prints one number. */
import { botNamed } from "../src/bots/bots.ts";
import { playGame } from "../src/bots/play.ts";
import { ASSUMING_AGENT, type Game as EngineGame, forkGame } from "../src/engine/game.ts";
import { addCard } from "../src/engine/state/setup.ts";
import { takeAction } from "../src/engine/turn/actions.ts";
import { proceedToPriority } from "../src/engine/turn/turn.ts";
import { type Match, prepareMatch } from "../src/game/match.ts";
import { meaningfulActions, PASS } from "../src/game/questions.ts";
import { openGame, seatPlayers } from "../src/game/start.ts";
import { cpuSeconds } from "../src/node/cpu.ts";
import { mirror, sharedSeat, sharedSeats } from "../test/games/decks.ts";

const duel = (...path: string[]): Match => prepareMatch({ format: "duel", seats: mirror(sharedSeat(...path)) });
const burn = (): Match => duel("decks", "constructed", "pauper-mono-red-burn.txt");
const redGreen = (): Match => duel("bench", "red-green.txt");
const starters = (): Match[] =>
  sharedSeats("starter").map((seat) => prepareMatch({ format: "duel", seats: mirror(seat) }));

function pods(): Match[] {
  const all = sharedSeats("commander");
  return all.map((_, at) =>
    prepareMatch({ format: "commander", seats: [0, 5, 10, 15].flatMap((step) => all[(at + step) % all.length] ?? []) }),
  );
}

/** How often the work is done in a second of processor time, after as long again to warm up. */
function perSecond(seconds: number, work: (count: number) => void): number {
  let count = 0;
  const spell = (): number => {
    const [first, began] = [count, cpuSeconds()];
    while (cpuSeconds() - began < seconds) work(count++);
    return (count - first) / (cpuSeconds() - began);
  };
  spell();
  return spell();
}

function play(matches: readonly Match[], seed: number, ...bots: string[]): ReturnType<typeof playGame> {
  const match = matches[seed % matches.length];
  if (!match) throw new Error("There are no decks.");
  return playGame(
    match,
    { seed },
    bots.map((name) => botNamed(name)),
  );
}

/** Node takes some 25 s to finish compiling the engine. */
function gamesPerSecond(matches: readonly Match[], bot: string): number {
  return perSecond(30, (seed) => play(matches, seed, bot));
}

function mean(count: number, value: (seed: number) => number): number {
  let total = 0;
  for (let seed = 0; seed < count; seed++) total += value(seed);
  return total / count;
}

function forkMicroseconds(): number {
  let middle: EngineGame | undefined;
  playGame(redGreen(), { seed: 1 }, [botNamed("random")], {
    priority(game) {
      if (game.state.turn.number === 12) middle ??= forkGame(game);
    },
  });
  const game = middle;
  if (!game) throw new Error("The game ended early.");
  const [kept, many] = [[game], 1000];
  const forkMany = (): void => {
    for (let at = 0; at < many; at++) kept[at & 7] = forkGame(game);
  };
  return 1e6 / many / perSecond(1, forkMany);
}

/** The time to list the actions and pass, through two turns, with this many of the deck's permanents on each side. */
function secondsPerDecision(count: number): number {
  const match = redGreen();
  const start = seatPlayers(match, { seed: 1 }, ASSUMING_AGENT);
  openGame(match, start);
  for (const [player, { library }] of match.seats.entries()) {
    const cards = library.filter(({ whole }) => whole.types.includes("Creature") || whole.types.includes("Land"));
    for (let at = 0; at < count; at++) {
      const card = cards[Math.floor((at * cards.length) / count)];
      if (card) addCard(start, card, player, "battlefield");
    }
  }
  let decisions = 0;
  const rate = perSecond(3, () => {
    const game = forkGame(start);
    for (decisions = 0; game.state.turn.number < 3; decisions++) {
      proceedToPriority(game);
      meaningfulActions(game, game.state.priority ?? 0);
      takeAction(game, game.state.priority ?? 0, PASS);
    }
  });
  return 1 / (rate * decisions);
}

const MEASURES: Readonly<Record<string, () => number>> = {
  burn: () => gamesPerSecond([burn()], "random"),
  "red-green": () => gamesPerSecond([redGreen()], "random"),
  commander: () => gamesPerSecond(pods(), "random"),
  starter: () => gamesPerSecond(starters(), "quick"),
  turns: () => {
    const matches = [burn()];
    return mean(300, (seed) => play(matches, seed, "random").turns);
  },
  strength: () => {
    const matches = starters();
    return 100 * mean(800, (seed) => Number(play(matches, seed, "quick", "random").winners.includes(0)));
  },
  fork: forkMicroseconds,
  growth: () => secondsPerDecision(200) / secondsPerDecision(20),
};

console.log(MEASURES[process.argv[2] ?? ""]?.());
