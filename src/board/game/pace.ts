/** Where a game against bots waits for the person. */
import type { View } from "../../game/seen.ts";
import { backstage, type Game } from "../../library/game.ts";
import type { BotGameSetUp, Pace } from "./moves.ts";

export const PERSON = 0;

/** With something to cast or activate: whether this is a moment at which people want to. */
function isWorthAStop({ step, active, stack, battlefield, players }: View, pace: Pace, isSameTurn: boolean): boolean {
  if (pace === "always") return true;
  if (stack[0]) return stack[0].controller !== PERSON;
  if (pace === "nextTurn" && isSameTurn) return false;
  const isOwn = (id: number | null): boolean =>
    (battlefield.find((each) => each.id === id)?.controller ?? id) === PERSON;
  // What two bots do to each other in combat is their own affair.
  const isFought = battlefield.some(
    ({ attacking, defender }) => attacking && (players.length === 2 || active === PERSON || isOwn(defender)),
  );
  if (step === "blockers") return isFought;
  if (active === PERSON) return step === "main1" || step === "main2";
  const isLastBot = players.slice(active + 1).every(({ status }) => status !== "playing");
  return (step === "end" && isLastBot) || (step === "attackers" && isFought);
}

export interface Pacing {
  readonly bot: BotGameSetUp["bot"];
  readonly pace: Pace;
  /** The turn in which the person last moved. */
  readonly turn: number;
  readonly paysUnasked?: boolean;
}

/** Lets the bots play, and passes for the person, until the person is to move or is out of the game. */
export function playOn(game: Game, { bot, pace, turn, paysUnasked }: Pacing): void {
  for (
    backstage.playBotsAround(game, PERSON, bot);
    game.decider === PERSON;
    backstage.playBotsAround(game, PERSON, bot)
  ) {
    const { question } = game;
    if (!question || pace === "hold") return;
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
