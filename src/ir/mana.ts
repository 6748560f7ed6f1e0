import type { KeywordName, TriggeredAbility } from "./ability.ts";
import type { Amount } from "./amount.ts";
import type { Condition } from "./condition.ts";
import type { Filter } from "./filter.ts";
import type { Instructions } from "./instructions.ts";
import type { NoFields } from "./node.ts";
import type { Pattern } from "./pattern.ts";
import type { Selector } from "./selector.ts";
import { COLORS, type ManaType } from "./terms.ts";

/** Some types of mana. Where there are none, the type is undefined (106.5). */
export type ManaTypes =
  | { readonly from: "listed"; readonly types: readonly ManaType[] }
  | { readonly from: "any of"; readonly sets: readonly ManaTypes[] }
  /** Those of its types that are colours. */
  | { readonly from: "colors"; readonly manaTypes: ManaTypes }
  /** 106.7 */
  | { readonly from: "could produce"; readonly of: Selector }
  /** What the permanent made as it was tapped for mana (106.12a). */
  | { readonly from: "produced"; readonly of: Selector }
  | { readonly from: "colors of"; readonly of: Selector }
  /** For "that color", `made` is the choice. */
  | { readonly from: "chosen color"; readonly made?: Condition }
  | { readonly from: "conditional"; readonly type: ManaType; readonly condition: Condition };

export const ANY_COLOR: ManaTypes = { from: "listed", types: COLORS };

/** What one unit of an instruction's amount is. */
export type Mana =
  /** "{G}{G}", or "{W}{W}, {W}{U}, or {U}{U}". */
  | { readonly form: "symbols"; readonly options: readonly (readonly ManaType[])[] }
  /** All of one type, each of any type, each of another type, or one of every type. */
  | { readonly form: "one type" | "combination" | "different" | "each type"; readonly manaTypes: ManaTypes };

/** Something that mana can be spent on. */
export type Spending =
  | { readonly on: "cast"; readonly object: Filter }
  | {
      readonly on: "activate";
      readonly object: Filter;
      readonly keyword?: KeywordName /** One that the object has by an effect of its own. */;
      readonly borrowed?: true;
    }
  /** A special action or a keyword's cost: "turn face up", "cumulative upkeep". */
  | { readonly on: "special"; readonly action: string; readonly object?: Filter }
  | { readonly on: "costs with colorless" }
  | { readonly on: "costs with X" }
  /** Any part of any cost but its generic mana. */
  | { readonly on: "nongeneric symbols" }
  /** 716.2c */
  | { readonly on: "gain a level" }
  | { readonly on: "anything but"; readonly spending: Spending };

/** 106.6: what comes with mana, besides its type. */
export interface ManaTerms {
  /** It can be spent only on one of these. */
  readonly only?: readonly Spending[];
  /** And only on one of these too. */
  readonly alsoOnly?: readonly Spending[] | undefined;
  /** Followed as the mana is spent, once for each mana (106.6a). */
  readonly ifSpent?: { readonly event: Pattern; readonly body: Instructions };
  readonly whenSpent?: TriggeredAbility;
  /** It is not lost as steps and phases end until then. */
  readonly keptUntil?: "end of turn" | "end of combat";
}

/** "Spend only …": the mana that can pay a cost, or its X. */
export type OnlyMana = { readonly manaTypes: ManaTypes; readonly onX?: true } | { readonly source: Filter };

/** What a replacement effect does to mana that is being produced (106.12b). */
export type ManaChange =
  | { readonly change: "multiply"; readonly times: number }
  /** Mana of the types `of`, or of any, becomes one of the types `to`. With `one` there is also only one mana. */
  | { readonly change: "type"; readonly to: ManaTypes; readonly of?: readonly ManaType[]; readonly one?: true };

declare module "./effect.ts" {
  interface EffectKinds {
    addMana: { mana: Mana; amount: Amount; terms?: ManaTerms };
    loseMana: { types: readonly ManaType[] };
  }
}

declare module "./pattern.ts" {
  interface PatternKinds {
    /** 106.12a. Fills `object` and `player`. */
    tappedForMana: { object: Filter; player: Filter; manaTypes?: ManaTypes };
    /** Fills `object` with its source, and `amount` with the mana that it produced. */
    manaAbilityResolves: { object: Filter };
    /** Mana is added, from a source that fits. With `tapped`, as that is tapped for mana (106.12b). Fills `object` and `player`. */
    producesMana: { object: Filter; player: Filter; tapped?: true; manaTypes?: ManaTypes; atLeast?: number };
    /** Fills `object` with the spell, or the ability's source, and `player`. */
    spendsMana: { on: readonly Spending[]; player: Filter };
  }
}

declare module "./static.ts" {
  interface ReplacementKinds {
    changeMana: { how: ManaChange };
  }
  interface StaticKinds {
    /** Those players don't lose unspent mana of these types, or it `becomes` another type in place of being lost. */
    keepsMana: { players: Filter; types: readonly ManaType[]; becomes?: ManaType };
    /** 609.4b: mana of the types `types` pays as though it were of any of `as`. */
    spendsAsThough: {
      players: Filter;
      types: readonly ManaType[];
      as: readonly ManaType[];
      on?: readonly Spending[] /** It pays as nothing else. */;
      only?: true;
    };
    /** Objects that fit can be tapped or exiled in place of mana in this spell's cost. */
    helpsPay: { helpers: Filter; by: "tapping" | "exiling"; colored?: true };
    /** 702.132a: another player may pay generic mana in this spell's cost. */
    assisted: NoFields;
    /** A player who loses unspent mana loses that much life. */
    manaBurn: NoFields;
    /** Its controller may tap these for mana though they don't control them. That mana can be spent `only` so. */
    tapsOthersForMana: { permanents: Filter; only?: readonly Spending[] };
    /** Of this spell. */
    onlyMana: { only: OnlyMana };
  }
}

declare module "./filter.ts" {
  interface FilterKinds {
    /** 106.7: it could produce at least one of these. */
    couldProduce: { manaTypes: ManaTypes };
    hasColorIn: { manaTypes: ManaTypes };
  }
}

declare module "./ability.ts" {
  interface ActivatedAbility {
    readonly onlyMana?: OnlyMana;
  }
}
