/** A game between a person, in the first seat, and the default bot. */
import type { CardSource } from "../cards/printed.ts";
import type { Answer, Question } from "../game/asked.ts";
import { unlessIllegal } from "../game/check-answer.ts";
import type { View } from "../game/seen.ts";
import type { ExplainedEvent } from "../game/told.ts";
import type { Obstacle } from "../game/why-not.ts";
import { Game, type GameResult } from "../library/game.ts";
import type { Duel, DuelSetUp, Move, Pace } from "./moves.ts";
import { positionKey } from "./position-key.ts";
import type { Line } from "./scene.ts";
import { withoutRepeats } from "./story.ts";

export interface DuelScene {
  readonly view: View;
  readonly question: Question | null;
  readonly result: GameResult | null;
  /** The explanation up to the last move, and since. */
  readonly earlier: readonly Line[];
  readonly latest: readonly Line[];
}

const PERSON = 0;
/** Of the events before the last move. */
const MOST_TOLD = 400;
const SEAT_NAMES = ["Player", "Bot"] as const;

const MAY_DIFFER =
  "An earlier version kept this game, as its deck lists and your moves. Some rules and the reading of some lists have been corrected since, so the cards or the position may differ from what you left.";
const DIFFERS =
  "A card, a rule or the reading of a deck list has changed since this game was played, and your moves now lead to another position.";

/** An action, an attack or a block. */
const isAboutObjects = (answer: Answer): boolean => typeof answer === "object" && !Array.isArray(answer);

/** With something to cast or activate: whether this is a moment at which people want to. */
function isWorthAStop({ step, active, stack, battlefield }: View, pace: Pace, isSameTurn: boolean): boolean {
  if (pace === "always") return true;
  if (stack[0]) return stack[0].controller !== PERSON;
  if (pace === "nextTurn" && isSameTurn) return false;
  const isFought = battlefield.some(({ attacking }) => attacking);
  if (step === "blockers") return isFought;
  return active === PERSON
    ? step === "main1" || step === "main2"
    : step === "end" || (step === "attackers" && isFought);
}

function playOn(game: Game, pace: Pace, turn: number, paysUnasked = false): void {
  for (game.playBots([null, "default"]); game.question; game.playBots([null, "default"])) {
    const { question } = game;
    const isPaid = paysUnasked && question.kind === "option" && question.payment;
    const isIdle = isPaid || (question.kind === "priority" && question.actions.length === 1);
    if (question.kind !== "priority" && question.kind !== "attackers" && !isPaid) return;
    if (!isIdle) {
      const view = game.view(PERSON);
      const isSameTurn = view.turn === turn;
      if (question.kind === "priority" ? isWorthAStop(view, pace, isSameTurn) : pace !== "nextTurn" || !isSameTurn)
        return;
    }
    game.apply(question.assumed);
  }
}

/** Keeps the game after each move, so that a further move, or an undo, plays only what is new. */
export class DuelTable {
  #setUp = "";
  #games: { readonly move: string; readonly game: Game }[] = [];

  /** Throws `IllegalAnswer` for a move that is not legal, and a `UserError` for a deck that can't be played. */
  sceneOf(duel: Duel, cards: CardSource): DuelScene {
    const game = this.#gameOf(duel, cards);
    const before = this.#games[duel.moves.length - 1]?.game;
    const { question, result } = game;
    const seen = before?.events(PERSON).length ?? 0;
    const events = game.events(PERSON);
    const linesOf = (some: readonly ExplainedEvent[]): Line[] =>
      withoutRepeats(some.flatMap((event): Line[] => (event.routine ? [] : [{ kind: "event", event, times: 1 }])));
    const [earlier, latest] = [linesOf(events.slice(0, seen).slice(-MOST_TOLD)), linesOf(events.slice(seen))];
    return { view: game.view(PERSON), question, result, earlier, latest };
  }

  /**
   * A kept game as it can be played today, and what to tell of it if a card, a rule or the reading of a deck list may have
   * been corrected since. A question that is new takes its assumed answer, and an answer that is no longer asked for is dropped.
   */
  reopen(kept: Duel, cards: CardSource): { duel: Duel; notice?: string } {
    let duel: Duel = { ...kept, moves: [] };
    const take = (move: Move): boolean => {
      const next = { ...duel, moves: [...duel.moves, move] };
      const isLegal = unlessIllegal(() => this.#gameOf(next, cards)) !== undefined;
      if (isLegal) duel = next;
      return isLegal;
    };
    const fit = (move: Move): boolean => {
      while (!take(move)) {
        const { question } = this.#gameOf(duel, cards);
        if (!question || "concede" in move) return false;
        if (["priority", "attackers", "blockers"].includes(question.kind)) return !isAboutObjects(move.answer);
        if (!take({ ...move, answer: question.assumed })) return false;
      }
      return true;
    };
    let sure = duel;
    for (const [at, move] of kept.moves.entries()) {
      if (!fit(move)) {
        const notice = `A card, a rule or the reading of a deck list has been corrected since this game was played, and only the first ${at} of your ${kept.moves.length} moves still fit. The next move replaces the others.`;
        return { duel: sure, notice };
      }
      sure = duel;
    }
    if (kept.reached === null) return { duel, notice: MAY_DIFFER };
    const reached = positionKey(this.#gameOf(duel, cards).view(PERSON));
    return (kept.reached ?? reached) === reached ? { duel } : { duel, notice: DIFFERS };
  }

  /** Whether its decks have been read and dealt. */
  has({ decks, seed, blanks }: DuelSetUp): boolean {
    return this.#setUp === JSON.stringify([decks, seed, blanks]);
  }

  obstacles(duel: Duel, object: number, cards: CardSource): Obstacle[] {
    return this.#gameOf(duel, cards).obstacles(object);
  }

  #gameOf({ decks, seed, blanks, moves }: Duel, cards: CardSource): Game {
    const setUp = JSON.stringify([decks, seed, blanks]);
    let game = setUp === this.#setUp ? this.#games[0]?.game : undefined;
    if (!game) {
      game = Game.start({
        cards,
        seed,
        blanks,
        players: decks.map((deck, seat) => ({ name: SEAT_NAMES[seat], deck })),
      });
      playOn(game, "usual", 0);
      [this.#setUp, this.#games] = [setUp, [{ move: "", game }]];
    }
    for (const [index, move] of moves.entries()) {
      const known = this.#games[index + 1];
      if (known?.move === JSON.stringify(move)) {
        game = known.game;
        continue;
      }
      game = game.fork();
      const { turn } = game.view(PERSON);
      if ("concede" in move) {
        game.concede(PERSON);
        playOn(game, "usual", turn);
      } else {
        const { answered } = game;
        game.apply(move.answer);
        // A payment that is declined takes the game back to where the person was waited for.
        if (game.answered > answered) playOn(game, move.pace, turn, move.paysUnasked);
      }
      this.#games = [...this.#games.slice(0, index + 1), { move: JSON.stringify(move), game }];
    }
    return game;
  }
}
