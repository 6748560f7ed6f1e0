import type { Context } from "../context.ts";
import type { Game } from "../game.ts";
import type { Id, ObjectId } from "../state/ids.ts";
import { objectOf } from "../state/read.ts";
import { updateObject } from "../state/write.ts";
import type { ManaUnit } from "./pool.ts";

/** What was given up to activate an ability, kept on the ability. A copy has none of it (707.10). */

declare module "../state/object.ts" {
  interface ObjectMarks {
    activatedWith: Payments;
  }
}

export interface Payments {
  readonly mana?: readonly ManaUnit[];
  readonly life?: number;
  readonly sacrifices?: number;
  readonly tapped?: readonly Id[];
}

export function paymentsFor(game: Game, ability: ObjectId): Payments {
  return objectOf(game, ability).marks.activatedWith ?? {};
}

export function addPayments(game: Game, ability: ObjectId, more: Payments): void {
  updateObject(game, ability, {
    marks: { ...objectOf(game, ability).marks, activatedWith: { ...paymentsFor(game, ability), ...more } },
  });
}

/** Records life or sacrifices that are paid for an activated ability on the stack. Otherwise it does nothing. */
export function notePayment(
  { game, isPaying, ability, stackObject }: Context,
  what: "life" | "sacrifices",
  amount: number,
): void {
  if (amount === 0 || !isPaying || ability?.kind !== "activated" || stackObject === null) return;
  addPayments(game, stackObject, { [what]: (paymentsFor(game, stackObject)[what] ?? 0) + amount });
}

/** Likewise for the permanents that a cost has the player tap. */
export function noteTapped({ game, isPaying, ability, stackObject }: Context, ids: readonly Id[]): void {
  if (!isPaying || ability?.kind !== "activated" || stackObject === null) return;
  addPayments(game, stackObject, { tapped: [...(paymentsFor(game, stackObject).tapped ?? []), ...ids] });
}
