/** The rulebook's hooks by the step or the kind of event that they are for, worked out once. */

import type { Step } from "../../ir/terms.ts";
import { STEPS } from "../../ir/terms.ts";
import { anyPermanentWith } from "../characteristics/by-trait.ts";
import { possiblyInForce } from "../characteristics/view.ts";
import type { Game } from "../game.ts";
import type { ConditionalHook } from "../hook-conditions.ts";
import { withCondition } from "../hook-conditions.ts";
import type { ActionHandler, EventHandler, Hooks, Rulebook } from "../rulebook.ts";
import { EVERYTHING } from "../state/parts.ts";
import type { ActionKinds } from "../turn/actions.ts";
import type { EventKind } from "./event.ts";

type HooksOf<H extends keyof Hooks> = readonly ConditionalHook<Hooks[H]>[];

/** All that the rulebook has to do with one kind of event. */
export interface EventRules {
  readonly handler: Omit<EventHandler<EventKind>, "would">;
  readonly inherentReplacements: HooksOf<"inherentReplacements">;
  readonly afterChanges: HooksOf<"afterChanges">;
}

export type StepHooks = { readonly [H in "omitsStep" | "stepOpens" | "stepBegins" | "stepEnds"]: HooksOf<H> };

export interface Schedule {
  readonly events: ReadonlyMap<string, EventRules>;
  readonly steps: ReadonlyMap<Step, StepHooks>;
  /** The `afterChanges` hooks for a batch with events of these kinds, each given once, or for a change outside any event. */
  afterChanges(kinds: readonly EventKind[]): HooksOf<"afterChanges">;
  readonly stateBasedActions: HooksOf<"stateBasedActions">;
  readonly actions: readonly ActionHandler<keyof ActionKinds>[];
}

/** The hooks for some kinds of event, and the lists made so far for those and one more kind. */
interface HookList {
  readonly hooks: HooksOf<"afterChanges">;
  readonly withOneMore: Map<EventKind, HookList>;
}

function byKindsOfEvent(all: HooksOf<"afterChanges">): Schedule["afterChanges"] {
  const listFor = (kinds: readonly EventKind[]): HookList => ({
    hooks: all.filter((hook) => hook.events?.some((kind) => kinds.includes(kind)) ?? true),
    withOneMore: new Map(),
  });
  const forNoEvent = listFor([]);
  return (kinds) => {
    let list = forNoEvent;
    for (const kind of kinds) {
      let next = list.withOneMore.get(kind);
      if (!next) {
        next = listFor(kinds.slice(0, kinds.indexOf(kind) + 1));
        list.withOneMore.set(kind, next);
      }
      list = next;
    }
    return list.hooks;
  };
}

export function scheduleOf({ events, actions, hooks }: Pick<Rulebook, "events" | "actions" | "hooks">): Schedule {
  const rulesFor = (kind: string, handler: EventRules["handler"]): EventRules => {
    const only = <H extends object>(all: readonly H[]): ConditionalHook<H>[] =>
      all.map(withCondition).filter((hook) => hook.events?.some((each) => each === kind) ?? true);
    return { handler, inherentReplacements: only(hooks.inherentReplacements), afterChanges: only(hooks.afterChanges) };
  };
  const hooksFor = (step: Step): StepHooks => {
    const only = <H extends object>(all: readonly H[]): ConditionalHook<H>[] =>
      all.map(withCondition).filter((hook) => hook.steps?.includes(step) ?? true);
    const { omitsStep, stepOpens, stepBegins, stepEnds } = hooks;
    return {
      omitsStep: only(omitsStep),
      stepOpens: only(stepOpens),
      stepBegins: only(stepBegins),
      stepEnds: only(stepEnds),
    };
  };

  return {
    events: new Map(Object.entries(events).map(([kind, handler]) => [kind, rulesFor(kind, handler)])),
    steps: new Map(STEPS.map((step) => [step, hooksFor(step)])),
    afterChanges: byKindsOfEvent(hooks.afterChanges.map(withCondition)),
    stateBasedActions: hooks.stateBasedActions.map(withCondition),
    actions: Object.values(actions),
  };
}

export function rulesForEvent(game: Game, kind: EventKind): EventRules {
  const own = game.rules.schedule.events.get(kind);
  if (!own) throw new Error(`There is no event of the kind "${kind}".`);
  return own;
}

export function stepHooks(game: Game, step: Step): StepHooks {
  const hooks = game.rules.schedule.steps.get(step);
  if (!hooks) throw new Error(`There is no step "${step}".`);
  return hooks;
}

/** False only if the hook would do nothing. `written` is what has been written since such hooks last ran. */
export function mayApply(game: Game, hook: ConditionalHook<unknown>, written = EVERYTHING): boolean {
  if (!game.usesCaches) return true;
  const { changed, marks, effect, permanents } = hook;
  if (changed !== undefined && (changed & written) === 0) return false;
  if (marks & game.state.marksMade) return true;
  if (effect && possiblyInForce(game, effect).length > 0) return true;
  return permanents ? anyPermanentWith(game, permanents) : marks === 0 && !effect;
}
