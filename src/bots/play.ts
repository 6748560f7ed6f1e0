/** A whole game between bots, straight on the engine: no explanations and no pauses. */
import { type Agent, type Answer, type Decision, type DecisionKind, deciderFor } from "../engine/decisions/ask.ts";
import type { Game } from "../engine/game.ts";
import type { Refusal } from "../engine/illegal.ts";
import type { PlayerId } from "../engine/state/ids.ts";
import type { History } from "../engine/state/state.ts";
import { type Action, takeAction } from "../engine/turn/actions.ts";
import { proceed } from "../engine/turn/turn.ts";
import type { Stop } from "../game/asked.ts";
import type { Bot } from "../game/bot.ts";
import { Dice } from "../game/dice.ts";
import type { Match } from "../game/match.ts";
import { isOpen, meaningfulActions, PASS, widened } from "../game/questions.ts";
import { checkAnswerLimit, checkTurnLimit, type GameRecord, type Input, stopOf, winnersOf } from "../game/record.ts";
import type { Deal } from "../game/setup.ts";
import { Sight } from "../game/sight.ts";
import { openGame, seatPlayers } from "../game/start.ts";

/** With `stop`, the game crashed or reached a limit. Otherwise no winner means a draw. */
export interface PlayedGame extends GameRecord {
  readonly winners: readonly PlayerId[];
  /** Who went first. In Two-Headed Giant, that team's first seat. */
  readonly starter: PlayerId;
  readonly turns: number;
  /** How many spells were cast, by all the players. */
  readonly spells: number;
  /** What was thrown, for its stack trace. */
  readonly error?: unknown;
}

/** For tests that look into every position. What they throw stops the game as a crash. */
export interface Watcher {
  priority?(game: Game, player: PlayerId, actions: readonly Action[]): void;
  refused?(game: Game, player: PlayerId, action: Action, refusal: Refusal): void;
}

class Table implements Agent {
  readonly game: Game;
  readonly inputs: Input[] = [];
  readonly hearsOnlyChoices = true;
  spells = 0;
  readonly #match: Match;
  /** Null for a goldfish. */
  readonly #seats: readonly ({ readonly bot: Bot; readonly sight: Sight } | null)[];
  readonly #watcher: Watcher | undefined;
  #counted: History | null = null;

  constructor(match: Match, deal: Deal, bots: readonly Bot[], watcher: Watcher | undefined) {
    this.#match = match;
    this.#watcher = watcher;
    this.game = seatPlayers(match, deal, this);
    this.#seats = match.seats.map(({ goldfish, name }, player) => {
      if (goldfish) return null;
      const bot = bots[player] ?? bots.at(-1);
      if (!bot) throw new Error(`${name} has no bot.`);
      return { bot, sight: new Sight(match, this.game, player, new Dice(deal.seed, player)) };
    });
  }

  decide<K extends DecisionKind>(game: Game, decision: Decision<K>): Answer<K> | undefined {
    // A question on a copy of the game is the engine trying something out.
    if (game !== this.game || !isOpen(this.#match, decision)) return undefined;
    const seat = this.#seats[deciderFor(game, decision.player)];
    if (!seat) return undefined;
    checkAnswerLimit(this.#match, this.inputs.length);
    const { player, dice } = seat.sight;
    const answer = seat.bot.decide(new Sight(this.#match, game, player, dice, widened(decision)), decision);
    this.inputs.push(answer);
    return answer;
  }

  play(): void {
    const { game } = this;
    openGame(game);
    while (!game.state.over) {
      const { priority, turn } = game.state;
      if (priority !== null) this.#act(priority);
      else if (turn.stage !== "over") proceed(game);
      else {
        this.countSpells();
        proceed(game);
        checkTurnLimit(this.#match, game);
      }
    }
  }

  #act(player: PlayerId): void {
    const { game, inputs } = this;
    const seat = this.#seats[deciderFor(game, player)];
    if (!seat) {
      takeAction(game, player, PASS);
      return;
    }
    let actions = !this.#watcher && seat.bot.passes?.(seat.sight) ? [PASS] : meaningfulActions(game, player);
    this.#watcher?.priority?.(game, player, actions);
    const before = inputs.length;
    checkAnswerLimit(this.#match, before);
    for (;;) {
      const action = actions.length > 1 ? seat.bot.act(seat.sight, actions) : PASS;
      inputs.push(action);
      const refusal = takeAction(game, player, action);
      if (!refusal) return;
      // 733.1: it is as if it had not been begun.
      inputs.length = before;
      this.#watcher?.refused?.(game, player, action, refusal);
      const left = actions.filter((other) => other !== action);
      if (left.length === actions.length)
        throw new Error(`The bot "${seat.bot.name}" took an action of its own making.`);
      actions = left;
    }
  }

  /** Adds the spells of this turn that are not counted yet. */
  countSpells(): void {
    const { history } = this.game.state;
    for (let moment = history; moment && moment !== this.#counted; moment = moment.earlier) {
      for (const event of moment.events) if (event.kind === "cast") this.spells++;
    }
    this.#counted = history;
  }
}

/** `bots` is by seat, and the last one plays any further seats. It throws only if the deal makes no sense. */
export function playGame(match: Match, deal: Deal, bots: readonly Bot[], watcher?: Watcher): PlayedGame {
  const table = new Table(match, deal, bots, watcher);
  const { game, inputs } = table;
  const starter = game.state.turn.active;
  let stop: Stop | undefined;
  let error: unknown;
  try {
    table.play();
  } catch (thrown) {
    error = thrown;
    stop = stopOf(thrown);
  }
  table.countSpells();
  const winners = stop ? [] : winnersOf(game);
  return { deal, inputs, stop, winners, starter, turns: game.state.turn.number, spells: table.spells, error };
}
