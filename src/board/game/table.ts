/** A game between a person, in the first seat, and one or more bots. */
import type { CardSource } from "../../cards/printed.ts";
import { legalActions } from "../../engine/turn/actions.ts";
import type { Action, Answer, Question } from "../../game/asked.ts";
import { IllegalAnswer, unlessIllegal } from "../../game/check-answer.ts";
import { begin, inputsOf } from "../../game/position.ts";
import { actionLabel } from "../../game/prompt.ts";
import { isBareManaAbility } from "../../game/questions.ts";
import { isAside } from "../../game/record.ts";
import type { View } from "../../game/seen.ts";
import type { Obstacle } from "../../game/why-not.ts";
import { backstage, Game, type GameResult } from "../../library/game.ts";
import { importedNumber, renumbered } from "../../rules/renumber.ts";
import type { Reason } from "../../scenario/result.ts";
import { derivationOf } from "../../scenario/why.ts";
import { blankNames } from "../../simulation/seats.ts";
import { objectsOf } from "../objects.ts";
import type { LifeChange } from "../scene.ts";
import { type TurnTold, turnsTold } from "./log.ts";
import type { BotGame, BotGameSetUp, Move } from "./moves.ts";
import { PERSON, playOn } from "./pace.ts";
import { positionKey } from "./position-key.ts";

export interface Deed {
  readonly label: string;
  readonly answer: Action;
}

export interface GameScene {
  /** With the replies to each move, as it is to be kept. */
  readonly botGame: BotGame;
  readonly view: View;
  readonly question: Question | null;
  /** Those that the person, who has priority, could activate. */
  readonly manaAbilities: readonly Deed[];
  /** It has no winners if the person is out while bots are still in. */
  readonly result: GameResult | null;
  readonly turns: readonly TurnTold[];
  /** Since the last move. */
  readonly lifeChanges: readonly LifeChange[];
  /** The names of the cards that are played with no abilities. */
  readonly blanks: readonly string[];
}

const MAY_DIFFER =
  "An earlier version kept this game, as its deck lists and your moves. Some rules and the reading of some lists have been corrected since, so the cards or the position may differ from what you left.";
const DIFFERS =
  "A card, a rule or the reading of a deck list has changed since this game was played, and your moves now lead to another position.";

/** An action, an attack or a block. */
const isAboutObjects = (answer: Answer): boolean => typeof answer === "object" && !Array.isArray(answer);

const keyOf = ({ replies: _, ...move }: Move): string => JSON.stringify(move);
const setUpKey = ({ decks, seed, blanks, bot, tapsOldestFirst }: BotGameSetUp): string =>
  JSON.stringify([decks, seed, blanks, bot, tapsOldestFirst]);

function dealt({ decks, seed, blanks, tapsOldestFirst }: BotGameSetUp, cards: CardSource): Game {
  const nameOf = (seat: number): string => (seat === PERSON ? "Player" : decks.length > 2 ? `Bot ${seat}` : "Bot");
  const game = Game.start({ cards, seed, blanks, players: decks.map((deck, seat) => ({ name: nameOf(seat), deck })) });
  if (!tapsOldestFirst) return game;
  const { match, deal, reader } = backstage.positionOf(game);
  return backstage.gameAt(
    begin({ match: { ...match, setup: { ...match.setup, sparesMana: false } }, deal, reader }),
    cards,
  );
}

const isPlaying = (game: Game): boolean => backstage.positionOf(game).game.state.players[PERSON]?.status === "playing";

/** Where the game waits for the person. */
interface Halt {
  /** Of the move that led here. */
  readonly key: string;
  readonly replies: readonly Answer[];
  readonly game: Game;
}

/** By the replies that were kept, if they still lead to the person, and otherwise by `play`. */
function wentOn(from: Game, kept: readonly Answer[] | undefined, play: (game: Game) => void): Omit<Halt, "key"> {
  const again = from.fork();
  const isTaken = kept && unlessIllegal(() => kept.map((reply) => again.apply(reply)));
  if (isTaken && (again.decider === null || again.decider === PERSON || !isPlaying(again)))
    return { game: again, replies: kept };
  const game = from.fork();
  play(game);
  const inputs = inputsOf(backstage.positionOf(game), from.answered);
  return { game, replies: inputs.flatMap((input): Answer[] => (isAside(input) ? [] : [input])) };
}

function afterMove(before: Game, move: Move, { bot }: BotGameSetUp): Omit<Halt, "key"> {
  const game = before.fork();
  const { number: turn } = backstage.positionOf(game).game.state.turn;
  if ("concede" in move) game.concede(PERSON);
  else game.apply(move.answer);
  // A payment that is declined takes the game back to where the person was waited for.
  if (game.answered <= before.answered) return { game, replies: [] };
  return wentOn(game, move.replies, (next) =>
    playOn(next, { bot, turn, ...("concede" in move ? { pace: "usual" } : move) }),
  );
}

function manaAbilitiesOf(game: Game): Deed[] {
  const { game: now, pending } = backstage.positionOf(game);
  const actions = pending && !pending.decision ? legalActions(now, pending.player) : [];
  return actions
    .filter((action) => isBareManaAbility(now, action))
    .map((answer) => ({ label: actionLabel(now, answer), answer }));
}

/** Keeps the game after each move, so that a further move, or an undo, plays only what is new. */
export class GameTable {
  #setUp = "";
  #halts: Halt[] = [];

  /** Throws `IllegalAnswer` for a move that is not legal, and a `UserError` for a deck that can't be played. */
  sceneOf(botGame: BotGame, cards: CardSource): GameScene {
    const game = this.#gameOf(botGame, cards);
    const before = this.#halts[botGame.moves.length - 1]?.game;
    const seen = before?.events(PERSON).length ?? 0;
    const view = game.view(PERSON);
    const lives = before ? backstage.positionOf(before).game.state.players : [];
    const isOut = game.result === null && !isPlaying(game);
    const moves = botGame.moves.map((move, at) => ({ ...move, replies: this.#halts[at + 1]?.replies }));
    return {
      botGame: { ...botGame, opening: this.#halts[0]?.replies, moves },
      view,
      question: isOut ? null : game.question,
      manaAbilities: isOut ? [] : manaAbilitiesOf(game),
      result: isOut ? { winners: [], draw: false, turns: view.turn } : game.result,
      turns: turnsTold(game.events(PERSON), seen, cards),
      lifeChanges: view.players.flatMap(({ id, name, life: to }) => {
        const from = lives[id]?.life ?? to;
        return from === to ? [] : { name, from, to };
      }),
      blanks: blankNames(backstage.positionOf(game).match.setup.seats).flatMap((name) => name.split(" // ", 1)),
    };
  }

  /**
   * A kept game as it can be played today, and what to tell of it if a card, a rule or the reading of a deck list may have
   * been corrected since. A question that is new takes its assumed answer, and an answer that is no longer asked for is dropped.
   */
  reopen(kept: BotGame, cards: CardSource): { botGame: BotGame; notice?: string } {
    let botGame: BotGame = { ...kept, moves: [] };
    const take = (move: Move): boolean => {
      const next = { ...botGame, moves: [...botGame.moves, move] };
      const isLegal = unlessIllegal(() => this.#gameOf(next, cards)) !== undefined;
      if (isLegal) botGame = next;
      return isLegal;
    };
    const fit = (move: Move): boolean => {
      while (!take(move)) {
        const { question } = this.#gameOf(botGame, cards);
        if (!question || "concede" in move) return false;
        if (["priority", "attackers", "blockers"].includes(question.kind)) return !isAboutObjects(move.answer);
        if (!take({ ...move, answer: question.assumed, replies: undefined })) return false;
      }
      return true;
    };
    let sure = botGame;
    for (const [at, move] of kept.moves.entries()) {
      if (!fit(move)) {
        const notice = `A card, a rule or the reading of a deck list has been corrected since this game was played, and only the first ${at} of your ${kept.moves.length} moves still fit. The next move replaces the others.`;
        return { botGame: sure, notice };
      }
      sure = botGame;
    }
    if (kept.reached === null) return { botGame, notice: MAY_DIFFER };
    const reached = positionKey(this.#gameOf(botGame, cards).view(PERSON));
    return (kept.reached ?? reached) === reached ? { botGame } : { botGame, notice: DIFFERS };
  }

  /** Whether its decks have been read and dealt. */
  has(setUp: BotGameSetUp): boolean {
    return this.#setUp === setUpKey(setUp);
  }

  /** Why the person can't use or choose it. A mana ability that they may activate is no obstacle here. */
  obstacles(botGame: BotGame, id: number, cards: CardSource): Obstacle[] {
    const game = this.#gameOf(botGame, cards);
    const offered = manaAbilitiesOf(game).filter(({ answer }) => answer.object === id);
    const all = game.decider === PERSON ? game.obstacles(id) : [];
    const others = all.filter(({ label }) => offered.every((each) => each.label !== label));
    // That a card in the hand can't yet use the abilities that it will have needs no saying.
    const isInHand = game.view(PERSON).players[PERSON]?.hand.some((card) => card.id === id);
    return others.filter(({ rules }) => !isInHand || rules[0] !== importedNumber("113.6", cards));
  }

  /** Why an object that the person can see is what it is. */
  why(botGame: BotGame, id: number, cards: CardSource): readonly Reason[] {
    const game = this.#gameOf(botGame, cards);
    const object = objectsOf(game.view(PERSON)).find((each) => each.id === id);
    if (!object || object.nature === "ability") return [];
    return renumbered(derivationOf(backstage.positionOf(game).game, id).reasons, cards);
  }

  /** For each answer to the question that is open, why it would be refused. */
  objections(botGame: BotGame, answers: readonly Answer[], cards: CardSource): (Reason | undefined)[] {
    const game = this.#gameOf(botGame, cards);
    return answers.map((answer) => {
      try {
        game.fork().apply(answer);
        return undefined;
      } catch (error) {
        if (error instanceof IllegalAnswer) return { text: error.message, rules: error.rules };
        throw error;
      }
    });
  }

  /** The targets that this answer would give the person's spell or ability without a question, for want of any others. */
  loneTargets(botGame: BotGame, answer: Answer, cards: CardSource): readonly number[] {
    const game = this.#gameOf(botGame, cards);
    // An action begins with priority, and goes on for as long as each answer leads straight to the next question.
    const halts = this.#halts.slice(0, botGame.moves.length + 1);
    const began = halts.findLastIndex((halt) => halt.game.question?.kind === "priority" || halt.replies.length > 0);
    const start = halts[began]?.game;
    const given = [...botGame.moves.slice(began).flatMap((move) => ("answer" in move ? [move.answer] : [])), answer];
    const [action] = given;
    if (start?.question?.kind !== "priority" || typeof action !== "object" || !("object" in action)) return [];
    const next = game.fork();
    next.apply(answer);
    const height = start.view(PERSON).stack.length;
    const targetsIn = (each: Game): readonly number[] => each.view(PERSON).stack.at(-1 - height)?.targets ?? [];
    const isTrigger = action.kind !== "cast" && action.kind !== "activate";
    const picked = given.filter((_, at) => halts[began + at]?.game.question?.kind === "target").flat();
    return isTrigger ? [] : targetsIn(next).filter((id) => !targetsIn(game).includes(id) && !picked.includes(id));
  }

  #gameOf(botGame: BotGame, cards: CardSource): Game {
    let halt = this.has(botGame) ? this.#halts[0] : undefined;
    if (!halt) {
      const open = (game: Game): void => playOn(game, { bot: botGame.bot, pace: "usual", turn: 0 });
      halt = { key: "", ...wentOn(dealt(botGame, cards), botGame.opening, open) };
      [this.#setUp, this.#halts] = [setUpKey(botGame), [halt]];
    }
    for (const [index, move] of botGame.moves.entries()) {
      const [known, key] = [this.#halts[index + 1], keyOf(move)];
      halt = known?.key === key ? known : { key, ...afterMove(halt.game, move, botGame) };
      if (halt !== known) this.#halts = [...this.#halts.slice(0, index + 1), halt];
    }
    return halt.game;
  }
}
