/** A game between bots, straight on the engine: no explanations and no pauses. */
import { type Agent, type Answer, type Decision, type DecisionKind, deciderFor } from "../engine/decisions/ask.ts";
import { scripted } from "../engine/decisions/rehearsal.ts";
import { forkGame, type Game } from "../engine/game.ts";
import type { Refusal } from "../engine/illegal.ts";
import type { PlayerId } from "../engine/state/ids.ts";
import type { Turn } from "../engine/state/state.ts";
import { type Action, takeAction } from "../engine/turn/actions.ts";
import { proceed } from "../engine/turn/turn.ts";
import { actionsFor, type Bot } from "./bot.ts";
import { Dice } from "./dice.ts";
import { shownBy } from "./hidden.ts";
import type { Bookmark } from "./lookahead.ts";
import type { Match } from "./match.ts";
import { isOpen, meaningfulActions, PASS, widened } from "./questions.ts";
import { type Aside, checkAnswerLimit, checkTurnLimit, type Input, isAction, isAside, type Recent } from "./record.ts";
import { redeal } from "./redeal.ts";
import type { Deal } from "./setup.ts";
import { Sight } from "./sight.ts";
import { openGame, seatPlayers } from "./start.ts";

/** Looks on. What it throws stops the game. */
export interface Observer {
  /** The opening hands are kept. */
  opened?(game: Game): void;
  turnEnded?(game: Game): void;
  answered?(decision: Decision, answer: Answer): void;
  /** With this, the actions are listed at every priority. */
  priority?(game: Game, player: PlayerId, actions: readonly Action[]): void;
  refused?(game: Game, player: PlayerId, action: Action, refusal: Refusal): void;
}

interface Seated {
  readonly bot: Bot;
  readonly sight: Sight;
}

interface TableOptions {
  readonly observer?: Observer;
  /** For a copy that a player imagines: where it starts. */
  readonly from?: Recent;
}

class TooManyPositions {}

/** An action that has been taken once is one of the engine's. */
const wasTaken = (input: Input): input is Action => isAction(input);

export class Table implements Agent {
  readonly game: Game;
  readonly inputs: Input[] = [];
  readonly hearsOnlyChoices = true;
  positions = 0;
  readonly #match: Match;
  readonly #deal: Deal;
  /** Null for a goldfish. */
  readonly #seats: readonly (Seated | null)[];
  readonly #observer: Observer;
  readonly #isImagined: boolean;
  readonly #keepsCheckpoints: boolean;
  /** The first inputs, which are not asked for. */
  readonly #given: readonly Input[];
  #checkpoint: { readonly game: Game | null; readonly inputs: number };
  #hasOpened: boolean;
  #mostPositions = Infinity;

  /** `bots` is by seat, and the last one plays any further seats. */
  constructor(match: Match, deal: Deal, bots: readonly Bot[], { observer = {}, from }: TableOptions = {}) {
    this.#match = match;
    this.#deal = deal;
    this.#observer = observer;
    this.#isImagined = from !== undefined;
    this.#keepsCheckpoints = this.#isImagined || bots.some(({ forSeat }) => forSeat);
    this.#given = from?.inputs ?? [];
    this.#checkpoint = { game: from?.game ?? null, inputs: 0 };
    this.#hasOpened = Boolean(from?.game);
    this.game = from?.game ? forkGame(from.game, this) : seatPlayers(match, deal, this);
    this.#seats = match.seats.map(({ goldfish, name }, player) => {
      if (goldfish) return null;
      const bot = bots[player] ?? bots.at(-1);
      if (!bot) throw new Error(`${name} has no bot.`);
      return { bot: bot.forSeat?.() ?? bot, sight: this.sightOf(player, new Dice(deal.seed, player), null) };
    });
  }

  sightOf(player: PlayerId, dice: Dice, decision: Decision | null): Sight {
    return new Sight(this.#match, this.game, player, dice, decision, () => {
      const { game, inputs } = this.#checkpoint;
      const recent = { game, inputs: this.inputs.slice(inputs) };
      return bookmarkOf(this.#match, this.#deal, this.#isImagined ? recent : redealt(recent, player, dice), player);
    });
  }

  /** The next of the given inputs, if any is left. */
  #nextGiven(decision: Decision | null): Exclude<Input, Aside> | undefined {
    for (let input = this.#given[this.inputs.length]; input !== undefined; input = this.#given[this.inputs.length]) {
      this.inputs.push(input);
      if (!isAside(input)) return input;
      if (input.kind !== "redeal") throw new Error("A concession is not played again.");
      redeal(this.game, input.player, input.seed, shownBy(this.game, decision));
    }
    return undefined;
  }

  #countPosition(): void {
    if (++this.positions > this.#mostPositions) throw new TooManyPositions();
  }

  decide<K extends DecisionKind>(game: Game, decision: Decision<K>): Answer<K> | undefined {
    // A question on a copy of the game is the engine trying something out.
    if (game !== this.game || !isOpen(this.#match, decision)) return undefined;
    const seat = this.#seats[deciderFor(game, decision.player)];
    if (!seat) return undefined;
    const question = widened(decision);
    const given = this.#nextGiven(question);
    if (given !== undefined && !isAction(given)) return scripted<K>([given], 0);
    checkAnswerLimit(this.#match, this.inputs.length);
    this.#countPosition();
    const { player, dice } = seat.sight;
    const answer =
      question.kind === "payment" ? decision.assumed : seat.bot.decide(this.sightOf(player, dice, question), decision);
    this.inputs.push(answer);
    this.#observer.answered?.(question, answer);
    return answer;
  }

  /** Plays until the game is over or, between steps, `isFarEnough`. */
  play(isFarEnough?: (turn: Turn) => boolean, mostPositions = Infinity): void {
    const { game } = this;
    this.#mostPositions = mostPositions;
    if (!this.#hasOpened) {
      this.#hasOpened = true;
      openGame(this.#match, game);
      this.#observer.opened?.(game);
    }
    while (!game.state.over) {
      const { priority, turn } = game.state;
      if (priority !== null) this.#act(priority);
      else if (this.inputs.length >= this.#given.length && isFarEnough?.(turn)) return;
      else if (turn.stage !== "over") proceed(game);
      else {
        this.#observer.turnEnded?.(game);
        this.#countPosition();
        proceed(game);
        checkTurnLimit(this.#match, game);
      }
    }
  }

  #act(player: PlayerId): void {
    const seat = this.#seats[deciderFor(this.game, player)];
    const given = seat ? this.#nextGiven(null) : PASS;
    if (seat && given === undefined) this.#askForAction(seat, player);
    else if (given === undefined || !wasTaken(given) || takeAction(this.game, player, given))
      throw new Error("The game did not go as it went before.");
  }

  #askForAction({ bot, sight }: Seated, player: PlayerId): void {
    const { game, inputs } = this;
    const { priority, refused } = this.#observer;
    priority?.(game, player, meaningfulActions(game, player));
    let actions = actionsFor(bot, sight, game, player);
    const before = inputs.length;
    checkAnswerLimit(this.#match, before);
    if (actions.length > 1 && this.#keepsCheckpoints) this.#checkpoint = { game: forkGame(game), inputs: before };
    for (;;) {
      if (actions.length > 1) this.#countPosition();
      const action = actions.length > 1 ? bot.act(sight, actions) : (actions[0] ?? PASS);
      inputs.push(action);
      const refusal = takeAction(game, player, action);
      if (!refusal) return;
      // 733.1: it is as if it had not been begun.
      inputs.length = before;
      refused?.(game, player, action, refusal);
      const left = actions.filter((other) => other !== action);
      if (left.length === actions.length) throw new Error(`The bot "${bot.name}" took an action of its own making.`);
      actions = left;
    }
  }
}

/** The same question, after all that the player can't see has been dealt anew. */
export function redealt({ game, inputs }: Recent, player: PlayerId, dice: Dice): Recent {
  return { game, inputs: [...inputs, { kind: "redeal", player, seed: dice.below(2 ** 32) }] };
}

export function bookmarkOf(match: Match, deal: Deal, from: Recent, player: PlayerId): Bookmark {
  return (own, others) => {
    const bots = match.seats.map((_, seat) => (seat === player ? own : others));
    const table = new Table(match, deal, bots, { from });
    return {
      sight: table.sightOf(player, new Dice(deal.seed), null),
      get positions(): number {
        return table.positions;
      },
      playUntil: (isFarEnough, most) => {
        try {
          table.play(isFarEnough, most);
          return true;
        } catch {
          // A line that can't be played out is one that the bot does not take. It must not stop the real game.
          return false;
        }
      },
    };
  };
}
