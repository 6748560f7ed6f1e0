import type { NoFields } from "../../../ir/node.ts";

export type TimeOfDay = "day" | "night";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    becomeTimeOfDay: { time: TimeOfDay };
  }
}

declare module "../../../ir/condition.ts" {
  interface ConditionKinds {
    timeOfDay: { time: TimeOfDay | "neither" };
  }
}

declare module "../../../ir/pattern.ts" {
  interface PatternKinds {
    /** 731.1a: from the other designation, and not from neither. */
    timeOfDayChanges: { to: TimeOfDay };
  }
}

declare module "../../../ir/static.ts" {
  interface ReplacementKinds {
    entersTransformed: NoFields;
  }
}
