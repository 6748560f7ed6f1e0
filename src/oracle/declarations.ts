import type { Ability } from "../ir/ability.ts";
import type { Effect, EffectKinds } from "../ir/effect.ts";
import type { Filter } from "../ir/filter.ts";
import { isKind } from "../ir/node.ts";
import type { Pattern, PatternKinds } from "../ir/pattern.ts";
import type { Selector } from "../ir/selector.ts";
import type { Zone } from "../ir/terms.ts";
import type { DeclaredKeyword } from "./keywords.ts";
import type { Rule } from "./rule.ts";
import type { Branch } from "./tree.ts";
import type { Verb } from "./verbs.ts";

/** What later words may say about an instruction. Its behaviour must report the same things as its outcome. */
export interface Outcome {
  /** Its participles, for "the exiled card", "creatures destroyed this way" and "if you searched this way". */
  readonly done?: string | readonly string[];
  /** Objects that no noun of the sentence stands for, such as tokens made or cards drawn: a later "it" or "them". */
  readonly introduces?: { readonly filter: Filter; readonly plural?: boolean };
  /** Objects that it deals with, though the words only say how many or where: "them", if nothing else is. */
  readonly handles?: Filter;
  /** What "that much" or "that many" would count: "damage", "life", "cards", "counters". */
  readonly amount?: string;
}

/** What each role of an event is known to be. Write the grammatical subject first: "it" means that one. */
export interface Roles {
  readonly object?: Filter | undefined;
  readonly player?: Filter | undefined;
  readonly other?: Filter | undefined;
  /** The unit of its amount, as in `Outcome`. */
  readonly amount?: string | undefined;
}

export type Declaration =
  | Verb
  | DeclaredKeyword
  | { readonly declares: "outcome"; readonly kind: string; readonly of: (node: Branch) => Outcome | undefined }
  | { readonly declares: "fills"; readonly kind: string; readonly of: (node: Branch) => Roles | undefined }
  | {
      readonly declares: "event";
      readonly kind: string;
      readonly canBeReplaced: (pattern: Pattern) => boolean;
      readonly canBeForbidden: (pattern: Pattern) => boolean;
    }
  | { readonly declares: "zones"; readonly of: (ability: Ability) => readonly Zone[] | undefined }
  | { readonly declares: "defining"; readonly kind: string }
  | { readonly declares: "partOfSpell"; readonly kind: string }
  | { readonly declares: "announced"; readonly kind: string }
  | { readonly declares: "linked"; readonly done: string; readonly selector: Selector }
  | { readonly declares: "joins"; readonly test: (line: string, paragraph: string) => boolean };

/** A mechanic's grammar: rules and declarations, nested as is convenient. */
export type Text = readonly (Rule | Declaration | Text)[];

export function outcome<K extends keyof EffectKinds>(kind: K, of: (effect: Effect<K>) => Outcome): Declaration {
  return { declares: "outcome", kind, of: (node) => (isKind<Effect<K>>(node, kind) ? of(node) : undefined) };
}

/** What effects can do to the events of a kind of pattern. A card that does anything else to them is refused. */
export interface EventFacts<P> {
  /** The event is proposed before anything of it is done, so that something else can take its place (614.6). */
  readonly canBeReplaced: boolean | ((pattern: P) => boolean);
  /** Whatever would bring it about first asks whether it can happen (614.17). */
  readonly canBeForbidden: boolean | ((pattern: P) => boolean);
}

/** The event only gives notice of what has been done, to triggers and to looking back. */
export const NOTICE_ONLY: EventFacts<unknown> = { canBeReplaced: false, canBeForbidden: false };
export const REPLACED_ONLY: EventFacts<unknown> = { canBeReplaced: true, canBeForbidden: false };
export const FORBIDDEN_ONLY: EventFacts<unknown> = { canBeReplaced: false, canBeForbidden: true };
export const REPLACED_OR_FORBIDDEN: EventFacts<unknown> = { canBeReplaced: true, canBeForbidden: true };

/** Declares a kind of event pattern: what effects can do to its events, and the roles that it `fills`, if any. */
export function eventKind<K extends keyof PatternKinds>(
  kind: K,
  { canBeReplaced, canBeForbidden }: EventFacts<Pattern<K>>,
  fills?: (pattern: Pattern<K>) => Roles,
): Text {
  const test =
    (fact: EventFacts<Pattern<K>>["canBeReplaced"]) =>
    (node: Pattern): boolean =>
      typeof fact === "boolean" ? fact : isKind<Pattern<K>>(node, kind) && fact(node);
  const event: Declaration = {
    declares: "event",
    kind,
    canBeReplaced: test(canBeReplaced),
    canBeForbidden: test(canBeForbidden),
  };
  if (!fills) return [event];
  return [event, { declares: "fills", kind, of: (node) => (isKind<Pattern<K>>(node, kind) ? fills(node) : undefined) }];
}

/** Says where a bound ability with no `zones` of its own functions (113.6), or undefined to have no say. */
export function functionsIn(of: (ability: Ability) => readonly Zone[] | undefined): Declaration {
  return { declares: "zones", of };
}

/** A kind of modification that defines a characteristic, when a card makes it to itself unconditionally (604.3a). */
export function definesCharacteristic(kind: string): Declaration {
  return { declares: "defining", kind };
}

/** An ability that holds a node of this kind, such as an additional cost, shares its spell's pronouns and X. */
export function partOfSpell(kind: string): Declaration {
  return { declares: "partOfSpell", kind };
}

/** What "the exiled card" stands for when only another ability of the card has that participle (607.2). */
export function linked(done: string, selector: Selector): Declaration {
  return { declares: "linked", done, selector };
}

/** Says that a line belongs to the paragraph before it. They are parsed as one, with "¶" between them. */
export function joins(test: (line: string, paragraph: string) => boolean): Declaration {
  return { declares: "joins", test };
}

/** A kind of node that asks how the spell was cast, as "was kicked" does. A target under it exists only then (601.2c). */
export function announcedWithSpell(kind: string): Declaration {
  return { declares: "announced", kind };
}

/** Marks rules as the forms that one declaration gives. */
export function formsOfOne(name: string, text: Text): Text {
  return text.map((part) =>
    !("declares" in part) ? formsOfOne(name, part) : part.declares === "rule" ? { ...part, formOf: name } : part,
  );
}
