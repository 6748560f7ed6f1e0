import type { Amount } from "../../../ir/amount.ts";
import type { Effect } from "../../../ir/effect.ts";
import type { Filter } from "../../../ir/filter.ts";
import type { NoFields } from "../../../ir/node.ts";
import { SELF, type Selector } from "../../../ir/selector.ts";
import type { Modification } from "../../../ir/static.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 707.10d, 707.10e: a copy for each other thing that fits and that the spell could target, with that as its target. */
    copyForEach: { object: Selector; among: Filter };
    /** Copies spells and abilities (707.10), or cards that are then cast (707.12). Its outcome is the copies. */
    copySpell: { object: Selector; count: Amount; newTargets?: true; cards?: true; except?: readonly Modification[] };
    /** The actor puts a card onto the stack, without casting it, as a copy of the spell that it last was. */
    returnToStack: { card: Selector };
  }
}

declare module "../../../ir/pattern.ts" {
  interface PatternKinds {
    /** Fills `player`, `object` with the copy, and `other` with the original. */
    copies: { player: Filter; spell: Filter };
  }
}

/** "Copy it so many times. You may choose new targets for the copies." */
export const copySelf = (count: Amount): Effect => ({ kind: "copySpell", object: SELF, count, newTargets: true });

declare module "../../../ir/static.ts" {
  interface StaticKinds {
    /** Whenever its controller copies a spell, they make one more copy, and may choose new targets for that one. */
    extraCopy: NoFields;
  }
}

declare module "../../../ir/ability.ts" {
  interface ActivatedAbility {
    readonly cantBeCopied?: true;
  }
}
