import { quantity } from "../../../engine/characteristics/evaluate/amount.ts";
import { fits } from "../../../engine/characteristics/evaluate/fits.ts";
import { named, select, selectPlayers } from "../../../engine/characteristics/evaluate/select.ts";
import { foresee } from "../../../engine/characteristics/layers/foresee.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { enterAttacking, enterBlocking } from "../../../engine/combat/enter.ts";
import type { Context } from "../../../engine/context.ts";
import { type Move, withCounters } from "../../../engine/events/move.ts";
import { objectOf } from "../../../engine/state/read.ts";
import { markObject, updateObject } from "../../../engine/state/write.ts";
import { isDoubleFaced, NO_CHARACTERISTICS } from "../../../ir/card.ts";
import type { Arrival } from "./ir.ts";

/** 712.14a: only a double-faced card can enter with its back face up. */
function turnOver({ game }: Context, { object, arriving }: Move): boolean {
  const { card } = objectOf(game, arriving);
  const back = isDoubleFaced(card) ? card?.faces[1] : undefined;
  if (back) updateObject(game, arriving, { face: 1, base: back });
  else game.log?.didNot(`${nameOf(game, object)} is not double-faced, so it can't enter transformed.`, "712.14a");
  return back !== undefined;
}

/** Settles the words once, and gives what makes each proposed move arrive so. Undefined for one that can't. */
export function arriving(ctx: Context, arrival: Arrival): (event: Move) => Move | undefined {
  const { game } = ctx;
  const { controller, attachedTo, attacking } = arrival;
  // 508.4a
  const defender = attacking && attacking !== true ? select(ctx, attacking) : undefined;
  const [player] = controller && controller !== "owner" ? selectPlayers(ctx, controller) : [];
  // A host that is gone is still named, so that an Aura does not look for another (303.4i).
  const host =
    attachedTo && (select(ctx, attachedTo)[0] ?? (attachedTo.kind === "self" ? named(ctx, attachedTo)[0] : undefined));
  const [attacker] = arrival.blocking ? select(ctx, arrival.blocking) : [];
  const counters = (arrival.counters ?? []).map(
    ({ counter, amount, onlyIf }) => [counter, quantity(ctx, amount), onlyIf] as const,
  );
  return (event) => {
    const id = event.arriving;
    const { owner, base } = objectOf(game, id);
    const holder = controller === "owner" ? owner : player;
    if (controller && holder === undefined) return undefined;
    if (holder !== undefined) updateObject(game, id, { defaultController: holder, lastController: holder });
    if (arrival.transformed && !turnOver(ctx, event)) return undefined;
    if (arrival.flipped) markObject(game, id, { flipped: true });
    if (arrival.tapped) updateObject(game, id, { tapped: true });
    if (attacking && defender?.length !== 0) enterAttacking(game, id, defender);
    if (attacker !== undefined) enterBlocking(game, id, attacker);
    if (arrival.faceDown) updateObject(game, id, { faceDown: NO_CHARACTERISTICS });
    if (host !== undefined) updateObject(game, id, { attachedTo: host });
    else if (attachedTo && base.subtypes.includes("Aura")) {
      game.log?.didNot(`There is nothing for ${base.name} to be attached to, so it does not enter.`, "303.4i");
      return undefined;
    }
    // 614.12
    if (counters.some(([, , onlyIf]) => onlyIf)) foresee(game, id);
    return counters
      .filter(([, , onlyIf]) => !onlyIf || fits(ctx, onlyIf, id))
      .reduce((move, [counter, amount]) => withCounters(move, counter, amount), event);
  };
}
