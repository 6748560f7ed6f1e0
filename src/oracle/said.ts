import type { Amount } from "../ir/amount.ts";
import type { Condition } from "../ir/condition.ts";
import type { Filter } from "../ir/filter.ts";
import type { TargetSlot } from "../ir/instructions.ts";
import type { Definition } from "../ir/new-words.ts";
import type { Selector } from "../ir/selector.ts";
import type { CardType, Zone } from "../ir/terms.ts";
import type { RuleNumber } from "../rules/numbers.ts";
import type { Span } from "./rule.ts";

/** Who must have been given the instruction that "this way" asks about. */
export type Doer = "you" | "another player";

/** A word that points back at something, and what it can point at. */
export type Pronoun =
  | {
      readonly wants: "object" | "player" | "either";
      /** Absent if it may be either. */
      readonly plural?: boolean;
      /** The noun of "that creature". */
      readonly noun?: Filter;
      /** The participle of "the exiled card" or "cards exiled this way". */
      readonly done?: string;
      /** It is a party to the trigger event, and not the source or what that is attached to. */
      readonly ofEvent?: true;
      /** Nobody but you may have been doing that. */
      readonly byYou?: true;
      /** "Its", which unlike "it" may be another argument of its own verb. */
      readonly possessive?: true;
      /** "Their power": it must be each of several in turn. */
      readonly severally?: true;
      /** "Itself", which must be. */
      readonly reflexive?: true;
      /** It cannot be the source, which the text would call by another word ("its controller" would be "you"). */
      readonly notSelf?: true;
      /** What it must be able to be, as a creature for "its power". */
      readonly expects?: Filter;
      /** It is what "other" or "another" sets aside, before a noun with this description. */
      readonly otherThan?: Filter;
      /** "The first player": its place among those that the text has named. */
      readonly nth?: number;
      /** It is a target, which that player chose. */
      readonly targetedBy?: Doer;
    }
  /** "That much", or with `unit` "the damage dealt this way". */
  | { readonly wants: "amount"; readonly unit?: string; readonly done?: string; readonly by?: Doer | undefined }
  /** "If you do", or with `done` "if you searched this way". */
  | {
      readonly wants: "outcome";
      readonly done?: string;
      /** The instruction that it restates: "if you don't put it into your hand". */
      readonly like?: { readonly kind: string; readonly to?: unknown };
      readonly by?: Doer | undefined;
      /** It asks about any or each of several players. */
      readonly ofSeveral?: true;
    };

export interface Facts {
  /** What sort of phrase the node was read from. */
  readonly as?: "noun" | "description" | "instruction" | "event" | "condition";
  readonly at?: number;
  readonly end?: number;
  readonly plural?: boolean;
  /** On an instruction: the participle of its verb. */
  readonly done?: string;
  /** "Each creature": it is many, but "it" is each one of them. */
  readonly distributive?: true;
  /** What the word "target" asks for. */
  readonly slot?: TargetSlot;
  readonly pronoun?: Pronoun;
  /** Where the text says that the source is: "~ from your graveyard". */
  readonly zones?: readonly Zone[];
  /** What is known of a noun that has no filter of its own, such as "enchanted creature". */
  readonly known?: Filter;
  /** "An opponent" in "creature an opponent controls": any will do, so it is nobody in particular. */
  readonly indefinite?: true;
  /** A description that could take one more modifier. */
  readonly open?: true;
  /** A description that ends in a modifier. */
  readonly modified?: true;
  /** A plural without a determiner. */
  readonly bare?: true;
  /** A state in the past tense. */
  readonly past?: true;
  /** A clause without a subject. */
  readonly imperative?: true;
  /** It stands for the targets of the slot whose description it is in. */
  readonly ownSlot?: true;
  /** A state that something "remains" in. */
  readonly lasting?: true;
  /** A description whose last modifier ends in a noun. */
  readonly closed?: true;
  /** An `if` whose branch replaces its `otherwise`. */
  readonly instead?: true;
  /** A wrapper around a sentence that may belong to the delayed ability or replacement effect before it. */
  readonly continuesTrigger?: true;
  /** A payment that is read as choosing X, which is wrong if anything else says what X is. */
  readonly needsFreeX?: true;
  /** Things that are only being counted: "for each creature you control". */
  readonly counted?: true;
  /** On a subtype that the grammar does not know: the card types that it goes with. */
  readonly family?: readonly CardType[];
  /** On an X: what "where X is" says. */
  readonly definition?: Amount;
  /** On a keyword action that is new to the grammar: what the imported rules say that it means. */
  readonly standsFor?: Definition;
  /** On an amount: it is what "where X is" says. */
  readonly definesX?: true;
  /** The rules about these very words, for a card's page. See `citing`. */
  readonly cites?: readonly RuleNumber[];
}

/** How a node was worded. The grammar hangs it on the node under `said`, and binding reads and removes it. */
class Said {
  constructor(readonly facts: Facts) {}
}

const NO_FACTS: Facts = {};

export function factsOf(node: object): Facts {
  return "said" in node && node.said instanceof Said ? node.said.facts : NO_FACTS;
}

export function said<T extends object>(node: T, facts: Facts): T {
  const old = factsOf(node);
  return { ...node, said: new Said(old === NO_FACTS ? facts : { ...old, ...facts }) };
}

/** Notes rules that are about a node's wording, where the IR does not tell it from other wordings: "equipped creature". */
export const citing = <T extends object>(node: T, ...cites: readonly RuleNumber[]): T =>
  said(node, { cites: [...(factsOf(node).cites ?? []), ...cites] });

/** Records where a node stands, unless it is only being passed up from a shorter phrase. */
export function placed<T extends object>(node: T, as: NonNullable<Facts["as"]>, span: Span): T {
  return factsOf(node).at === undefined ? said(node, { as, at: span.at, end: span.end }) : node;
}

/** Forgets where a node stood, so that a longer phrase can place it. */
export function unplace<T extends object>(node: T): T {
  const { at: _at, end: _end, as: _as, ...facts } = factsOf(node);
  return { ...node, said: new Said(facts) };
}

export function pronoun(wanted: Pronoun & { wants: "object" | "player" | "either" }): Selector {
  const number = wanted.plural === undefined ? {} : { plural: wanted.plural };
  return said<Selector>({ kind: "recall", name: "" }, { pronoun: wanted, ...number });
}

/** The amount of an earlier instruction or of the event: any, or one in `unit`s or from a verb that was `done`. */
export function thatMuch(wanted: { readonly unit?: string; readonly done?: string } = {}): Amount {
  return said<Amount & object>({ kind: "recalled", name: "" }, { pronoun: { wants: "amount", ...wanted } });
}

/** Whether the last optional instruction, or the last one that was `done`, was carried out. */
export function didSo(done?: string): Condition {
  return said<Condition>({ kind: "did", name: "" }, { pronoun: { wants: "outcome", ...(done ? { done } : {}) } });
}

export function target(slot: TargetSlot, plural = slot.max !== 1): Selector {
  return said<Selector>({ kind: "target", slot: -1 }, { slot, plural });
}
