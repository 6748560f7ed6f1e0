/** What the start of a game leaves out: the first draw, and triggers on what is done with an opening hand. */

import type { Step } from "../../../ir/terms.ts";
import type { RuleNumber } from "../../../rules/numbers.ts";
import { isRestart } from "../../play/trace.ts";
import type { Finding } from "../finding.ts";
import { eventsIn } from "../stretches.ts";
import type { Ground } from "./ground.ts";

export function gameStartGrounds({ trace, clause, scenes }: Finding): Ground[] {
  const restart = trace.scenes.findIndex(isRestart);
  if (scenes.length > 0 || (restart < 0 && !trace.draft.game.openingHands)) return [];
  const firstTurn = trace.scenes.slice(Math.max(0, restart)).filter(({ game }) => game.state.turn.number === 1);
  const begins = (step: Step): boolean =>
    firstTurn.some((scene) => eventsIn(scene, "stepBegins").some((event) => event.step === step));
  const ground = (text: string, ...rules: RuleNumber[]): Ground[] => [
    { text, rules, force: "deciding", about: [], isNegative: true },
  ];
  const skipsDraw = clause?.verb.name === "draw" && begins("main1") && !begins("draw");
  if (skipsDraw && trace.draft.game.format === "two-headed-giant")
    return ground("In Two-Headed Giant, the team that plays first skips the draw step of their first turn.", "103.8b");
  if (skipsDraw)
    return ground(
      "In a game that begins with two players, the starting player skips the draw step of their first turn.",
      "103.8a",
      "727.1a",
    );
  const isUsed = trace.scenes.some(
    ({ notice }) => notice.kind === "chose" && notice.decision.rule === "103.6" && notice.answer === true,
  );
  return clause?.verb.name === "trigger" && isUsed && restart >= 0
    ? ground(
        "Cards of opening hands are used before the rest of the effect that restarts the game is carried out.",
        "103.6",
        "727.4",
      )
    : [];
}
