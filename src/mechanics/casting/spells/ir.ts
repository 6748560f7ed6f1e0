import type { AbilityDescription } from "../../../ir/casting.ts";
import type { Condition } from "../../../ir/condition.ts";
import type { Filter } from "../../../ir/filter.ts";
import { conjunctsOf } from "../../../ir/filter.ts";
import type { NoFields } from "../../../ir/node.ts";
import { SELF, type Selector } from "../../../ir/selector.ts";

declare module "../../../ir/filter.ts" {
  /** All but the last two also fit the permanent that such a spell became (400.7d). */
  interface FilterKinds {
    /** An alternative or additional cost was chosen for it: "kicker", "dash". */
    paid: { word: string };
    /** A copy was not cast. `card` is tested as it was just before. */
    wasCast: { by?: Filter; card?: Filter };
    castAtSorcerySpeed: NoFields;
    /** It is, or is about to be, that spell of the turn among those of its caster's that fit. */
    nthCast: { of: Filter; nth: number };
    castThisTurn: NoFields;
    phyrexianInManaCost: NoFields;
    /** 115.9b, 115.9c */
    targets: { target: Filter; only?: true };
    /** An ability on the stack, by its source. */
    fromSource: { source: Filter };
    /** 606.2: an ability on the stack with a loyalty symbol in its cost. */
    loyaltyAbility: NoFields;
  }
}

declare module "../../../ir/selector.ts" {
  interface SelectorKinds {
    /** What the costs of the source, or of the spell that it was, kept under that name (607.2i). */
    chosenAsCast: { name: string };
    /** The targets of these spells and abilities, each once. */
    targetsOf: { of: Selector };
    casterOf: { of: Selector };
    /** The spells that were cast this turn and that fit. */
    spellsThisTurn: { spell: Filter };
  }
}

declare module "../../../ir/amount.ts" {
  interface MeasureKinds {
    timesPaid: { word: string };
    /** 115.9a */
    targetCount: NoFields;
  }
  interface AmountKinds {
    /** What it came to as the source was cast. */
    asCast: { of: Amount };
    /** Spells that were cast this turn before this one and that fit. */
    castBefore: { spell: Selector; of: Filter };
  }
}

declare module "../../../ir/pattern.ts" {
  interface PatternKinds {
    /** Fills `player`, `object` with the spell, and `other` with those of its targets that its description asks for. */
    casts: { player: Filter; spell: Filter };
    /** Fills `player`, `object` with the ability on the stack, and `other` with its source. */
    activates: {
      player: Filter;
      ability: AbilityDescription;
      /** `object` is the source. */
      aboutSource?: true;
    };
    /** Fills `player`, and `object` with the land. `card` is tested as the card was. */
    playsLand: { player: Filter; land: Filter; card?: Filter };
  }
}

export const paid = (word: string): Filter => ({ kind: "paid", word });

/** The condition that the source's cost of that name was paid. */
export const wasPaid = (word: string): Condition => ({ kind: "fits", subject: SELF, filter: paid(word) });

/** What a spell's description says that it targets. */
export function targetedIn(spell: Filter): Filter | undefined {
  return conjunctsOf(spell).find((part) => part.kind === "targets")?.target;
}

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** The value of a spell's X is doubled. Nothing more is paid. */
    doubleX: { spell: Selector };
  }
}
