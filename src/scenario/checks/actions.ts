/** The checks of whether something could be done. Nothing is changed. */

import { Explanation, routinely } from "../../engine/explanation.ts";
import { forkGame, type Game } from "../../engine/game.ts";
import type { Refusal } from "../../engine/illegal.ts";
import { whyNot } from "../play/act.ts";
import { ScenarioAgent } from "../play/agent.ts";
import { AnswerSheet } from "../play/choices.ts";
import { Clock } from "../play/clock.ts";
import { declare } from "../play/declare.ts";
import type { Table } from "../play/table.ts";
import { listed } from "../problem.ts";
import type { ActionCheck, DeclarationCheck } from "../read/check.ts";
import type { Verdict } from "./objects.ts";

export function possibility(possible: boolean, refused: Refusal | undefined, words: (can: boolean) => string): Verdict {
  const reason = refused && `${refused.reason}${refused.rules.length > 0 ? ` [${refused.rules.join(", ")}]` : ""}`;
  if (possible === !refused) return { held: true, expected: words(possible), because: reason };
  return { held: false, expected: words(possible), actual: reason ?? words(true) };
}

/** The check prints the reason itself. It is also a part of the explanation, so that `cites` and `--why-not` find it. */
function onRecord(game: Game, refused: Refusal | undefined, words: (can: boolean) => string): Refusal | undefined {
  if (refused?.rules.length)
    routinely(game, refused.rules, () => game.log?.didNot(`${words(false)}. ${refused.reason}`, ...refused.rules));
  return refused;
}

export function checkAction(table: Table, { action, possible }: ActionCheck): Verdict {
  const { verb, card, by, using, ability, targets } = action;
  const how = `${ability ? ` ("${ability}")` : ""}${using ? ` using ${using}` : ""}${targets?.length ? ` targeting ${listed(targets, "and")}` : ""}`;
  const words = (can: boolean): string => {
    const modal = can ? "can" : "can't";
    return by
      ? `${by} ${modal} ${verb} ${card}${how}`
      : `${card} ${modal} be ${{ cast: "cast", play: "played", activate: "activated" }[verb]}${how}`;
  };
  return possibility(possible, onRecord(table.game, whyNot(table, action), words), words);
}

/** Takes the step on a copy of the game, with the answers that the players have left. */
export function checkDeclaration(
  { game, cards, names, agent: { sheet } }: Table,
  { step, possible }: DeclarationCheck,
): Verdict {
  const left = game.state.players.map(({ id }) => sheet.unused(id).map(({ choice }) => choice));
  const agent = new ScenarioAgent(names, new AnswerSheet(left), { payments: [] });
  const fork = forkGame(game, agent);
  fork.log = new Explanation(fork);
  agent.game = fork;
  const { refused } = declare({ game: fork, cards, names, agent, clock: new Clock(fork) }, step);
  // The work counts towards the limit.
  game.state.eventCount = fork.state.eventCount;
  const parts =
    step.kind === "attack"
      ? step.attacks.map(({ card, defender }) => (defender ? `${card} against ${defender}` : card))
      : step.blocks.map(({ card, attacker }) => `${card} on ${listed(attacker, "and")}`);
  const what = step.kind === "attack" ? "an attack" : "a block";
  const words = (can: boolean): string =>
    `${what} with ${listed(parts, "and") || "nothing"}${step.at?.turn ? ` in turn ${step.at.turn}` : ""} is ${can ? "" : "not "}legal`;
  return possibility(possible, onRecord(game, refused, words), words);
}
