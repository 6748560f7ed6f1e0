import type { Node, NoFields } from "../../ir/node.ts";
import { isSorceryTime } from "../characteristics/sorcery-timing.ts";
import { viewOf } from "../characteristics/view.ts";
import { guided } from "../decisions/guide.ts";
import { commit } from "../events/perform.ts";
import type { Game } from "../game.ts";
import { attempt, type Refusal } from "../illegal.ts";
import { flatMap } from "../lists.ts";
import type { ActionHandler, Mechanic } from "../rulebook.ts";
import type { ObjectId, PlayerId } from "../state/ids.ts";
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

/**
 * What a handler may answer for no actions, if there will be none at instant speed until the board, a card elsewhere,
 * what is tapped or a mana pool changes. It is not asked again until then, which saves most of the work of most turns.
 */
export const STILL_NONE: readonly never[] = [];

export function legalActions(game: Game, player: PlayerId, withManaAbilities = true): Action[] {
  const view = viewOf(game);
  view.idle ??= game.state.players.map(() => 0);
  const idle = withManaAbilities || isSorceryTime(game, player) ? undefined : view.idle;
  const actions: Action[] = [];
  let still = idle?.[player] ?? 0;
  let bit = 1;
  for (const handler of game.rules.schedule.actions) {
    if ((still & bit) === 0) {
      const legal: readonly Action[] = handler.legal(game, player, withManaAbilities);
      if (legal === STILL_NONE) still |= bit;
      else for (const action of legal) actions.push(action);
    }
    bit <<= 1;
  }
  if (idle) idle[player] = still;
  return actions;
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
  actions: { pass: { legal: () => [{ kind: "pass" }], take: (game) => passPriority(game) } },
} satisfies Mechanic;

/** The actions of each of these objects. Which objects they are must not turn on the step. */
export function actionsOfEach<T>(ids: readonly ObjectId[], actions: (id: ObjectId) => readonly T[]): readonly T[] {
  return ids.length === 0 ? STILL_NONE : flatMap(ids, actions);
}
