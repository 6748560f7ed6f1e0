import type { Amount } from "../../../ir/amount.ts";
import type { Filter } from "../../../ir/filter.ts";
import type { NoFields } from "../../../ir/node.ts";
import type { Selector } from "../../../ir/selector.ts";
import type { RuleNumber } from "../../../rules/numbers.ts";
import type { Size } from "../damage/ir.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    gainLife: { amount: Amount };
    /** As a cost, which can be paid only with players who can gain life (119.7). */
    haveGainLife: { players: Selector; amount: number };
    loseLife: { amount: Amount };
    /** 119.4 */
    payLife: {
      amount: Amount | "any";
      /** A limit on any amount. */
      most?: Amount;
    };
    /** 119.5 */
    setLife: { total: Amount };
    /** 701.12c */
    exchangeLife: { between: Selector };
    /** 119.7, 119.8: among any number of players. */
    redistributeLife: NoFields;
    /** 701.12g */
    exchangeLifeWith: { player: Selector; creature: Selector; number: "power" | "toughness" };
  }
}

declare module "../../../ir/pattern.ts" {
  interface PatternKinds {
    /** Fills `player` and `amount`. */
    gainsLife: { player: Filter };
    /** Fills `player` and `amount`. Without `how`, in any way. */
    losesLife: {
      player: Filter;
      how?: "payment" | "damage";
      size?: Size;
      /** Of a proposed loss: it would leave the player with 0 life or less. */
      toNothing?: true;
    };
  }
}

declare module "../../../ir/static.ts" {
  interface ReplacementKinds {
    /** The loss takes the player no lower than this, unless they are below it already. */
    lifeFloor: { floor: number };
  }
}

declare module "../../../ir/amount.ts" {
  interface MeasureKinds {
    lifeAsTurnBegan: NoFields;
  }

  interface AmountKinds {
    /** 607.2g: what was paid for the source's "as this enters, pay any amount of life". */
    lifePaidOnEntering: NoFields;
  }
}

declare module "../../../ir/condition.ts" {
  interface ConditionKinds {
    /** What happens now comes of the cost or effect of a spell or ability that fits, or that this rule defines. */
    causedBy: { source?: Filter; rule?: RuleNumber };
  }
}
