import { permanentsWith, subtypeTrait } from "../../../engine/characteristics/by-trait.ts";
import { quantity } from "../../../engine/characteristics/evaluate/amount.ts";
import { controllerOf, hasSubtype, hasType } from "../../../engine/characteristics/view.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import {
  type Context,
  copyContext,
  DONE,
  NOT_DONE,
  type Outcome,
  outcomeOf,
  remember,
} from "../../../engine/context.ts";
import { askOne } from "../../../engine/decisions/ask.ts";
import { beginEffects } from "../../../engine/effects/continuous.ts";
import { begin } from "../../../engine/effects/execute.ts";
import { after, andThen, NO_EVENTS, type Progress } from "../../../engine/effects/stages.ts";
import type { GameEvent } from "../../../engine/events/event.ts";
import { causeOf, moveEvent } from "../../../engine/events/move.ts";
import type { Game } from "../../../engine/game.ts";
import { onlyWhen } from "../../../engine/hook-conditions.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { ObjectId } from "../../../engine/state/ids.ts";
import { objectOf, permanents } from "../../../engine/state/read.ts";
import { INDEFINITELY } from "../../../ir/duration.ts";
import type { Effect } from "../../../ir/effect.ts";
import type { Described } from "../create/ir.ts";
import { checkTokenCount, copyOf, createTokens } from "../create/tokens.ts";
import { asAction, canTake, takeKeywordAction } from "../keyword-action/rules.ts";
import "./ir.ts";

const ROLE = subtypeTrait("Role");

function creaturesOf({ game, actor }: Context): ObjectId[] {
  return permanents(game).filter((id) => controllerOf(game, id) === actor && hasType(game, id, "Creature"));
}

function strengthenArmy(ctx: Context, army: ObjectId, subtype: string, amount: number): Progress {
  const { game, actor: player } = ctx;
  const next = (): Outcome => {
    remember(ctx, "army", outcomeOf([army]));
    if (!hasSubtype(game, army, subtype)) {
      const changes = [{ kind: "addTypes", subtypes: [subtype] } as const];
      beginEffects(ctx, [{ kind: "modify", affected: { kind: "recall", name: "army" }, changes }], INDEFINITELY);
    }
    return outcomeOf([army]);
  };
  const put: GameEvent = { kind: "putCounters", on: army, counter: "+1/+1", amount, player, cause: causeOf(ctx) };
  return { events: [put], settled: NO_EVENTS, next };
}

/** 701.47a. One who has an Army waits a stage, so that several players' counters are put at once. */
function amass(ctx: Context, { subtype, count }: Effect<"amass">): Progress {
  const { game, actor: player } = ctx;
  const amount = quantity(ctx, count);
  const armies = (): ObjectId[] => creaturesOf(ctx).filter((id) => hasSubtype(game, id, "Army"));
  game.log?.say(`${nameOf(game, player)} amasses ${amount}.`, "701.47a");
  const token: Described = {
    colors: ["B"],
    supertypes: [],
    types: ["Creature"],
    subtypes: [subtype, "Army"],
    power: 0,
    toughness: 0,
    has: { abilities: [] },
  };
  const created =
    armies().length === 0
      ? begin(copyContext(ctx), { kind: "create", count: 1, tokens: [token] })
      : after(NO_EVENTS, () => DONE);
  return andThen(created, () => {
    const army = askOne(game, player, () => "an Army to amass", armies());
    return army === undefined ? DONE : strengthenArmy(ctx, army, subtype, amount);
  });
}

/** 704.5z */
function outdatedRoles(game: Game): GameEvent[] {
  const roles = permanentsWith(game, ROLE).filter((id) => objectOf(game, id).attachedTo !== null);
  if (roles.length === 0) return [];
  const replaces = (newer: ObjectId, id: ObjectId): boolean =>
    objectOf(game, newer).attachedTo === objectOf(game, id).attachedTo &&
    objectOf(game, newer).timestamp > objectOf(game, id).timestamp &&
    controllerOf(game, newer) === controllerOf(game, id);
  const because = { reason: "its controller has a newer Role on the same permanent", rule: "704.5z" } as const;
  return roles
    .filter((id) => roles.some((newer) => replaces(newer, id)))
    .map((id) => moveEvent(game, id, "graveyard", { because }));
}

/** 701.16a */
function investigate(ctx: Context, node: Effect<"investigate">, times: number): Progress {
  if (times === 0) return DONE;
  const { game, actor: player } = ctx;
  const once = takeKeywordAction(ctx, { action: "investigate" }, () => {
    game.log?.say(`${nameOf(game, player)} investigates.`, "701.16a");
    return begin(copyContext(ctx), { kind: "create", count: 1, tokens: [node.clue] });
  });
  return times === 1 ? once : andThen(once, () => investigate(ctx, node, times - 1));
}

export const tokenActions = {
  effects: {
    investigate: {
      run: (ctx, node) => {
        const times = quantity(ctx, node.count);
        checkTokenCount(times);
        return investigate(ctx, node, times);
      },
      oneAtATime: true,
      possible: (ctx) => canTake(ctx, { action: "investigate" }),
      phrase: () => "investigate",
    },
    populate: asAction<"populate">("populate", {
      run: (ctx) => {
        const { game, actor } = ctx;
        const tokens = creaturesOf(ctx).filter((id) => objectOf(game, id).nature === "token");
        const original = askOne(game, actor, () => "a creature token to copy", tokens);
        if (original === undefined) {
          game.log?.didNot(`${nameOf(game, actor)} has no creature token to populate.`, "701.36b");
          return NOT_DONE;
        }
        game.log?.say(`${nameOf(game, actor)} populates, copying ${nameOf(game, original)}.`, "701.36a");
        return createTokens(ctx, [copyOf(ctx, original, [])]);
      },
      phrase: () => "populate",
    }),
    amass: asAction<"amass">("amass", {
      run: amass,
      phrase: () => "amass",
    }),
  },
  hooks: { stateBasedActions: onlyWhen({ permanents: ROLE }, outdatedRoles) },
} satisfies Mechanic;
