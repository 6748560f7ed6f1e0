import { fits, fitsIfGiven } from "../../../engine/characteristics/evaluate/fits.ts";
import { inspect, select, selectIn } from "../../../engine/characteristics/evaluate/select.ts";
import { ownOf } from "../../../engine/characteristics/own-effects.ts";
import { characteristicsOf } from "../../../engine/characteristics/view.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { namesFor } from "../../../engine/characteristics/words/nouns.ts";
import { whole } from "../../../engine/characteristics/words/wording.ts";
import { type Context, outcomeOf, remember } from "../../../engine/context.ts";
import { askEntities } from "../../../engine/decisions/ask.ts";
import type { Game } from "../../../engine/game.ts";
import { flatMap } from "../../../engine/lists.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { targetsOf } from "../../../engine/stack/announce.ts";
import {
  candidatesAt,
  canRetarget,
  chooseNewTargets,
  partsOf,
  setChosenTargets,
  setTargets,
  whyNotNewTarget,
} from "../../../engine/stack/retarget.ts";
import type { Id, ObjectId } from "../../../engine/state/ids.ts";
import { isObject } from "../../../engine/state/ids.ts";
import { recalling } from "../../../ir/build.ts";
import type { Effect } from "../../../ir/effect.ts";
import { allOf } from "../../../ir/filter.ts";
import { isBeingCast } from "../under-way/rules.ts";
import "./ir.ts";

function changeOne(ctx: Context, id: ObjectId, { to, everywhere }: Effect<"changeTarget">): boolean {
  const { game, actor } = ctx;
  const old = targetsOf(partsOf(game, id));
  const changed = (index: number, other: Id): Id[] => (everywhere ? old.map(() => other) : old.with(index, other));
  const changes = flatMap(old, (current, index) =>
    candidatesAt(game, id, old, index)
      .filter(
        (other) => other !== current && fitsIfGiven(ctx, to, other) && canRetarget(game, id, changed(index, other)),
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
  if (change) setChosenTargets(game, id, changed(change.index, change.other), true);
  else game.log?.didNot(`${nameOf(game, id)} has no other legal target, so nothing is changed.`, "115.7a");
  return change !== undefined;
}

/** Whether there is a way to give every place from `at` on another target, with those before it as in `ids`. */
function allChanged(game: Game, id: ObjectId, ids: readonly Id[], at: number): boolean {
  const old = targetsOf(partsOf(game, id));
  if (at === old.length) return canRetarget(game, id, ids);
  return candidatesAt(game, id, ids, at).some(
    (other) => other !== old[at] && allChanged(game, id, ids.with(at, other), at + 1),
  );
}

function changeAll({ game, actor: player }: Context, id: ObjectId): boolean {
  const old = targetsOf(partsOf(game, id));
  if (!allChanged(game, id, old, 0)) {
    game.log?.didNot(`Not every target of ${nameOf(game, id)} can be changed, so none is.`, "115.7a");
    return false;
  }
  let ids: readonly Id[] = old;
  old.forEach((current, at) => {
    const candidates = candidatesAt(game, id, ids, at).filter(
      (other) => other !== current && allChanged(game, id, ids.with(at, other), at + 1),
    );
    const about = (): string => `a new target of ${nameOf(game, id)}`;
    ids = ids.with(
      at,
      askEntities(game, { purpose: "target", player, about, candidates, min: 1, max: 1, rule: "115.7a" })[0] ?? current,
    );
  });
  setChosenTargets(game, id, ids, true);
  return true;
}

function reselectAtRandom(ctx: Context, id: ObjectId, { barred }: Effect<"randomTargets">): void {
  const { game } = ctx;
  const name = "possible targets";
  let ids: readonly Id[] = targetsOf(partsOf(game, id));
  for (const at of ids.keys()) {
    const open = candidatesAt(game, id, ids, at).filter(
      (other) => !(barred && fits(ctx, barred, other)) && canRetarget(game, id, ids.with(at, other)),
    );
    remember(ctx, name, outcomeOf(open));
    const [drawn] = select(ctx, {
      kind: "choose",
      filter: { kind: "is", of: recalling(name) },
      min: 1,
      max: 1,
      atRandom: true,
    });
    if (drawn !== undefined) ids = ids.with(at, drawn);
  }
  setTargets(game, id, ids, true);
}

export const retarget = {
  statics: { ownTargetBan: { phrase: null } },
  patterns: {
    choosesTargets: {
      reads: ["name"],
      on: () => ["targetsChosen"],
      fit: ({ game, source }, _node, event) =>
        event.kind === "targetsChosen" && event.unseenBy !== characteristicsOf(game, source).name
          ? { object: event.object }
          : undefined,
      words: () => ["a player", "choose targets", "chose targets"],
    },
  },
  filters: {
    couldBeTargetOf: {
      reads: ["anything"],
      test: (ctx, { spell }, id) =>
        inspect(ctx, spell)
          .filter(isObject)
          .some((each) => {
            const old = targetsOf(partsOf(ctx.game, each));
            return (
              old.length > 0 &&
              canRetarget(
                ctx.game,
                each,
                old.map(() => id),
              )
            );
          }),
      words: (ctx, { spell }) => ["is", whole`a legal target for ${namesFor(ctx, spell)}`],
    },
    allowedAsCast: {
      reads: ["anything"],
      test: (ctx, { banned }, id) => !fits(ctx, banned, id) || !isBeingCast(ctx.game, ctx.source),
      words: () => ["is", "allowed as its target while it is being cast"],
    },
  },
  hooks: {
    spellBody: (game, spell, body) => {
      const [ban] = ownOf(game, spell, "ownTargetBan");
      if (!ban || "modes" in body) return body;
      return {
        ...body,
        targets: body.targets.map((slot) => ({
          ...slot,
          filter: allOf(slot.filter, { kind: "allowedAsCast", banned: ban.node.target }),
        })),
      };
    },
  },
  effects: {
    randomTargets: {
      run: (ctx, node) => {
        const ids = selectIn(ctx, node.object, "stack");
        for (const id of ids) reselectAtRandom(ctx, id, node);
        return outcomeOf(ids);
      },
      phrase: () => "reselect the targets at random",
    },
    changeAllTargets: {
      run: (ctx, node) => outcomeOf(selectIn(ctx, node.object, "stack").filter((id) => changeAll(ctx, id))),
      phrase: () => "change the targets",
    },
    chooseNewTargets: {
      run: (ctx, node) => {
        const ids = selectIn(ctx, node.object, "stack");
        for (const id of ids)
          setChosenTargets(ctx.game, id, chooseNewTargets(ctx.game, id, ctx.actor), true, node.unseenBy?.name);
        return outcomeOf(ids);
      },
      phrase: () => "choose new targets",
    },
    changeTarget: {
      run: (ctx, node) => outcomeOf(selectIn(ctx, node.object, "stack").filter((id) => changeOne(ctx, id, node))),
      phrase: () => "change the target",
    },
  },
} satisfies Mechanic;
