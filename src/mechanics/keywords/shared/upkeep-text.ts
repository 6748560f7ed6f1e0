import type { Ability } from "../../../ir/ability.ts";
import type { Condition } from "../../../ir/condition.ts";
import type { Effect } from "../../../ir/effect.ts";
import { SELF, YOU } from "../../../ir/selector.ts";
import { expansion } from "../../../oracle/index.ts";

export function inUpkeep(effect: Effect, interveningIf?: Condition): Ability {
  const begins = { kind: "stepBegins", steps: ["upkeep"], player: { kind: "is", of: YOU } } as const;
  return {
    kind: "triggered",
    text: "",
    event: begins,
    ...(interveningIf ? { interveningIf } : {}),
    body: { targets: [], effect },
  };
}

export const SACRIFICE: Effect = { kind: "sacrifice", objects: SELF };

export const has = (counter: string): Condition => ({
  kind: "still",
  subject: SELF,
  filter: { kind: "measures", measure: { kind: "counters", counter }, comparison: ">=", amount: 1 },
});

export const removeOne = (counter: string): Effect => ({ kind: "removeCounters", from: SELF, counter, amount: 1 });

export const entersWith = (amount: number, counter: string): Ability =>
  expansion(`~ enters with ${amount} ${counter} counters on it.`);
