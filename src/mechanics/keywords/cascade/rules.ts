import { mayCastNow, offerFrom } from "../../../engine/casting/resolving.ts";
import { withRoles } from "../../../engine/characteristics/evaluate/patterns.ts";
import { follow } from "../../../engine/characteristics/evaluate/select.ts";
import { hasType, inForce, manaValueOf } from "../../../engine/characteristics/view.ts";
import { type Context, copyContext, DONE } from "../../../engine/context.ts";
import { shuffledCards } from "../../../engine/decisions/chance.ts";
import { execute } from "../../../engine/effects/execute.ts";
import { movedBy, moveEvent } from "../../../engine/events/move.ts";
import { act } from "../../../engine/events/perform.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { ObjectId } from "../../../engine/state/ids.ts";
import { exists, isIn, objectsIn } from "../../../engine/state/read.ts";
import type { Filter } from "../../../ir/filter.ts";
import type { RuleNumber } from "../../../rules/numbers.ts";
import { FREE } from "../../casting/play/ir.ts";
import "./ir.ts";

/** Exiles cards from the top, one at a time, until a nonland card that is small enough. */
function exileUntil(ctx: Context, most: number): { exiled: ObjectId[]; found?: ObjectId } {
  const { game, actor } = ctx;
  const exiled: ObjectId[] = [];
  for (const card of objectsIn(game, "library", actor).toReversed()) {
    act(ctx, [moveEvent(game, card, "exile", { verb: "exile", ...movedBy(ctx) })]);
    const id = follow(ctx, card);
    if (!isIn(game, id, "exile")) continue;
    exiled.push(id);
    if (!hasType(game, id, "Land") && manaValueOf(game, id) <= most) return { exiled, found: id };
  }
  return { exiled };
}

/** Offers the first card that is small enough for free. What is not cast goes to the bottom, but for `keeps`. */
export function castFromTop(ctx: Context, most: number, keeps: boolean, rule: RuleNumber): ObjectId | undefined {
  const { game } = ctx;
  const { exiled, found } = exileUntil(ctx, most);
  for (const { ctx: standing, node } of keeps ? [] : inForce(game, "asYouCascade"))
    if (standing.controller === ctx.actor)
      execute(copyContext(withRoles(standing, { object: exiled }), { cantChoose: false }), node.effect);
  const small: Filter = { kind: "measures", measure: { kind: "manaValue" }, comparison: "<=", amount: most };
  if (found === undefined) game.log?.didNot(`No nonland card with mana value ${most} or less was found.`, rule);
  else if (mayCastNow(ctx, found, { ...offerFrom(ctx, FREE, small), rule }) === undefined && keeps)
    act(ctx, [moveEvent(game, found, "hand", movedBy(ctx))]);
  const rest = shuffledCards(
    game,
    exiled.filter((id) => exists(game, id)),
  );
  act(
    ctx,
    rest.map((id) => moveEvent(game, id, "library", { position: "bottom", ...movedBy(ctx) })),
  );
  return found;
}

export const cascade = {
  statics: { asYouCascade: { phrase: null } },
  effects: {
    cascade: {
      run: (ctx) => {
        castFromTop(ctx, manaValueOf(ctx.game, ctx.source) - 1, false, "702.85a");
        return DONE;
      },
      phrase: null,
    },
  },
} satisfies Mechanic;
