/** One way to play on from a question: by habit, in a copy of the game, until the bot's next upkeep is over. */

import type { Turn } from "../../engine/state/state.ts";
import type { ImaginedGame } from "../../game/lookahead.ts";
import type { Sight } from "../../game/sight.ts";
import { isCreature, THE_GAME } from "../quick/worth.ts";
import type { Departure } from "./departures.ts";
import { worthOfOpenMana } from "./evaluate.ts";
import { IDLE } from "./habitual-answers.ts";
import { LinePlayer, type Point, type Start } from "./line-player.ts";
import type { Survey } from "./survey.ts";

export interface Line {
  readonly points: readonly Point[];
  readonly score: number;
  readonly positions: number;
}

const MOST_POSITIONS = 250;
const EXTRA_TURN = 12;
/** What the card that it picks from an opponent's hand is worth beyond any other. */
const BEST_OF_HAND = 3;
const SOONER = 500;
const BROKEN_OFF = -20 * THE_GAME;
/** By so much may the turns after this one go better for a line than they have for any other. */
const HOPE = 4;

/** A win is better the sooner it comes, and a loss the later. Between those that are as soon, how it stands decides. */
function scoreOf(survey: Survey, sight: Sight): number {
  const turns = sight.turn.number - survey.turn.number;
  const status = sight.players[sight.player]?.status;
  const hasExtraTurn = survey.turn.active === sight.player && turns === 1;
  if (status === "playing") return survey.evaluate(sight) + (hasExtraTurn ? EXTRA_TURN : 0);
  return survey.evaluate(sight) + (status === "won" ? 1 : -1) * (10 * THE_GAME - SOONER * turns);
}

/** Lines that end this turn alike go on alike. What is owed later shows in none of this, but for the count of spells. */
function endingOf(sight: Sight, score: number): string {
  const tapped = sight
    .objectsIn("battlefield")
    .filter((id) => sight.status(id).tapped && isCreature(sight.characteristics(id)));
  return `${score.toFixed(4)} ${tapped.length} ${sight.spellsThisTurn} ${sight.librarySize(sight.player)}`;
}

/** What the turns up to its next upkeep add to the score. They are played out only if that is unknown, and could matter. */
function sequelOf(survey: Survey, game: ImaginedGame, score: number, toBeat: number): number {
  const { sight } = game;
  const ending = endingOf(sight, score);
  const known = survey.sequels.get(ending);
  if (known !== undefined) return known;
  const best = Math.max(...survey.sequels.values());
  if (survey.sequels.size > 0 && score + Math.max(best + HOPE, best / 3) < toBeat && !sight.hasExtraTurnComing)
    return best;
  const isPastUpkeep = ({ number, active, step }: Turn): boolean =>
    number > survey.turn.number && active === sight.player && step !== "untap" && step !== "upkeep";
  const sequel = game.playUntil(isPastUpkeep, MOST_POSITIONS) ? scoreOf(survey, sight) - score : BROKEN_OFF;
  survey.sequels.set(ending, sequel);
  return sequel;
}

/** Without a departure, it is the first line of the search. The score of a line that can't reach `toBeat` is a guess. */
export function playLine(survey: Survey, from: Start, departure?: Departure, toBeat = -Infinity): Line {
  const player = new LinePlayer(survey, from, departure);
  const game = from.bookmark(player, IDLE);
  const { sight } = game;
  const isPlayedOut = game.playUntil(
    ({ number, step }) => number > survey.turn.number || step === "cleanup",
    MOST_POSITIONS,
  );
  let score = isPlayedOut ? scoreOf(survey, sight) : BROKEN_OFF;
  if (isPlayedOut && sight.players[sight.player]?.status === "playing") {
    const openMana = survey.turn.active === sight.player ? worthOfOpenMana(sight, (id) => survey.knows(sight, id)) : 0;
    const unseen = openMana + BEST_OF_HAND * player.picks;
    score += unseen + sequelOf(survey, game, score, toBeat - unseen);
  }
  return { points: player.points, score, positions: game.positions };
}
