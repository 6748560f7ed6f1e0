/** The rulebook's hooks by the step or the kind of event that they are for, worked out once. */

import type { Step } from "../ir/terms.ts";
import { STEPS } from "../ir/terms.ts";
import type { EventKind } from "./events/event.ts";
import type { Game } from "./game.ts";
import type { Occasion } from "./occasions.ts";
import { type Gated, gated } from "./occasions.ts";
import type { ActionHandler, EventHandler, Hooks, Rulebook } from "./rulebook.ts";
import { EVERYTHING } from "./state/aspects.ts";
import type { ActionKinds } from "./turn/actions.ts";
import { anyPermanentWith } from "./view/census.ts";
import { indexOf } from "./view/view.ts";

type Due<H extends keyof Hooks> = readonly Gated<Hooks[H]>[];

/** All that the rulebook has to do with one kind of event. */
export interface Route {
  readonly handler: EventHandler<EventKind>;
  readonly inherentReplacements: Due<"inherentReplacements">;
  readonly afterChanges: Due<"afterChanges">;
}

export type StepHooks = { readonly [H in "omitsStep" | "stepOpens" | "stepBegins" | "stepEnds"]: Due<H> };

export interface Schedule {
  readonly routes: ReadonlyMap<string, Route>;
  readonly steps: ReadonlyMap<Step, StepHooks>;
  readonly afterSeveralKinds: Due<"afterChanges">;
  readonly afterNoEvent: Due<"afterChanges">;
  readonly stateBasedActions: Due<"stateBasedActions">;
  readonly actions: readonly ActionHandler<keyof ActionKinds>[];
}

export function scheduleOf({ events, actions, hooks }: Pick<Rulebook, "events" | "actions" | "hooks">): Schedule {
  const routeFor = (kind: string, handler: EventHandler<EventKind>): Route => {
    const isFor = ({ events: kinds }: Occasion): boolean => kinds?.some((each) => each === kind) ?? true;
    return {
      handler,
      inherentReplacements: gated(hooks.inherentReplacements, isFor),
      afterChanges: gated(hooks.afterChanges, isFor),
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
    afterSeveralKinds: gated(hooks.afterChanges, () => true),
    afterNoEvent: gated(hooks.afterChanges, (occasion) => !occasion.events),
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

export function isDue(game: Game, { aspects, signs, permanents }: Gated<unknown>, changed = EVERYTHING): boolean {
  if (aspects !== 0 && (aspects & changed) === 0) return false;
  if (signs === 0 && permanents === 0) return true;
  if (signs !== 0 && (game.state.signs | indexOf(game).signs) & signs) return true;
  return permanents !== 0 && anyPermanentWith(game, permanents);
}
