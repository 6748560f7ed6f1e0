/** The public face of a game. */

import { type BotFunction, returnedAnswer } from "../bots/own.ts";
import type { CardSource } from "../cards/printed.ts";
import { readDeck } from "../decks/read.ts";
import type { Decision } from "../engine/decisions/ask.ts";
import type { Game as EngineGame } from "../engine/game.ts";
import type { Answer, Choice, Question, Stop } from "../game/asked.ts";
import { actionsFor, type Bot } from "../game/bot.ts";
import { faceNamed } from "../game/card-reference.ts";
import { IllegalAnswer } from "../game/check-answer.ts";
import { Dice } from "../game/dice.ts";
import { shownBy } from "../game/hidden.ts";
import type { Bookmark } from "../game/lookahead.ts";
import { prepareMatch } from "../game/match.ts";
import { unpack } from "../game/packed.ts";
import { beforeTheCost, withPaymentsChosen } from "../game/payments.ts";
import {
  advance,
  begin,
  inputCount,
  inputsOf,
  leadsTo,
  type Pending,
  type Position,
  type Reader,
  rewind,
  streamOf,
} from "../game/position.ts";
import { choicesOf, questionOf } from "../game/prompt.ts";
import { meaningfulActions, PASS } from "../game/questions.ts";
import { type Input, isAside, winnersOf } from "../game/record.ts";
import { reopen } from "../game/reopen/reopen.ts";
import { eventsOf, readSavedGame, savedText } from "../game/saved.ts";
import type { View } from "../game/seen.ts";
import { Sight } from "../game/sight.ts";
import { bookmarkOf, redealt } from "../game/table.ts";
import type { ExplainedEvent } from "../game/told.ts";
import { playerView } from "../game/view.ts";
import { type Obstacle, obstaclesAt } from "../game/why-not.ts";
import { importedNumber, importedNumbers, type Numbered, renumbered } from "../rules/renumber.ts";
import { prepareAnyMatch, setupFromScenario } from "../scenario/match.ts";
import { formatFor, seatOf } from "../simulation/seats.ts";
import { UserError } from "../text/user-error.ts";
import { checkedSeed, checkedSource, checkedText } from "./arguments.ts";
import { type BotName, checkedBots, seatedBot } from "./bots.ts";
import { checkedGameOptions, type GameOptions } from "./game-options.ts";
import { scenarioText } from "./scenarios.ts";

export interface GameResult {
  /** Nobody in a draw, or if the game was stopped. */
  readonly winners: readonly number[];
  readonly draw: boolean;
  readonly turns: number;
  /** Present if it reached a limit or a fault of the engine's. */
  readonly stop?: Stop;
}

function canOnlyPass(game: EngineGame, { player, decision }: Pending): boolean {
  return !decision && meaningfulActions(game, player).length === 1;
}

/** What the web app's table needs of a game besides what the library offers. */
export let backstage: {
  positionOf(game: Game): Position;
  gameAt(position: Position, cards: CardSource): Game;
  /** Like `playBots`, for only as long as that seat is in the game. */
  playBotsAround(game: Game, seat: number, bot: BotName): void;
};

export class Game {
  static {
    backstage = {
      positionOf: (game) => game.#position,
      gameAt: (position, cards) => new Game(position, cards),
      playBotsAround(game, seat, name) {
        const bots = game.#position.match.seats.map(() => seatedBot(name));
        game.#position = advance(game.#position, [], (now, pending, stream) => {
          const bot =
            pending.decider !== seat && now.state.players[seat]?.status === "playing" && bots[pending.decider];
          return bot ? game.#answerOf(bot, now, pending, stream) : undefined;
        });
      },
    };
  }

  #position: Position;
  /** The same game with explanations on, for each reader who has asked. Each catches up when it is asked again. */
  #tellings: ReadonlyMap<Reader, Position>;
  #asked: { readonly at: Position; readonly question: Question } | undefined;

  #cutShort: string | null = null;

  /** The names that may be chosen, and the edition whose rule numbers it gives. */
  readonly #cards: CardSource | undefined;
  readonly #numbered: Numbered;

  private constructor(
    position: Position,
    cards: CardSource | undefined,
    tellings: ReadonlyMap<Reader, Position> = new Map(),
  ) {
    this.#cards = cards;
    this.#numbered = cards ?? {};
    this.#position = position;
    this.#tellings = tellings;
  }

  /** Shuffles and deals. The first question is usually a mulligan. */
  static start(options: GameOptions): Game {
    const { cards, players, seed, format, starter, blanks, mulligans, limits } = checkedGameOptions(options);
    const seats = players.map(({ name, deck }, at) =>
      seatOf(name ?? `Player ${at + 1}`, typeof deck === "string" ? readDeck(deck, cards) : deck, cards, blanks),
    );
    const match = prepareMatch({
      format: format ?? formatFor(seats),
      seats,
      mulligans,
      choosesPayments: true,
      sparesMana: true,
      limits,
    });
    return new Game(begin({ match, deal: { seed, starter }, reader: "nobody" }), cards);
  }

  /** Plays a scenario, given as YAML or as an object, and goes on from its end. `seed` is for later shuffles and for the bots. */
  static fromScenario(scenario: string | object, cards: CardSource, seed = 1): Game {
    const setup = setupFromScenario(scenarioText(scenario), checkedSource(cards));
    const match = prepareAnyMatch({ ...setup, choosesPayments: true, sparesMana: true });
    return new Game(begin({ match, deal: { seed: checkedSeed(seed) }, reader: "nobody" }), cards);
  }

  /** Opens what `save` wrote. It needs no card data, but cites the edition of the rules that came with `cards`. */
  static load(text: string, cards?: CardSource): Game {
    const saved = readSavedGame(checkedText(text, "A saved game"));
    const { seed, starter, match } = saved;
    const table = { match: prepareAnyMatch(unpack(match)), deal: { seed, starter }, reader: "nobody" } as const;
    const { position, difference } = reopen(table, saved);
    const game = new Game(withPaymentsChosen(position), cards);
    if (difference)
      game.#cutShort = `This game was saved in turn ${saved.board.turn}, and opens in turn ${position.game.state.turn.number}, before it goes differently under today's rules. ${difference.message} "judgecall replay" shows all of it as it was stored.`;
    return game;
  }

  /** Null, unless `load` could not play all of the saved game under today's rules. Then it says where and why. */
  get cutShort(): string | null {
    return this.#cutShort;
  }

  /** The seat that must answer, or null once there is a result. */
  get decider(): number | null {
    return this.#position.pending?.decider ?? null;
  }

  /** What the decider is asked. It may name cards that only they can see. */
  get question(): Question | null {
    const at = this.#position;
    if (!at.pending) return null;
    if (this.#asked?.at !== at) {
      const asked = questionOf(at.game, at.pending, this.#sight(at.game, at.pending, 0));
      const mayDecline = asked.kind === "option" && asked.payment && beforeTheCost(at);
      const question = mayDecline ? { ...asked, options: [...asked.options, "Do not pay"] } : asked;
      const rule = question.rule && importedNumber(question.rule, this.#numbered);
      this.#asked = { at, question: rule === question.rule ? question : { ...question, rule } };
    }
    return this.#asked.question;
  }

  get result(): GameResult | null {
    const { pending, stop, game } = this.#position;
    if (pending) return null;
    const winners = stop ? [] : winnersOf(game);
    return { winners, draw: !stop && winners.length === 0, turns: game.state.turn.number, ...(stop && { stop }) };
  }

  /** How many answers have been given. Keep it to `undo` to this point later. */
  get answered(): number {
    return inputCount(this.#position);
  }

  /** Every legal action, or up to about 60 distinct answers to any other question. `apply` takes any legal one. */
  legalAnswers(): Choice[] {
    const { game, pending } = this.#position;
    return pending && this.question ? choicesOf(game, pending, this.question) : [];
  }

  /** Why the decider, who has priority, can't cast, play or activate the object with that id, or why it can't be chosen. */
  obstacles(object: number): Obstacle[] {
    const { game, pending } = this.#position;
    return renumbered(pending ? obstaclesAt(game, pending.player, pending.decision, object) : [], this.#numbered);
  }

  /** Answers the question. It throws `IllegalAnswer`, and changes nothing, if the answer is not allowed. */
  apply(answer: Answer): void {
    if (answer === undefined || answer === null || isAside(answer)) throw new IllegalAnswer("That is not an answer.");
    const decision = this.#position.pending?.decision;
    if (decision?.kind === "cardName" && typeof answer === "string") this.#checkName(decision, answer);
    const before = decision?.kind === "payment" && answer === decision.ways().length && beforeTheCost(this.#position);
    if (before) this.#position = before;
    else this.#take(structuredClone(answer));
  }

  /** 104.3a. An action that is under way is completed first. */
  concede(player: number): void {
    this.#take({ kind: "concede", player: this.#seat(player) });
  }

  /** Passes for as long as that is all that the player with priority can do. */
  passUntilChoice(): void {
    this.#position = advance(this.#position, [], (game, pending) => (canOnlyPass(game, pending) ? PASS : undefined));
  }

  /** What a built-in bot would answer. It sees only the decider's view. */
  suggest(bot: BotName = "default", seed = 0, think?: number): Answer {
    checkedText(bot, "The bot's name");
    const { game, pending } = this.#position;
    if (!pending) throw new IllegalAnswer("The game is over.");
    return this.#answerOf(
      seatedBot(bot, think),
      game,
      pending,
      streamOf(this.#position) + checkedSeed(seed) * SEED_STRIDE,
    );
  }

  /**
   * Lets bots answer until the game ends or a seat without one is asked. One bot plays every seat. If a function throws
   * or gives an illegal answer, the game stays at that question.
   */
  playBots(bots: BotName | BotFunction | readonly (BotName | BotFunction | null)[], seed = 0, think?: number): void {
    const bySeat = checkedBots(bots, this.#position.match.seats.length).map((bot) =>
      typeof bot === "string" ? seatedBot(bot, think) : bot,
    );
    const offset = checkedSeed(seed) * SEED_STRIDE;
    for (;;) {
      this.#position = advance(this.#position, [], (game, pending, stream) => {
        const bot = bySeat[pending.decider];
        if (bot && typeof bot === "object") return this.#answerOf(bot, game, pending, stream + offset);
        return bot && canOnlyPass(game, pending) ? PASS : undefined;
      });
      // A function is called from here and not from within the engine, so that what it throws reaches the caller.
      const { decider, question } = this;
      const bot = decider === null ? null : bySeat[decider];
      if (typeof bot !== "function" || decider === null || !question) return;
      this.apply(returnedAnswer(bot(question, this.view(decider))));
    }
  }

  /** An independent copy, in constant time. */
  fork(): Game {
    const fork = new Game(this.#position, this.#cards, this.#tellings);
    fork.#cutShort = this.#cutShort;
    return fork;
  }

  /** A fork in which the cards that the player can't see are dealt anew from what is left of each deck list. */
  redeal(player: number, seed: number): Game {
    const fork = this.fork();
    fork.#take({ kind: "redeal", player: this.#seat(player), seed: checkedSeed(seed) });
    return fork;
  }

  /** Takes back the last answer, or all after the first `answered`. */
  undo(answered: number = this.answered - 1): void {
    if (!Number.isInteger(answered) || answered < 0 || answered > this.answered)
      throw new UserError(
        `There is no point after ${answered} answers to go back to: ${this.answered} have been given.`,
      );
    this.#position = rewind(this.#position, answered);
  }

  /** What that seat may see. */
  view(player: number): View {
    const { game, pending } = this.#position;
    return playerView(game, this.#seat(player), pending?.decider === player ? shownBy(game, pending.decision) : []);
  }

  /** What has happened, with rule numbers. Told to a player, it does not name the cards that are hidden from them. */
  events(player?: number): ExplainedEvent[] {
    return renumbered(eventsOf(this.#told(player === undefined ? "all" : this.#seat(player))), this.#numbered);
  }

  /** JSON with the format's version, the seed, the answers, the cards' text, the events and the last position. */
  save(): string {
    return savedText(this.#told("all"), inputsOf(this.#position));
  }

  #take(input: Input): void {
    try {
      this.#position = advance(this.#position, [input]);
    } catch (error) {
      if (!(error instanceof IllegalAnswer)) throw error;
      throw new IllegalAnswer(renumbered(error.message, this.#numbered), importedNumbers(error.rules, this.#numbered));
    }
  }

  /** It is checked here and not in the game, which must play the same when it is loaded without card data. */
  #checkName(decision: Decision<"cardName">, name: string): void {
    const cards = this.#cards;
    if (!cards || decision.allowsBy((each) => faceNamed(cards, each), name)) return;
    const message = `That is not the name of a card that fits the choice of ${decision.about()}.`;
    throw new IllegalAnswer(message, importedNumbers(["201.4", "201.4a"], this.#numbered));
  }

  #seat(player: number): number {
    const { length } = this.#position.match.seats;
    if (Number.isInteger(player) && player >= 0 && player < length) return player;
    throw new UserError(`There is no seat ${player}. The seats are 0 to ${length - 1}.`);
  }

  #sight(game: EngineGame, { decider, decision, recent }: Pending, stream: number): Sight {
    const { match, deal } = this.#position;
    const dice = new Dice(deal.seed, stream);
    const bookmark = (): Bookmark => bookmarkOf(match, deal, redealt(recent(), decider, dice), decider);
    return new Sight(match, game, decider, dice, decision, bookmark);
  }

  #answerOf(bot: Bot, game: EngineGame, pending: Pending, stream: number): Answer {
    const sight = this.#sight(game, pending, stream);
    if (pending.decision?.kind === "payment") return pending.decision.assumed;
    if (pending.decision) return bot.decide(sight, pending.decision);
    const actions = actionsFor(bot, sight, game, pending.player);
    return actions.length > 1 ? bot.act(sight, actions) : (actions[0] ?? PASS);
  }

  #told(reader: Reader): Position {
    const [now, last] = [this.#position, this.#tellings.get(reader)];
    const told =
      last && leadsTo(last, now)
        ? advance(last, inputsOf(now, inputCount(last)))
        : begin({ ...now, reader }, inputsOf(now));
    this.#tellings = new Map(this.#tellings).set(reader, told);
    return told;
  }
}

/** Keeps the random numbers of one seed's answers apart from those of the next seed's. */
const SEED_STRIDE = 1_000_003;
