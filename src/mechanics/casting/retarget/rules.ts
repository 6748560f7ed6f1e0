import { fits } from "../../../engine/characteristics/evaluate/fits.ts";
import { selectIn } from "../../../engine/characteristics/evaluate/select.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { type Context, outcomeOf } from "../../../engine/context.ts";
import { askEntities } from "../../../engine/decisions/ask.ts";
import { flatMap } from "../../../engine/lists.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { targetsOf } from "../../../engine/stack/announce.ts";
import {
  candidatesAt,
  canRetarget,
  chooseNewTargets,
  partsOf,
  setTargets,
  whyNotNewTarget,
} from "../../../engine/stack/retarget.ts";
import type { Id, ObjectId } from "../../../engine/state/ids.ts";
import type { Filter } from "../../../ir/filter.ts";
import "./ir.ts";

function changeOne(ctx: Context, id: ObjectId, to: Filter | undefined): boolean {
  const { game, actor } = ctx;
  const old = targetsOf(partsOf(game, id));
  const changes = flatMap(old, (current, index) =>
    candidatesAt(game, id, old, index)
      .filter(
        (other) => other !== current && (!to || fits(ctx, to, other)) && canRetarget(game, id, old.with(index, other)),
      )
      .map((other) => ({ current, index, other })),
  );
  const pick = (what: string, ids: readonly Id[]): Id | undefined =>
    askEntities(game, {
      purpose: "target",
      player: actor,
      about: () => `${what} of ${nameOf(game, id)}`,
      candidates: [...new Set(ids)],
      min: 1,
      max: 1,
      whyNot: (other) => whyNotNewTarget(game, id, 0, other),
      rule: "115.7a",
    })[0];
  const changeable = changes.map(({ current }) => current);
  const from = new Set(changeable).size > 1 ? pick("the target to change", changeable) : changeable[0];
  const open = changes.filter(({ current }) => current === from);
  const chosen = pick(
    "the new target",
    open.map(({ other }) => other),
  );
  const change = open.find(({ other }) => other === chosen);
  if (change) setTargets(game, id, old.with(change.index, change.other), true);
  else game.log?.didNot(`${nameOf(game, id)} has no other legal target, so nothing is changed.`, "115.7a");
  return change !== undefined;
}

export const retarget = {
  effects: {
    chooseNewTargets: {
      run: (ctx, node) => {
        const ids = selectIn(ctx, node.object, "stack");
        for (const id of ids) setTargets(ctx.game, id, chooseNewTargets(ctx.game, id, ctx.actor), true);
        return outcomeOf(ids);
      },
      phrase: () => "choose new targets",
    },
    changeTarget: {
      run: (ctx, node) => outcomeOf(selectIn(ctx, node.object, "stack").filter((id) => changeOne(ctx, id, node.to))),
      phrase: () => "change the target",
    },
  },
} satisfies Mechanic;
