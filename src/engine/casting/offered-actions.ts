import type { Ability } from "../../ir/ability.ts";
import type { Game } from "../game.ts";
import { flatMap } from "../lists.ts";
import type { ObjectId } from "../state/ids.ts";
import type { Action, ActionKinds } from "../turn/actions.ts";

/** An activated ability or a special action that an object offers. */
export interface Activation {
  readonly action: Action;
  readonly ability?: Ability;
  /** Its keywords, and last its text. */
  readonly labels: readonly string[];
}

declare module "../rulebook.ts" {
  interface ActionHandler<K extends keyof ActionKinds> {
    /** For an ability or a special action: those that belong to this object where it is, legal now or not. */
    of?(game: Game, object: ObjectId): readonly Activation[];
  }
}

export function activationsOf(game: Game, object: ObjectId): readonly Activation[] {
  return flatMap(Object.values(game.rules.actions), (handler) => handler.of?.(game, object) ?? []);
}
