import type { Token } from "./tokens.ts";

/** Where a reading stands in its face's text. */
export interface Span {
  readonly at: number;
  readonly end: number;
  /** The words as printed. */
  readonly text: string;
  /** The first token, as rules match it. */
  readonly first: string;
}

/** A nonterminal whose readings are `T`s. Any mechanic may add rules to a named one. */
export interface Category<T> {
  readonly name: string;
  /** The rules that a combinator's category is born with. */
  readonly own?: () => readonly Rule[];
  /** Reads tokens directly: each reading, with how many tokens it takes. */
  scan?(tokens: readonly Token[], index: number): readonly (readonly [T, number])[];
  /** Whether a `scan` could take this as its first token. It only saves time. */
  starts?(token: Token): boolean;
  /** The only words that can follow it, besides the end of the text. It only saves time. */
  readonly endsBefore?: readonly string[];
  /** Applied to every reading. Undefined rejects it. */
  finish?(value: T, span: Span): T | undefined;
}

export interface Template<Values extends readonly unknown[]> {
  readonly literals: readonly string[];
  readonly slots: { readonly [I in keyof Values]: Category<Values[I]> };
}

export interface Rule {
  readonly declares: "rule";
  readonly category: Category<unknown>;
  readonly literals: readonly string[];
  readonly slots: readonly Category<unknown>[];
  build(...values: readonly unknown[]): unknown;
  readonly specific?: true;
  /** The keyword or verb that it is one form of. Those forms are counted as one rule. */
  readonly formOf?: string;
}

export function category<T>(name: string, finish?: (value: T, span: Span) => T | undefined): Category<T> {
  return finish ? { name, finish } : { name };
}

/** Words and slots: t`draw(s) ${count} card(s)`. See `pathOf` for optional and alternative words. */
export function t<Values extends readonly unknown[]>(
  literals: readonly string[],
  ...slots: { readonly [I in keyof Values]: Category<Values[I]> }
): Template<Values> {
  return { literals, slots };
}

/** One more argument, which nobody can give, if the builder takes fewer parameters than there are slots. */
export type EverySlotUsed<Build, Values extends readonly unknown[]> = Build extends (...values: infer Taken) => unknown
  ? Values["length"] extends Taken["length"]
    ? []
    : [theBuilderIgnoresASlot: never]
  : never;

export function uncheckedRule<T, Values extends readonly unknown[]>(
  category: Category<T>,
  { literals, slots }: Template<Values>,
  build: (...values: Values) => T | undefined,
): Rule {
  // The parser passes each slot's own reading, in order, which is what `Values` says.
  return { declares: "rule", category, literals, slots, build: build as Rule["build"] };
}

/** The template's words are a `category`, built from its slots' readings. The builder rejects with undefined. */
export function rule<T, Values extends readonly unknown[], Build extends (...values: Values) => NoInfer<T> | undefined>(
  category: Category<T>,
  template: Template<Values>,
  build: Build,
  ..._: EverySlotUsed<Build, Values>
): Rule {
  return uncheckedRule<T, Values>(category, template, build);
}

export function describeRule({ category, literals, slots, formOf }: Rule): string {
  const words = literals.map((literal, index) => (slots[index] ? `${literal}<${slots[index].name}>` : literal));
  return formOf ?? `${category.name}: ${words.join("")}`;
}

/** Marks a rule as the special meaning of words that general rules can also read. A reading that uses it wins. */
export function specific(special: Rule): Rule {
  return { ...special, specific: true };
}
