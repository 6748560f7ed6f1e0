import type { Ability } from "../../../ir/ability.ts";
import { triggered } from "../../../ir/build.ts";
import type { Condition } from "../../../ir/condition.ts";
import type { Effect } from "../../../ir/effect.ts";
import { SELF } from "../../../ir/selector.ts";
import { expansion } from "../../../oracle/index.ts";
import { YOUR_UPKEEP } from "../../casting/costs/ir.ts";

export const inUpkeep = (effect: Effect, interveningIf?: Condition): Ability =>
  triggered(YOUR_UPKEEP, effect, interveningIf ? { interveningIf } : {});

export const SACRIFICE: Effect = { kind: "sacrifice", objects: SELF };

export const hasCounter = (counter: string): Condition => ({
  kind: "still",
  subject: SELF,
  filter: { kind: "measures", measure: { kind: "counters", counter }, comparison: ">=", amount: 1 },
});

export const removeOne = (counter: string): Effect => ({ kind: "removeCounters", from: SELF, counter, amount: 1 });

export const entersWith = (amount: number, counter: string): Ability =>
  expansion(`~ enters with ${amount} ${counter} counters on it.`);
