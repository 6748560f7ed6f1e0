/** Which of the engine's questions and actions are put to the players of a whole game. */

import { abilitiesOf } from "../engine/characteristics/abilities.ts";
import type { Decision, DecisionKind } from "../engine/decisions/ask.ts";
import type { Game } from "../engine/game.ts";
import { isManaAbility } from "../engine/mana/abilities.ts";
import type { PlayerId } from "../engine/state/ids.ts";
import { type Action, legalActions } from "../engine/turn/actions.ts";
import type { Match } from "./match.ts";
import type { MatchSetup } from "./setup.ts";

export const PASS: Action<"pass"> = Object.freeze({ kind: "pass" });

type Tests<Extra extends unknown[]> = {
  readonly [K in DecisionKind]?: (decision: Decision<K>, ...extra: Extra) => boolean;
};

const MULLIGAN: Tests<[]> = {
  option: ({ purpose, options }) => purpose === "word" && options[1]?.label === "mulligan",
};

/** 103.5. Its options are "keep" and "mulligan", in that order. */
export function isMulligan<K extends DecisionKind>(decision: Decision<K>): boolean {
  const test: Tests<[]>[K] = MULLIGAN[decision.kind];
  return test?.(decision) ?? false;
}

const OPEN: Tests<[MatchSetup]> = {
  option: (decision, { mulligans }) => !decision.forced && (mulligans !== false || !isMulligan<"option">(decision)),
  payment: ({ ways }, { choosesPayments }) => choosesPayments === true && ways().length > 0,
  // For these two, `forced` means only that the assumed answer is not worth a remark.
  attackers: ({ candidates, defenders }) => candidates.length > 0 && defenders.length > 0,
  blockers: (decision) =>
    decision.candidates.some((blocker) => decision.attackers.some((each) => decision.canBlock(blocker, each))),
};

/** Whether there is something to decide. Only these questions are asked, and only their answers are saved. */
export function isOpen<K extends DecisionKind>({ setup }: Match, decision: Decision<K>): boolean {
  const test: Tests<[MatchSetup]>[K] = OPEN[decision.kind];
  return test ? test(decision, setup) : !decision.forced;
}

export function isBareManaAbility(game: Game, action: Action): boolean {
  const ability = action.kind === "activate" ? abilitiesOf(game, action.object).activated[action.index] : undefined;
  return ability !== undefined && isManaAbility(ability);
}

/** Passing, and the legal actions other than bare mana abilities, which a payment activates by itself. */
export function meaningfulActions(game: Game, player: PlayerId): Action[] {
  return legalActions(game, player, false);
}

/** A question of any one kind is a question. The compiler can't see that while the kind is a type parameter. */
export function widened<K extends DecisionKind>(decision: Decision<K>): Decision;
export function widened<K extends DecisionKind>(decision: Decision<K>): Decision<K> | Decision {
  return decision;
}
