import type { Node, NoFields } from "../../ir/node.ts";
import { isSorceryTime } from "../characteristics/sorcery-timing.ts";
import { viewOf } from "../characteristics/view.ts";
import { type CouldNotTell, orCouldNotTell } from "../could-not-tell.ts";
import { guided } from "../decisions/guide.ts";
import { commit } from "../events/perform.ts";
import type { Game } from "../game.ts";
import { attempt, type Refusal } from "../illegal.ts";
import type { ActionHandler, Mechanic } from "../rulebook.ts";
import type { PlayerId } from "../state/ids.ts";
import { keptCandidates } from "../state/kept-by-player.ts";
import { exists } from "../state/read.ts";
import { givePriority, passPriority } from "./priority.ts";

/** What a player can do with priority (117.1). Actions are plain data. The choices that follow are decisions. */
export interface ActionKinds {
  pass: NoFields;
}

export type Action<K extends keyof ActionKinds = keyof ActionKinds> = Node<ActionKinds, K>;

function handlerOf<K extends keyof ActionKinds>(game: Game, action: Action<K>): ActionHandler<K> {
  return game.rules.actions[action.kind];
}

/** The one test of an action's legality. A search for a way to complete it may reach its bound without an answer. */
export function canBeTaken(game: Game, player: PlayerId, action: Action): boolean | CouldNotTell {
  return orCouldNotTell(() => handlerOf<keyof ActionKinds>(game, action).isLegal(game, player, action));
}

function listCandidates(game: Game, player: PlayerId, withManaAbilities: boolean): Action[] {
  const actions: Action[] = [];
  for (const handler of game.rules.schedule.actions)
    for (const action of handler.candidates(game, player, withManaAbilities)) actions.push(action);
  return actions;
}

/** Every legal action of the player who has priority, and some that are not. It is much quicker than `legalActions`. */
export function candidateActions(game: Game, player: PlayerId, withManaAbilities = true): readonly Action[] {
  const list = (): Action[] => listCandidates(game, player, withManaAbilities);
  if (!game.usesCaches || withManaAbilities || isSorceryTime(game, player)) return list();
  return keptCandidates(viewOf(game), player, list);
}

export function legalActions(game: Game, player: PlayerId, withManaAbilities = true): Action[] {
  return candidateActions(game, player, withManaAbilities).filter(
    (action) => canBeTaken(game, player, action) === true,
  );
}

/** The player who has priority acts. An illegal action is wholly undone, and the reason is returned (733.1). */
export function takeAction(game: Game, player: PlayerId, action: Action): Refusal | undefined {
  if (action.kind === "pass") {
    passPriority(game);
    return undefined;
  }
  const take = (): void => handlerOf<keyof ActionKinds>(game, action).take(game, player, action);
  const refused = attempt(game, action.kind === "play" ? take : () => guided(game, take));
  // 117.3c
  if (!refused) givePriority(game, player);
  return refused;
}

/** 104.3a: at any time, and nothing can replace or forbid it. */
export function concede(game: Game, player: PlayerId): void {
  if (game.state.over || !exists(game, player)) return;
  commit(game, [{ kind: "loseGame", player, because: { reason: "they concede", rule: "104.3a" } }]);
  if (game.state.priority !== null) givePriority(game, game.state.priority);
}

export const passing = {
  actions: { pass: { candidates: () => [{ kind: "pass" }], isLegal: () => true, take: (game) => passPriority(game) } },
} satisfies Mechanic;
