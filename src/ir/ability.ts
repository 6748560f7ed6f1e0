import type { RuleNumber } from "../rules/numbers.ts";
import type { Amount } from "./amount.ts";
import type { Condition } from "./condition.ts";
import type { Cost } from "./cost.ts";
import type { Instructions, Modal } from "./instructions.ts";
import type { KeywordName } from "./keyword-names.ts";
import type { Pattern } from "./pattern.ts";
import type { Static } from "./static.ts";
import type { Zone } from "./terms.ts";

export type { KeywordName };

interface Worded {
  /** The card's own words, without reminder text. For the parts of a keyword, the keyword as written. */
  readonly text: string;
  /** The rule that defines it, for an ability that a keyword or a type stands for. It is cited when it acts. */
  readonly rule?: RuleNumber;
}

interface Zoned extends Worded {
  /** Where it functions (113.6). The battlefield if absent. */
  readonly zones?: readonly Zone[];
}

/** 113.3a */
export interface SpellAbility extends Worded {
  readonly kind: "spell";
  readonly body: Instructions | Modal;
}

/** 602.1 */
export interface ActivatedAbility extends Zoned {
  readonly kind: "activated";
  readonly cost: Cost;
  readonly body: Instructions | Modal;
  /** 602.5d, 602.5e */
  readonly timing?: "sorcery" | "instant";
  /** "Activate only if …", "only during …". */
  readonly onlyIf?: Condition;
  /** "Activate only once each turn" (602.5b). */
  readonly limit?: { readonly times: Amount; readonly per: "turn" | "object" };
}

/** 603.1 */
export interface TriggeredAbility extends Zoned {
  readonly kind: "triggered";
  readonly event: Pattern;
  /** Checked as it triggers and again as it resolves (603.4). */
  readonly interveningIf?: Condition;
  readonly body: Instructions | Modal;
  /** Of a reflexive ability that has triggered (603.12): the ability in whose text it is written. */
  readonly writtenIn?: Ability;
  /** "This ability triggers only once each turn". */
  readonly limit?: { readonly times: number; readonly per: "turn" | "object" };
}

/** 604.1 */
export interface StaticAbility extends Zoned {
  readonly kind: "static";
  readonly effects: readonly Static[];
  /** "As long as …". */
  readonly condition?: Condition;
  /** A characteristic-defining ability (604.3). It functions in every zone, whatever `zones` says. */
  readonly defining?: true;
}

/** A keyword, with the abilities that it stands for. They come and go with it. */
export interface KeywordAbility extends Worded {
  readonly kind: "keyword";
  readonly keyword: KeywordName;
  /** The keyword that it is once a type has been chosen for it: landwalk of the type Swamp is swampwalk. */
  readonly byChosenType?: Readonly<Record<string, KeywordName>>;
  readonly abilities: readonly Ability[];
}

export type Ability = SpellAbility | ActivatedAbility | TriggeredAbility | StaticAbility | KeywordAbility;

/** 606.2 */
export const isLoyaltyAbility = (ability: Ability): boolean =>
  ability.kind === "activated" && ability.cost.some((part) => part.kind === "loyalty");

/** Whether `ability` is one that an instance of the keyword among `abilities` stands for. */
export function isOfKeyword(abilities: readonly Ability[], ability: Ability, keyword: string): boolean {
  return abilities.some(
    (each) => each.kind === "keyword" && each.keyword === keyword && each.abilities.includes(ability),
  );
}
