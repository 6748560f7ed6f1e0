/** The rulebook's hooks by the step or the kind of event that they are for, worked out once. */

import type { Step } from "../../ir/terms.ts";
import { STEPS } from "../../ir/terms.ts";
import { anyPermanentWith } from "../characteristics/by-trait.ts";
import { indexOf } from "../characteristics/view.ts";
import type { Game } from "../game.ts";
import type { Occasion } from "../hook-conditions.ts";
import { type Gated, gated } from "../hook-conditions.ts";
import type { ActionHandler, EventHandler, Hooks, Rulebook } from "../rulebook.ts";
import type { Aspects } from "../state/parts.ts";
import { EVERYTHING } from "../state/parts.ts";
import type { Signs } from "../state/signs.ts";
import type { ActionKinds } from "../turn/actions.ts";
import type { EventKind } from "./event.ts";

type Due<H extends keyof Hooks> = readonly Gated<Hooks[H]>[];

/** The `afterChanges` hooks for one occasion, with what it takes for any of them to be due. */
export interface After {
  readonly hooks: Due<"afterChanges">;
  readonly aspects: Aspects;
  readonly signs: Signs;
  readonly isAlwaysAsked: boolean;
}

export function afterOf(hooks: Due<"afterChanges">): After {
  const others = hooks.filter(({ aspects }) => aspects === 0);
  return {
    hooks,
    aspects: hooks.reduce((all, { aspects }) => all | aspects, 0),
    signs: others.reduce((all, { signs }) => all | signs, 0),
    isAlwaysAsked: others.some(({ signs, effects, permanents }) => signs === 0 || effects !== 0 || permanents !== 0),
  };
}

const NO_HOOKS: Due<"afterChanges"> = [];

/** Its hooks, or none where it is plain that none is due. */
export function hooksToAsk({ state }: Game, after: After, changed: Aspects): Due<"afterChanges"> {
  return after.isAlwaysAsked || after.aspects & changed || after.signs & state.signs ? after.hooks : NO_HOOKS;
}

/** All that the rulebook has to do with one kind of event. */
export interface Route {
  readonly handler: EventHandler<EventKind>;
  readonly inherentReplacements: Due<"inherentReplacements">;
  readonly afterChanges: After;
  /** A bit for each of those, by its place among all. */
  readonly afterBits: number;
}

export type StepHooks = { readonly [H in "omitsStep" | "stepOpens" | "stepBegins" | "stepEnds"]: Due<H> };

export interface Schedule {
  readonly routes: ReadonlyMap<string, Route>;
  readonly steps: ReadonlyMap<Step, StepHooks>;
  readonly afterAny: Due<"afterChanges">;
  /** By `afterBits`, filled as they come up. */
  readonly afterSeveral: Map<number, After>;
  readonly afterNoEvent: After;
  readonly stateBasedActions: Due<"stateBasedActions">;
  readonly actions: readonly ActionHandler<keyof ActionKinds>[];
}

export function scheduleOf({ events, actions, hooks }: Pick<Rulebook, "events" | "actions" | "hooks">): Schedule {
  if (hooks.afterChanges.length > 30) throw new Error("There are more `afterChanges` hooks than bits for them.");
  const routeFor = (kind: string, handler: EventHandler<EventKind>): Route => {
    const isFor = ({ events: kinds }: Occasion): boolean => kinds?.some((each) => each === kind) ?? true;
    const afterChanges = gated(hooks.afterChanges, isFor);
    return {
      handler,
      inherentReplacements: gated(hooks.inherentReplacements, isFor),
      afterChanges: afterOf(afterChanges),
      afterBits: afterChanges.reduce((bits, { hook }) => bits | (1 << hooks.afterChanges.indexOf(hook)), 0),
    };
  };
  const hooksFor = (step: Step): StepHooks => {
    const isFor = ({ steps }: Occasion): boolean => steps?.includes(step) ?? true;
    return {
      omitsStep: gated(hooks.omitsStep, isFor),
      stepOpens: gated(hooks.stepOpens, isFor),
      stepBegins: gated(hooks.stepBegins, isFor),
      stepEnds: gated(hooks.stepEnds, isFor),
    };
  };
  return {
    routes: new Map(Object.entries(events).map(([kind, handler]) => [kind, routeFor(kind, handler)])),
    steps: new Map(STEPS.map((step) => [step, hooksFor(step)])),
    afterAny: gated(hooks.afterChanges, () => true),
    afterSeveral: new Map(),
    afterNoEvent: afterOf(gated(hooks.afterChanges, (occasion) => !occasion.events)),
    stateBasedActions: gated(hooks.stateBasedActions, () => true),
    actions: Object.values(actions),
  };
}

export function routeOf(game: Game, kind: EventKind): Route {
  const route = game.rules.schedule.routes.get(kind);
  if (!route) throw new Error(`There is no event of the kind "${kind}".`);
  return route;
}

export function stepHooks(game: Game, step: Step): StepHooks {
  const hooks = game.rules.schedule.steps.get(step);
  if (!hooks) throw new Error(`There is no step "${step}".`);
  return hooks;
}

export function isDue(
  game: Game,
  { aspects, signs, effects, permanents }: Gated<unknown>,
  changed = EVERYTHING,
): boolean {
  if (aspects !== 0 && (aspects & changed) === 0) return false;
  if ((signs | effects | permanents) === 0 || game.state.signs & signs) return true;
  return (
    (effects !== 0 && (indexOf(game).signs & effects) !== 0) || (permanents !== 0 && anyPermanentWith(game, permanents))
  );
}
