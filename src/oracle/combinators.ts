import { type Category, type Rule, type Span, type Template, t, uncheckedRule } from "./rule.ts";
import { type Facts, placed, said } from "./said.ts";
import type { Token } from "./tokens.ts";

function derived<T>(name: string, own: (self: Category<T>) => readonly Rule[]): Category<T> {
  const self: Category<T> = { name, own: () => own(self) };
  return self;
}

/** A category, or a template with one slot, which stands for that slot's reading. */
export type Part<T> = Category<T> | Template<[T]>;

const templateOf = <T>(part: Part<T>): Template<[T]> => ("slots" in part ? part : t`${part}`);
const nameOf = <T>(part: Part<T>): string => templateOf(part).slots[0].name;
const literal = (text: string): Template<[]> => ({ literals: [text], slots: [] });

/** An unnamed category with one rule. */
export function phrase<T, Values extends readonly unknown[]>(
  template: Template<Values>,
  build: (...values: Values) => T | undefined,
): Category<T> {
  const name = template.literals.join("…");
  if (build.length < template.slots.length) throw new Error(`The phrase "${name}" ignores a slot.`);
  return derived<T>(name, (self) => [uncheckedRule(self, template, build)]);
}

/** Each key is a template without slots: words({ "top|first": 1, bottom: -1 }). */
export function words<const T>(table: Readonly<Record<string, T>>): Category<T> {
  return derived<T>(`${Object.keys(table)[0]}…`, (self) =>
    Object.entries(table).map(([text, value]) => uncheckedRule(self, literal(text), () => value)),
  );
}

export function oneOf<T>(...parts: readonly Part<T>[]): Category<T> {
  return derived<T>(parts.map(nameOf).join("|"), (self) =>
    parts.map((part) => uncheckedRule(self, templateOf(part), (value) => value)),
  );
}

/** Any of some parts that may mention the whole. */
export function recursive<T>(name: string, parts: (self: Category<T>) => readonly Part<T>[]): Category<T> {
  return derived<T>(name, (self) => parts(self).map((part) => uncheckedRule(self, templateOf(part), (value) => value)));
}

/** Null where it is absent. */
export function opt<T>(part: Part<T>): Category<T | null> {
  return derived<T | null>(`${nameOf(part)}?`, (self) => [
    uncheckedRule(self, literal(""), () => null),
    uncheckedRule(self, templateOf(part), (value) => value),
  ]);
}

/** Whether the words are there. */
export function flag(text: string): Category<boolean> {
  return words({ [text]: true, "": false });
}

/** At least `min` of them, one after another. */
export function many<T>(part: Part<T>, min: 0 | 1 = 0): Category<readonly T[]> {
  const item = "slots" in part ? oneOf(part) : part;
  return derived<readonly T[]>(`${item.name}*`, (self) => [
    min === 0 ? uncheckedRule(self, literal(""), () => []) : uncheckedRule(self, t`${item}`, (only) => [only]),
    uncheckedRule(self, t`${self} ${item}`, (items, next) => [...items, next]),
  ]);
}

/** One or more, with `separator` between them. */
export function separated<T>(item: Category<T>, separator: string): Category<readonly T[]> {
  return derived<readonly T[]>(`${item.name}+`, (self) => [
    uncheckedRule(self, t`${item}`, (only) => [only]),
    uncheckedRule(self, t(["", separator, ""], self, item), (items, next) => [...items, next]),
  ]);
}

/** "A", "A and B", "A, B, and C". The conjunction may have alternatives: "or|and/or". */
export function list<T>(item: Category<T>, conjunction = "and", min: 1 | 2 = 1): Category<readonly T[]> {
  const start = separated(item, ",");
  return derived<readonly T[]>(`${item.name} ${conjunction} …`, (self) => [
    ...(min === 1 ? [uncheckedRule(self, t`${item}`, (only) => [only])] : []),
    uncheckedRule(self, t(["", conjunction, ""], item, item), (first, second) => [first, second]),
    uncheckedRule(self, t(["", `, ${conjunction}`, ""], start, item), (items, last) =>
      items.length > 1 ? [...items, last] : undefined,
    ),
  ]);
}

/** Its readings, each changed or rejected in the light of where it stands. */
export function located<T>(part: Part<T>, finish: (value: T, span: Span) => T | undefined): Category<T> {
  const self: Category<T> = {
    name: nameOf(part),
    own: () => [uncheckedRule(self, templateOf(part), (value) => value)],
    finish,
  };
  return self;
}

export interface Worded<T> {
  readonly value: T;
  readonly text: string;
}

/** A reading with its words as printed. */
export function worded<T>(part: Part<T>): Category<Worded<T>> {
  const bare = phrase(templateOf(part), (value): Worded<T> => ({ value, text: "" }));
  // The last words of a sentence come with its full stop, which is no part of an option's name.
  return located(bare, ({ value }, span) => ({ value, text: span.text.replace(/\.$/, "") }));
}

/** One token, if `read` makes something of it. */
export function token<T>(name: string, read: (token: Token) => T | undefined): Category<T> {
  return {
    name,
    starts: (first) => read(first) !== undefined,
    scan(tokens, index): [T, number][] {
      const next = tokens[index];
      const value = next && read(next);
      return value === undefined ? [] : [[value, 1]];
    },
  };
}

/** The same readings, as phrases that a later pronoun can stand for, or that "if you do" can ask about. */
export const placedAs = <T extends object>(as: NonNullable<Facts["as"]>, part: Part<T>, facts?: Facts): Category<T> =>
  located(part, (value, span) => placed(facts ? said(value, facts) : value, as, span));
