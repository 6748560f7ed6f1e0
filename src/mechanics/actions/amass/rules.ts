import { quantity } from "../../../engine/characteristics/evaluate/amount.ts";
import { hasSubtype } from "../../../engine/characteristics/view.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { type Context, copyContext, DONE, type Outcome, outcomeOf, remember } from "../../../engine/context.ts";
import { askOne } from "../../../engine/decisions/ask.ts";
import { beginEffects } from "../../../engine/effects/continuous.ts";
import { begin } from "../../../engine/effects/execute.ts";
import { after, andThen, NO_EVENTS, type Progress } from "../../../engine/effects/stages.ts";
import type { GameEvent } from "../../../engine/events/event.ts";
import { causeOf } from "../../../engine/events/move.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { ObjectId } from "../../../engine/state/ids.ts";
import { recalling } from "../../../ir/build.ts";
import { INDEFINITELY } from "../../../ir/duration.ts";
import type { Effect } from "../../../ir/effect.ts";
import type { Described } from "../create/ir.ts";
import { creaturesOf } from "../keyword-action/permanents.ts";
import { asAction } from "../keyword-action/rules.ts";
import "./ir.ts";

function strengthenArmy(ctx: Context, army: ObjectId, subtype: string, amount: number): Progress {
  const { game, actor: player } = ctx;
  const next = (): Outcome => {
    remember(ctx, "army", outcomeOf([army]));
    if (!hasSubtype(game, army, subtype)) {
      const changes = [{ kind: "addTypes", subtypes: [subtype] } as const];
      beginEffects(ctx, [{ kind: "modify", affected: recalling("army"), changes }], INDEFINITELY);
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

export const amassRules = {
  effects: {
    amass: asAction<"amass">("amass", {
      run: amass,
      phrase: () => "amass",
    }),
  },
} satisfies Mechanic;
