import type { Duration } from "../../ir/duration.ts";
import type { Pattern } from "../../ir/pattern.ts";
import type { Static } from "../../ir/static.ts";
import type { RuleNumber } from "../../rules/numbers.ts";
import { memoized } from "../../text/memoized.ts";
import { holds } from "../characteristics/evaluate/amount.ts";
import { fit } from "../characteristics/evaluate/patterns.ts";
import { selectPlayers } from "../characteristics/evaluate/select.ts";
import { conditionFact } from "../characteristics/words/facts.ts";
import { BARE_EFFECT, listed, nameOf, namesOf } from "../characteristics/words/names.ts";
import { clauseOf } from "../characteristics/words/quotes.ts";
import { type Context, contextOf, copyContext, frameOf, recall } from "../context.ts";
import type { Game } from "../game.ts";
import type { PlayerId } from "../state/ids.ts";
import { isActive, isTheirNextTurn } from "../state/players.ts";
import { exists } from "../state/read.ts";
import type { Lasting } from "../state/state.ts";
import { nextTimestamp, updateState } from "../state/write.ts";
import type { GameEvent } from "./event.ts";

/** The part that everything with a duration has, for something that begins now. */
export function lasting(ctx: Context, duration: Duration): Lasting {
  const { game } = ctx;
  const turnOf = "of" in duration ? selectPlayers(ctx, duration.of) : [];
  // What outlasts the instruction has no actor of its own, so each player's part is fixed now.
  const own = ctx.distributed
    ? copyContext(ctx, { memory: Object.fromEntries(Object.keys(ctx.memory).map((name) => [name, recall(ctx, name)])) })
    : ctx;
  return {
    timestamp: nextTimestamp(game),
    frame: frameOf(own),
    duration,
    createdOnTurn: game.state.turn.number,
    turnOf,
  };
}

/** Ends the continuous effects and delayed triggers that fit. */
export function expire(game: Game, ends: (each: Lasting) => boolean, rule?: RuleNumber): void {
  const { effects, delayed } = game.state;
  if (!effects.some(ends) && !delayed.some(ends)) return;
  const ended = new Set<Lasting>([...effects, ...delayed].filter(ends));

  if (game.log && rule) {
    const sources = new Set(effects.filter((each) => ended.has(each)).map((each) => nameOf(game, each.frame.source)));
    const names = [...sources].filter((name) => name !== BARE_EFFECT);
    if (sources.has(BARE_EFFECT)) game.log.say("The effect ends.", rule);
    if (names.length > 0)
      game.log.say(
        `The ${names.length > 1 ? "effects" : "effect"} of ${listed(names)} ${names.length > 1 ? "end" : "ends"}.`,
        rule,
      );
  }
  updateState(game, {
    effects: effects.filter((each) => !ended.has(each)),
    delayed: delayed.filter((each) => !ended.has(each)),
  });
}

const hasOpenEnded = memoized((all: readonly Lasting[]): boolean =>
  all.some(({ duration }) => duration.lasts === "while" || endingEvent(duration) !== undefined),
);

function endingEvent(duration: Duration): Pattern | undefined {
  return duration.lasts === "until" ? duration.event : duration.lasts === "this turn" ? duration.orUntil : undefined;
}

/** Whether anything lasts until some event, or for as long as something is so. */
export function canEndOnItsOwn({ state }: Game): boolean {
  return (
    (state.effects.length > 0 && hasOpenEnded(state.effects)) ||
    (state.delayed.length > 0 && hasOpenEnded(state.delayed))
  );
}

/** 611.2b: ends what lasted until one of these events, or for as long as something that is no longer so. */
export function expireAfter(game: Game, events: readonly GameEvent[]): void {
  if (!canEndOnItsOwn(game)) return;
  const { effects } = game.state;
  expire(
    game,
    ({ duration, frame }) => {
      if (duration.lasts === "while") return !holds(contextOf(game, frame, true), duration.condition);
      const ending = endingEvent(duration);
      return ending !== undefined && events.some((event) => fit(contextOf(game, frame, true), ending, event));
    },
    "611.2b",
  );
  if (game.state.effects !== effects) expireAfter(game, []);
}

/** 514.2 */
export function expireAtCleanup(game: Game): void {
  const ends = (each: Lasting): boolean => {
    const { lasts } = each.duration;
    if (lasts === "this turn" || lasts === "this combat" || lasts === "this upkeep") return true;
    return (lasts === "through next turn" || lasts === "during next turn") && isTheirNextTurn(game, each);
  };
  expire(game, ends, "514.2");
}

/** As these players' turn begins, or would have if they were still in the game (800.4m). */
export function expireAtTurnOf(game: Game, players: readonly PlayerId[]): void {
  expire(
    game,
    ({ duration: { lasts }, turnOf }) =>
      (lasts === "until next turn" && turnOf.some((id) => players.includes(id))) ||
      (lasts === "through next upkeep" && turnOf.some((id) => players.includes(id) && !exists(game, id))),
    "611.2a",
  );
}

/** As an upkeep begins: what lasts through the active player's next one now ends with this step. */
export function reachUpkeep(game: Game): void {
  const isDue = ({ duration, turnOf }: Lasting): boolean =>
    duration.lasts === "through next upkeep" && turnOf.some((id) => isActive(game, id));
  const { effects, delayed } = game.state;
  if (!effects.some(isDue) && !delayed.some(isDue)) return;
  const reached = <T extends Lasting>(each: T): T =>
    isDue(each) ? { ...each, duration: { lasts: "this upkeep" } } : each;
  updateState(game, { effects: effects.map(reached), delayed: delayed.map(reached) });
}

/** Ends an effect from a resolved instruction early, as when a shield is used up. */
export function endEffect(game: Game, timestamp: number): void {
  expire(game, (each) => each.timestamp === timestamp);
}

/** Changes what is left of an effect from a resolved instruction. */
export function reviseEffect(game: Game, timestamp: number, node: Static): void {
  updateState(game, {
    effects: game.state.effects.map((each) => (each.timestamp === timestamp ? { ...each, node } : each)),
  });
}

export function durationText(game: Game, { duration, turnOf, frame }: Lasting): string {
  const theirTurn = (): string => `${namesOf(game, turnOf)}'s next turn`;
  const own = (pattern: RegExp): string | undefined => clauseOf(contextOf(game, frame), pattern);
  switch (duration.lasts) {
    case "indefinitely":
      return "";
    case "this turn":
      return " until end of turn";
    case "this combat":
      return " until end of combat";
    case "until next turn":
      return ` until ${theirTurn()}`;
    case "through next turn":
      return ` until the end of ${theirTurn()}`;
    case "through next upkeep":
      return ` until the end of ${namesOf(game, turnOf)}'s next upkeep`;
    case "this upkeep":
      return " until the end of this upkeep";
    case "during next turn":
      return ` during ${theirTurn()}`;
    case "until":
    case "while": {
      const clause = own(
        duration.lasts === "until" ? /\b[Uu]ntil (?!end of turn)[^,.\n"]+/g : /\b[Ff]or as long as [^,.\n"]+/g,
      );
      if (clause) return ` “${clause.replace(/^[UF]/, (letter) => letter.toLowerCase())}”`;
      const so =
        duration.lasts === "while" ? conditionFact(contextOf(game, frame, true), duration.condition) : undefined;
      return so ? ` for as long as ${so.text}` : " for the time being";
    }
  }
}
