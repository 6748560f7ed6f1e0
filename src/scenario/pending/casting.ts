import type { Game } from "../../engine/game.ts";
import type { Action } from "../../engine/turn/actions.ts";
import type { Ability } from "../../ir/ability.ts";

declare module "../../engine/decisions.ts" {
  interface Option {
    readonly words?: readonly string[];
  }
}

export function activationsOf(
  _game: Game,
  _object: number,
): readonly { action: Action; ability?: Ability; labels: readonly string[] }[] {
  throw new Error("Activating is not built yet.");
}
