/** Keyword abilities (702): their grammar, and what the rest of the program knows of them. */

import type { Ability, KeywordAbility, KeywordName } from "../ir/ability.ts";
import type { RuleNumber } from "../rules/numbers.ts";
import { expansion } from "./build.ts";
import { keyword, keywordName } from "./categories.ts";
import { formsOfOne, type Text } from "./declarations.ts";
import { type EverySlotUsed, type Template, uncheckedRule } from "./rule.ts";
import { type Branch, contains } from "./tree.ts";

export type KeywordTest = (keyword: KeywordAbility) => boolean;

/** The grammar rule that read the keyword gave it this rule. */
export const definedBy =
  (number: RuleNumber): KeywordTest =>
  ({ rule }) =>
    rule === number;

/** What the keyword stands for has such a record. */
export const standsFor =
  (test: (record: Branch) => boolean): KeywordTest =>
  ({ abilities }) =>
    contains(abilities, test);

/** A form of a keyword that the rules tell apart. It has `rules` in place of the keyword's, or `adds` some. */
type Variant = { readonly when: KeywordTest } & (
  | { readonly rules: readonly RuleNumber[] }
  | { readonly adds: readonly RuleNumber[] }
);

export interface KeywordFacts {
  /** The rules on the page of a card that has it. The first defines it, and is cited when it acts. */
  readonly rules: readonly [RuleNumber, ...RuleNumber[]];
  /** The rules on the page of an instant or sorcery, if they differ. */
  readonly onSpell?: readonly RuleNumber[];
  /** The first that applies counts. */
  readonly variants?: readonly Variant[];
  /** Searches by meaning pass over what it stands for, because players look for it only by its name. */
  readonly isSearchedByName?: true;

  // The rest is for reading questions.

  /** Its name can stand for its triggered ability: "does it return because of …?" */
  readonly isTriggered?: true;
  /** Its name is a verb that means to cast a card in this way. */
  readonly isVerbForCasting?: true;
  /** Its name is a verb that means to activate its ability, or to take its special action. */
  readonly isVerbForActivating?: true;
  /** What a spell that was cast in this way is called. */
  readonly participle?: string;
  /** It is an optional additional cost (601.2b), and no other way to cast. */
  readonly isOptionalCost?: true;
  /** It changes in some other way what is paid for a spell, and is no way to cast. */
  readonly changesPayment?: true;
  readonly castsFromGraveyard?: true;
  /** It lets a card be cast only after something else has happened to it. */
  readonly castsAfterEarlierEvent?: true;
  /** It exiles a card, which can be cast on a later turn. */
  readonly exilesForLaterTurn?: true;
  /** It has a cost for turning a face-down permanent face up. */
  readonly turnsFaceUp?: true;
  /** What its ability targets or taps is never its own source. */
  readonly involvesAnother?: true;
  /** It keeps what has it from being targeted or harmed. */
  readonly protects?: true;
  /** It changes what comes of its source's damage. */
  readonly changesDamage?: true;
  /** Its ability exiles or reveals cards from the top of a library. */
  readonly takesFromLibrary?: true;
  /** Its ability asks for a payment as it resolves. */
  readonly asksForPayment?: true;
  /** Its special action waits for a time when a sorcery, or the card itself, could be cast. */
  readonly waitsForCastingTime?: true;
  /** What it makes a card in every zone (604.3), and the kinds of node that look at that. */
  readonly defines?: {
    readonly what: string;
    readonly seenBy: readonly string[];
    /** It seldom settles a question, and is told only where a permanent looks at it. */
    readonly isMinor?: true;
  };
  /** What players call a creature that has it, as a template: "trampler". */
  readonly bearer?: string;
}

/** The facts, or only their `rules`. */
export type KeywordSpec = RuleNumber | KeywordFacts["rules"] | KeywordFacts;

export interface DeclaredKeyword extends KeywordFacts {
  readonly declares: "keyword";
  readonly name: KeywordName;
}

/** For a keyword whose grammar is not made by `defineKeyword`. Of several declarations of a name, the first counts. */
export function declareKeyword(name: KeywordName, spec: KeywordSpec): DeclaredKeyword {
  const facts: KeywordFacts = typeof spec === "string" ? { rules: [spec] } : "rules" in spec ? spec : { rules: spec };
  return { declares: "keyword", name, ...facts };
}

type Meaning = string | readonly Ability[];

export function keywordAbility(name: KeywordName, rule: RuleNumber, meaning: Meaning = []): KeywordAbility {
  const parts = typeof meaning === "string" ? [expansion(meaning)] : meaning;
  return { kind: "keyword", keyword: name, rule, text: "", abilities: parts.map((part) => ({ rule, ...part })) };
}

/** A keyword without parameters. It stands for IR, for text in Oracle's style, or for nothing but its name. */
export function simpleKeyword(name: KeywordName, spec: KeywordSpec, meaning: Meaning = []): Text {
  const template: Template<[]> = { literals: [name], slots: [] };
  return defineKeyword(name, spec, template, () => meaning);
}

/** A keyword with parameters: defineKeyword("bushido", "702.45a", t`bushido ${digits}`, (n) => `Whenever …`). */
export function defineKeyword<
  Values extends readonly unknown[],
  Build extends (...values: Values) => Meaning | undefined,
>(
  name: KeywordName,
  spec: KeywordSpec,
  template: Template<Values>,
  build: Build,
  ..._: EverySlotUsed<Build, Values>
): Text {
  const declared = declareKeyword(name, spec);
  return formsOfOne(`keyword: ${name}`, [
    declared,
    uncheckedRule<KeywordAbility, Values>(keyword, template, (...values) => {
      const meaning = build(...values);
      return meaning === undefined ? undefined : keywordAbility(name, declared.rules[0], meaning);
    }),
    uncheckedRule<KeywordName, []>(keywordName, { literals: [name], slots: [] }, () => name),
  ]);
}
