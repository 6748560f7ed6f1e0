import type { Ability } from "../../../ir/ability.ts";
import type { Amount } from "../../../ir/amount.ts";
import type { Filter } from "../../../ir/filter.ts";
import type { ManaCost } from "../../../ir/mana-cost.ts";
import type { NoFields } from "../../../ir/node.ts";
import type { Selector } from "../../../ir/selector.ts";
import type { Modification } from "../../../ir/static.ts";
import type { CardType, Color, Supertype } from "../../../ir/terms.ts";
import type { KeywordAction } from "../keyword-action/ir.ts";
import type { Arrival } from "../move/ir.ts";

/** The characteristics that an effect gives a token (111.3). */
export interface Described {
  /** By default its subtypes and "Token" (111.4). */
  readonly name?: string;
  /** Only one that is named for a card has any (111.11). */
  readonly manaCost?: ManaCost;
  readonly colors: readonly Color[];
  readonly supertypes: readonly Supertype[];
  readonly types: readonly CardType[];
  readonly subtypes: readonly string[];
  readonly power?: Amount;
  readonly toughness?: Amount;
  readonly has: { readonly abilities: readonly Ability[] };
  readonly back?: Described;
  /** It also has the colour or the creature type that was chosen (607.2d). */
  readonly chosen?: readonly ("color" | "type")[];
}

/** One copy of each of those objects (707.2). */
export interface Copied {
  readonly copyOf: Selector;
  readonly except: readonly Modification[];
}

export type Token = Described | Copied;

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 701.7: `count` of each of the tokens, all at once. */
    create: Arrival & { count: Amount; tokens: readonly Token[]; action?: KeywordAction };
  }
}

declare module "../../../ir/pattern.ts" {
  interface PatternKinds {
    /** Fills `player`, and `object` with the tokens. As a proposal, all that one effect creates are one event. */
    creates: { player: Filter; object: Filter };
  }
}

declare module "../../../ir/static.ts" {
  interface ReplacementKinds {
    /** Each token that fits is created so many times. */
    multiplyTokens: { times: number };
    /** These are created as well: once, or once for each token that fits. */
    moreTokens: { tokens: readonly Token[]; each?: true };
    /** These are created in the place of each token that fits. */
    otherTokens: { tokens: readonly Token[] };
    /** They enter under the control of the effect's controller. */
    createdForYou: NoFields;
  }
}

declare module "../../../ir/selector.ts" {
  interface SelectorKinds {
    /** In a token's own text, the object that created it, which the text calls by name (201.5a). */
    creator: NoFields;
  }
}
