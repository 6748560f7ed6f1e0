import type { Condition } from "../../ir/condition.ts";
import type { Effect } from "../../ir/effect.ts";
import type { Filter } from "../../ir/filter.ts";
import type { NoFields } from "../../ir/node.ts";
import type { CardType } from "../../ir/terms.ts";

export interface WordChoice {
  readonly slot: "color" | "type" | "option";
  /** For the question: "a creature type". */
  readonly what: string;
  readonly options: readonly string[];
  /** 205.3e: the game's new subtypes of that card type are options too, after the others. */
  readonly newSubtypes?: { readonly of: CardType; readonly but: readonly string[] };
  /** How many are chosen. One if absent. */
  readonly count?: number | "one or more";
  readonly atRandom?: true;
}

declare module "../../ir/effect.ts" {
  interface EffectKinds {
    chooseWord: { choice: WordChoice };
    /** Once for each option, which is then "that type". */
    forEachWord: { choice: WordChoice; effect: Effect };
    /** 201.4 */
    chooseName: { of: Filter };
    /** 107.1c */
    chooseNumber: { min: number; max: number | "any"; atRandom?: true };
  }
}

declare module "../../ir/filter.ts" {
  interface FilterKinds {
    /** It is of the chosen colour or type, or has the chosen name. For "that color", `made` is the choice. */
    chosen: { slot: "color" | "type" | "name"; made?: Condition; byAnyone?: true };
    /** It has one of the names that have been chosen for the source so far. */
    everNamed: NoFields;
    /** Its mana value is odd or even, whichever was chosen. */
    chosenParity: NoFields;
    /** Its one colour is the one that its controller has just chosen. */
    onlyControllersColor: NoFields;
  }
}

declare module "../../ir/condition.ts" {
  interface ConditionKinds {
    /** 614.12c */
    chose: { option: string };
    /** 607.5a */
    choseNumber: NoFields;
  }
}

declare module "../../ir/selector.ts" {
  interface SelectorKinds {
    chosen: { slot: "player" | "object" };
  }
}

declare module "../../ir/amount.ts" {
  interface MeasureKinds {
    /** How many of the chosen colours it is. */
    chosenColors: NoFields;
  }
  interface AmountKinds {
    chosenNumber: NoFields;
  }
}

declare module "../../ir/static.ts" {
  interface ModificationKinds {
    /** With `adds`, in addition to its others. */
    becomeChosenColor: { adds?: true; made?: Condition };
    takeChosenName: NoFields;
    becomeChosenType: { adds?: true; made?: Condition };
  }
}

export const chooseOption = (options: readonly string[]): Effect => ({
  kind: "chooseWord",
  choice: { slot: "option", what: options.join(" or "), options },
});
