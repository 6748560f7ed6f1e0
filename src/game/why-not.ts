/** Why a player can do nothing with an object. */

import { activationsOf } from "../engine/casting/offered-actions.ts";
import { nameOf } from "../engine/characteristics/words/names.ts";
import { attackObstacles } from "../engine/combat/attack-rules.ts";
import { blockObstacles } from "../engine/combat/block-rules.ts";
import { CouldNotTell, orCouldNotTell, type SearchBound } from "../engine/could-not-tell.ts";
import type { Decision } from "../engine/decisions/ask.ts";
import type { Game } from "../engine/game.ts";
import { ASSUMING_AGENT } from "../engine/game.ts";
import { explainedFork, lostActivations } from "../engine/reasons/obstacles.ts";
import { type Id, isPlayer, type ObjectId, type PlayerId } from "../engine/state/ids.ts";
import { objectOf } from "../engine/state/read.ts";
import { type Action, canBeTaken, takeAction } from "../engine/turn/actions.ts";
import type { Zone } from "../ir/terms.ts";
import { holderOf, isInPlay } from "./describe.ts";
import { canSee } from "./hidden.ts";
import { actionLabel } from "./prompt.ts";
import { isBareManaAbility } from "./questions.ts";

export interface Obstacle {
  /** The action that is refused. Absent if the object has none to try. */
  readonly label?: string;
  readonly text: string;
  readonly rules: readonly string[];
  /** The action is not offered because a search ran out, and no rule is known to forbid it. */
  readonly undecided?: SearchBound;
}

const WHAT_IS_IN: Readonly<Record<Zone, string>> = {
  battlefield: "a permanent on the battlefield",
  stack: "on the stack",
  hand: "a card in a hand",
  graveyard: "a card in a graveyard",
  library: "a card in a library",
  exile: "a card in exile",
  command: "in the command zone",
  outside: "outside the game",
};

/** For an object that is not a card to cast or play, and has no ability to activate. */
export function idleReason(game: Game, id: ObjectId): Obstacle {
  const name = nameOf(game, id);
  const [lost] = lostActivations(game, id);
  if (lost) return { text: lost.why.reason, rules: lost.why.rules };
  return objectOf(game, id).zone === "stack"
    ? { text: `${name} is waiting on the stack. The top object resolves when all players pass.`, rules: ["117.4"] }
    : { text: `${name} has no activated abilities. Any others work by themselves.`, rules: ["113.3", "602.1"] };
}

/** What stands in the way of each action with an object that the player, who has priority, can see. */
export function obstaclesTo(game: Game, player: PlayerId, object: ObjectId): Obstacle[] {
  if (!game.state.zones.flat().includes(object) || !canSee(game, player, object)) return [];
  const faces = isInPlay(objectOf(game, object)) ? [] : (objectOf(game, object).card?.faces ?? []);
  const land = faces.findIndex(({ types }) => types.includes("Land"));
  const actions: Action[] = activationsOf(game, object).map(({ action }) => action);
  if (faces.some(({ types }) => !types.includes("Land"))) actions.unshift({ kind: "cast", object });
  if (land >= 0) actions.unshift({ kind: "play", object, face: land });
  if (actions.length === 0) return [idleReason(game, object)];
  return actions.flatMap((action): Obstacle[] => {
    const label = actionLabel(game, action);
    const trial = explainedFork(game, ASSUMING_AGENT);
    const verdict = canBeTaken(trial, player, action);
    const refused = verdict instanceof CouldNotTell ? verdict : orCouldNotTell(() => takeAction(trial, player, action));
    if (refused instanceof CouldNotTell) return [{ label, text: refused.message, rules: [], undecided: refused.bound }];
    if (refused) return [{ label, text: refused.reason, rules: refused.rules }];
    const text = "A mana ability is activated for you when a cost is paid.";
    return isBareManaAbility(game, action) ? [{ label, text, rules: ["601.2g"] }] : [];
  });
}

/** Why a player or an object is no answer to a question that asks for some. Undefined if it is one. */
export function whyNotCandidate(game: Game, decision: Decision, id: Id): Obstacle | undefined {
  if (decision.kind === "attackers" || decision.kind === "blockers") {
    const [obstaclesOf, targets] =
      decision.kind === "attackers"
        ? [attackObstacles(game), decision.defenders]
        : [blockObstacles(game), decision.attackers];
    if (isPlayer(id) || objectOf(game, id).zone !== "battlefield" || holderOf(game, id) !== decision.player)
      return undefined;
    const all = targets.map((target) => obstaclesOf({ actor: id, target })[0]);
    const why = all.includes(undefined) ? undefined : all[0]?.();
    return why && { text: why.reason, rules: why.rules };
  }
  if (decision.kind !== "entities" || decision.candidates.includes(id)) return undefined;
  const why = decision.whyNot?.(id);
  if (why) return { text: why.reason, rules: why.rules };
  const name = nameOf(game, id);
  if (!decision.aim)
    return { text: `${name} is not among what can be chosen.`, rules: decision.rule ? [decision.rule] : [] };
  const zone = isPlayer(id) ? undefined : objectOf(game, id).zone;
  const what = zone === undefined ? "a player" : WHAT_IS_IN[zone];
  return { text: `${nameOf(game, decision.aim.source)} can't target ${name}, which is ${what}.`, rules: ["115.1"] };
}

/** With a `decision`, what keeps the player from choosing something that they can see. Without one, they have priority. */
export function obstaclesAt(game: Game, player: PlayerId, decision: Decision | null, id: Id): Obstacle[] {
  if (!decision) return obstaclesTo(game, player, id);
  const isThere = isPlayer(id)
    ? id in game.state.players
    : game.state.zones.flat().includes(id) && canSee(game, player, id);
  const why = isThere ? whyNotCandidate(game, decision, id) : undefined;
  return why ? [why] : [];
}
