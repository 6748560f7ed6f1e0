import type { Ability } from "../../../ir/ability.ts";
import type { Effect } from "../../../ir/effect.ts";
import { allOf, IS_SELF } from "../../../ir/filter.ts";
import type { NoFields } from "../../../ir/node.ts";
import type { Pattern } from "../../../ir/pattern.ts";
import { SELF, type Selector, YOU } from "../../../ir/selector.ts";
import type { Step } from "../../../ir/terms.ts";
import { CREATURE } from "../../combat/attacking/ir.ts";

declare module "../../../ir/ability.ts" {
  interface Keywords {
    afflict: true;
    annihilator: true;
    "battle cry": true;
    boast: true;
    bushido: true;
    decayed: true;
    dethrone: true;
    enlist: true;
    exalted: true;
    flanking: true;
    frenzy: true;
    melee: true;
    mentor: true;
    mobilize: true;
    myriad: true;
    provoke: true;
    rampage: true;
    renown: true;
    training: true;
  }
}

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** The tokens of 702.116a, which all enter at once. */
    createMyriad: NoFields;
  }
}

declare module "../../../ir/amount.ts" {
  interface AmountKinds {
    /** How often the source can boast this turn (702.142a). */
    boastsAllowed: NoFields;
  }
}

declare module "../../../ir/static.ts" {
  interface StaticKinds {
    /** In the turns of the effect's controller. */
    boastsTwice: { affected: Selector };
  }
}

export const ATTACKS: Pattern = { kind: "attacks", object: IS_SELF };

export const whenever = (event: Pattern, effect: Effect): Ability => ({
  kind: "triggered",
  text: "",
  event,
  body: { targets: [], effect },
});

export const atNext = (step: Step, effect: Effect, text: string): Effect => ({
  kind: "delayed",
  ability: {
    kind: "triggered",
    text,
    event: { kind: "stepBegins", steps: [step], player: { kind: "player" } },
    body: { targets: [], effect },
  },
  duration: { lasts: "indefinitely" },
  once: true,
});

const ATTACKER: Selector = { kind: "recall", name: "object" };

/** 702.83a */
export const EXALTED: readonly Ability[] = [
  whenever(
    {
      kind: "attacks",
      object: allOf(CREATURE, { kind: "controlledBy", player: YOU }),
      company: { of: CREATURE, comparison: "=", amount: 1 },
    },
    {
      kind: "continuous",
      effects: [{ kind: "modify", affected: ATTACKER, changes: [{ kind: "boost", power: 1, toughness: 1 }] }],
      duration: { lasts: "this turn" },
    },
  ),
];

/** 702.147a */
export const DECAYED: readonly Ability[] = [
  { kind: "static", text: "", effects: [{ kind: "cantBlock", affected: SELF }] },
  whenever(ATTACKS, atNext("end-combat", { kind: "sacrifice", objects: SELF }, "sacrifice it at end of combat")),
];
