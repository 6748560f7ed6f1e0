import type { Amount } from "./amount.ts";
import type { Condition } from "./condition.ts";
import type { Cost } from "./cost.ts";
import type { Effect } from "./effect.ts";
import type { Filter } from "./filter.ts";
import type { Selector } from "./selector.ts";

/** One use of the word "target" (115.1). Its filter may speak of the slots before it. */
export interface TargetSlot {
  readonly filter: Filter;
  readonly min: Amount;
  readonly max: Amount | "any";
  /** The slot exists only if this holds as targets are chosen, as when a kicker was paid (601.2c). */
  readonly onlyIf?: Condition;
  /** This much is divided among the targets as they are chosen (601.2d). */
  readonly divide?: Amount;
  /** Less than that may be divided. */
  readonly dividesUpTo?: true;
  /** Nobody chooses: each legal one is as likely. */
  readonly atRandom?: true;
  /** Who chooses, if not the controller. */
  readonly chooser?: Selector;
  /** Must hold of the slot's targets taken together, as in "from a single graveyard". */
  readonly together?: Condition;
  /** "Each mode must target a different player." */
  readonly differsByMode?: true;
  /** "For each opponent, up to one target …": each target is for the player who controls or owns it as it is chosen. */
  readonly forEach?: "controller" | "owner";
}

export interface Instructions {
  readonly targets: readonly TargetSlot[];
  readonly effect: Effect;
}

export interface Mode extends Instructions {
  readonly text: string;
  /** An additional cost of choosing it (700.2h). */
  readonly cost?: Cost;
  /** 700.2i: how much it counts towards the `max` of its modes. */
  readonly pawprints?: number;
}

/** 700.2 */
export interface Modal {
  readonly modes: readonly Mode[];
  readonly min: Amount;
  readonly max: Amount;
  /** 700.2d */
  readonly mayRepeat?: true;
  /** "That hasn't been chosen", ever or this turn. */
  readonly notChosen?: "ever" | "this turn";
  readonly atRandom?: true;
  /** "You may choose two": no mode at all is allowed too. */
  readonly orNone?: true;
  /** Who chooses, if not the controller (700.2e). */
  readonly chooser?: Selector;
}
