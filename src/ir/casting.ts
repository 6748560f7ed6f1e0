import type { Amount } from "./amount.ts";
import type { Characteristics } from "./card.ts";
import type { Cost } from "./cost.ts";
import type { Effect } from "./effect.ts";
import type { Filter } from "./filter.ts";
import type { Instructions } from "./instructions.ts";
import type { ManaCost } from "./mana-cost.ts";
import type { NoFields } from "./node.ts";
import type { Selector } from "./selector.ts";
import type { Modification } from "./static.ts";
import type { Color, Zone } from "./terms.ts";

/** How casting a spell in some way differs from casting it normally. Its costs are read with the spell as `candidate`. */
export interface Manner {
  /** Its keyword. The spell remembers it among what was paid. */
  readonly word?: string;
  /** The keyword of which that one is a variant, and by which this way is known too. */
  readonly variantOf?: string;
  /** Of a permission: the card must be cast by means of this keyword, from wherever the permission says. */
  readonly using?: string;
  /** An alternative cost (118.9). An empty one is "without paying its mana cost". */
  readonly cost?: Cost;
  readonly additional?: Cost;
  /** The least that the X in that cost can be. */
  readonly leastX?: number | undefined;
  /** The face that is cast, if not one of those that the card offers anyway. */
  readonly face?: number | "whole";
  /** Copiable values that the spell, and the permanent that it becomes, have in place of the face's. */
  readonly as?: Partial<Characteristics>;
  /** 708.4 */
  readonly faceDown?: Characteristics;
  /** Continuous effects that begin as it is put on the stack (611.2f). */
  readonly changes?: readonly Modification[];
  /** 702.96a */
  readonly eachForTarget?: true;
  /** Instructions that follow the spell's own. */
  readonly more?: Instructions;
  /** Chosen as this way is announced (601.2b), and recalled by its costs as "announced". */
  readonly announces?: Selector<"choose">;
  readonly discount?: CostChange;
  /** It can be cast this way any time that its caster could cast an instant. */
  readonly flash?: true;
  /** 609.4b */
  readonly anyMana?: "color" | "type";
  /** The spell is exiled if it would leave the stack for any other place, or only if for a (or its caster's) graveyard. */
  readonly exile?: "always" | "instead of graveyard" | "instead of your graveyard";
  /** Followed just before a permanent spell leaves the stack, with `self` as the permanent that is arriving. */
  readonly onResolution?: Effect;
  /** Followed likewise as the card is played as a land. */
  readonly onLandPlay?: Effect;
}

// Facts about the casting itself that are counted among what was paid. A copy has none of them.
export const MAIN_PHASE = "in its caster's main phase";
export const PHYREXIAN_LIFE = "life for a Phyrexian symbol";

/** A change to a total cost (601.2f). */
export type CostChange =
  | { readonly change: "more"; readonly cost: Cost; readonly times?: Amount }
  | {
      readonly change: "less";
      readonly mana: ManaCost;
      /** It is also reduced by these objects' mana costs. */
      readonly manaCostOf?: Selector;
      readonly times?: Amount;
      /** "This effect reduces only the amount of colored mana you pay." */
      readonly onlyColored?: true;
      /** "This effect can't reduce the mana in that cost to less than one mana." */
      readonly floor?: number;
    }
  | { readonly change: "at least"; readonly mana: number };

/** Activated abilities, by their source and sort. */
export interface AbilityDescription {
  readonly source?: Filter;
  readonly keyword?: string;
  readonly mana?: boolean;
  readonly loyalty?: boolean;
  /** It has {T} in its cost. */
  readonly taps?: boolean;
  readonly targets?: Filter;
  /** It targets nothing else (115.9c). */
  readonly only?: true;
  /** It has {X} in its cost. */
  readonly variable?: true;
  /** Its player has activated no other that fits this turn. */
  readonly first?: true;
}

declare module "./static.ts" {
  /** The kinds whose names begin with "own" are read off the card or spell itself. Their abilities' `zones` is empty. */
  interface StaticKinds {
    /** With `from`, it is also a permission for its owner to cast it from there. Without, it needs one. */
    ownWay: { manner: Manner; from?: readonly Zone[]; spell?: Filter };
    /** 118.8. It is remembered under `word`. With several `options`, the caster picks one. */
    ownAdditionalCost: {
      word: string;
      options: readonly { readonly text: string; readonly cost: Cost; readonly word?: string }[];
      optional?: "once" | "repeatedly" | "any amount";
      /** It triggers when the spell is cast if this cost was paid, recalling how often as "amount". */
      whenCast?: Effect;
      /** The same, but it is followed at once. */
      asCast?: Effect;
      /** Chosen once the cost has been announced, and recalled by it as "announced". */
      announces?: Selector<"choose">;
      /** A change to the total cost that paying it brings. */
      discount?: CostChange;
    };
    ownCostChange: { affected: Selector; change: CostChange };
    /** "X can't be 0." */
    ownLeastX: { least: number };
    /** "X can't be greater than …", as it is announced. */
    ownMostX: { most: Amount };
    /** It can be cast only while its ability's `condition` holds. */
    ownRestriction: NoFields;
    /** It can be cast as though it had flash while its ability's `condition` holds. */
    ownFlash: { onResolution?: Effect };
    /** 601.3. `card` is tested where the card is, and `spell` against the spell or land that it would be. */
    mayPlay: {
      player: Selector;
      card: Filter;
      what: "spells" | "lands" | "both";
      spell?: Filter;
      manner?: Manner;
      /** How often it can be used. */
      limit?: "once" | "once each turn";
    };
    /** An alternative cost for other spells. It is no permission. */
    alternativeCost: {
      player: Selector;
      spell: Filter;
      manner: Manner;
      limit?: "once each turn";
      /** It is for the next such spell only, whether or not it is used. */
      once?: true;
    };
    /** With `once`, it is for the next such spell only. */
    spellCostChange: { affected: Selector; change: CostChange; once?: true };
    abilityCostChange: { ability: AbilityDescription; player?: Selector; change: CostChange };
    /** 118.9: it takes the place of the cost that is printed with a keyword such as equip or cycling. */
    alternativeAbilityCost: { ability: AbilityDescription; player: Selector; cost: Cost };
    /** For the costs of a special action, or of a keyword: "unlock", "morph". */
    specialCostChange: {
      action: string;
      player?: Selector;
      change: CostChange /** Where the card must be. */;
      from?: Zone;
    };
    /** Exceptions to 606.3: twice in a turn rather than once, or once more than otherwise. */
    moreLoyaltyActivations: { player: Selector; permanent: Filter; times: "twice" | "once more" };
    /** A limit on how often such an ability can be activated is one higher (602.5b). */
    oneMoreActivation: { ability: AbilityDescription };
    /** These may not be given up in paying to cast a spell or to activate an ability. */
    cantPayWith: { player: Filter; life?: true; sacrifices?: Filter; exceptForMana?: true };
    /** The player may pay 2 life for each symbol of that colour in any cost. */
    lifeForMana: { player: Selector; color: Color };
    /** 601.2c: as they cast or activate, those players choose such a target if they can. */
    mustTarget: { player: Filter; target: Filter };
    /** 702.8a, 601.3b */
    asThoughFlash: { player: Selector; spell: Filter; once?: true };
    /** 305.2 */
    additionalLands: { player: Selector; count: Amount | "any" };
    /** It lifts the sorcery timing of the player's abilities, for `haste` the ban of 602.5a, or for `unused` a limit on how often. */
    activateAsThough: { player: Selector; ability: AbilityDescription; as: "instant" | "haste" | "unused" };
  }
}

declare module "./ability.ts" {
  interface ActivatedAbility {
    /** Who may activate it, if not its controller (602.2). */
    readonly activators?: Filter;
    /** "This ability costs {1} less to activate for each …". */
    readonly costChanges?: readonly CostChange[];
    /** "X can't be 0." */
    readonly leastX?: number;
  }
}

declare module "./cost.ts" {
  interface CostKinds {
    /** The mana cost of the spell that is being cast: "its flashback cost is equal to its mana cost". */
    itsManaCost: { less?: ManaCost };
    /** The mana cost of another object, less so much generic mana. */
    manaCostOf: { object: Selector; less?: number };
    /** 701.67: this much of the generic mana beside it may be paid by tapping artifacts and creatures. */
    waterbend: { generic: Amount };
  }
}

/** The effects by which a card speaks of how it is cast itself (113.6d, 113.6e). */
export const OWN_KINDS: ReadonlySet<string> = new Set([
  "ownWay",
  "ownAdditionalCost",
  "ownCostChange",
  "ownLeastX",
  "ownMostX",
  "ownRestriction",
  "ownFlash",
]);
