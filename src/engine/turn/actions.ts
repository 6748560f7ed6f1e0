import type { Node, NoFields } from "../../ir/node.ts";
import { memoized } from "../../text/memoized.ts";
import { commit } from "../events/perform.ts";
import type { Game } from "../game.ts";
import { guided } from "../guide.ts";
import { attempt, type Refusal } from "../illegal.ts";
import type { ActionHandler, Mechanic, Rulebook } from "../rulebook.ts";
import type { PlayerId } from "../state/ids.ts";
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

const handlersOf = memoized((rules: Rulebook) => Object.values(rules.actions));

export function legalActions(game: Game, player: PlayerId, withManaAbilities = true): Action[] {
  const actions: Action[] = [];
  for (const handler of handlersOf(game.rules)) {
    const legal: readonly Action[] = handler.legal(game, player, withManaAbilities);
    for (const action of legal) actions.push(action);
  }
  return actions;
}

/** The player who has priority acts. An illegal action is wholly undone, and the reason is returned (733.1). */
export function takeAction(game: Game, player: PlayerId, action: Action): Refusal | undefined {
  const take = (): void => handlerOf<keyof ActionKinds>(game, action).take(game, player, action);
  if (action.kind === "pass") {
    take();
    return undefined;
  }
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
