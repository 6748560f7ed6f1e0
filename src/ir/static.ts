import type { Ability, KeywordName } from "./ability.ts";
import type { Amount } from "./amount.ts";
import type { Condition } from "./condition.ts";
import type { Effect } from "./effect.ts";
import type { Filter } from "./filter.ts";
import type { Node, NoFields } from "./node.ts";
import type { Pattern } from "./pattern.ts";
import type { Selector } from "./selector.ts";
import type { CardType, Color, Supertype } from "./terms.ts";

/** Some of the words of a type line. */
export interface Types {
  readonly supertypes?: readonly Supertype[];
  readonly types?: readonly CardType[];
  readonly subtypes?: readonly string[];
}

/** A change to characteristics or control, applied in one layer (613.1). */
export interface ModificationKinds {
  control: { player: Selector };
  setName: { name: string };
  /** Only as an exception to a copy effect (707.9b). */
  loseManaCost: NoFields;
  /** 205.1b */
  addTypes: Types;
  loseTypes: Types;
  /** 205.1a */
  setCardTypes: { types: readonly CardType[] };
  /** They replace the subtypes of their own kinds (205.1a, 305.7). */
  setSubtypes: { subtypes: readonly string[] };
  /** "Is every creature type", or with `lose` "loses all creature types". */
  everySubtype: { of: CardType; but?: readonly string[]; lose?: true };
  setColors: { colors: readonly Color[] };
  addColors: { colors: readonly Color[] };
  gainAbilities: { abilities: readonly Ability[] };
  loseKeyword: { keyword: KeywordName };
  /** 113.11 */
  cantHaveKeyword: { keyword: KeywordName };
  /** It comes before the rest of its own effect. With `others`, what its own source has granted stays. */
  loseAllAbilities: { others?: true };
  /** Layer 7a on a characteristic-defining ability, and 7b otherwise. */
  setPowerToughness: { power?: Amount; toughness?: Amount };
  /** "Gets +1/+1". */
  boost: { power: Amount; toughness: Amount };
  switchPowerToughness: NoFields;
}

export type Modification<K extends keyof ModificationKinds = keyof ModificationKinds> = Node<ModificationKinds, K>;

/** What a replacement or prevention effect does to an event that fits its pattern. */
export interface ReplacementKinds {
  /** The event does not happen, and these instructions do (614.1a). */
  instead: { effect: Effect };
  /** The event does not happen (614.1b). */
  skip: NoFields;
  /** "As ~ enters, …" (614.12a): the instructions are followed first, and the event goes on. */
  first: { effect: Effect /** They are also followed as it is turned face up (708.11). */; orTurnedFaceUp?: true };
  entersTapped: NoFields;
  entersWithCounters: { counter: string; amount: Amount };
}

export type Replacement<K extends keyof ReplacementKinds = keyof ReplacementKinds> = Node<ReplacementKinds, K>;

/**
 * A continuous effect, from a static ability or a resolved instruction. Any kind but these changes the rules of the
 * game (613.11): the code that applies the rule asks for it with `inForce`.
 */
export interface StaticKinds {
  /** All the changes are one effect, which keeps its objects from layer to layer (613.6). */
  modify: { affected: Selector; changes: readonly Modification[] };
  replace: { event: Pattern; with: Replacement; optional?: true; condition?: Condition };
  /** "Can't" (614.17): events that fit do not happen, and cannot be chosen or paid as costs. */
  cant: { event: Pattern };
  /** What an Aura can target and be attached to (702.5a). */
  enchant: { filter: Filter };
}

export type Static<K extends keyof StaticKinds = keyof StaticKinds> = Node<StaticKinds, K>;
