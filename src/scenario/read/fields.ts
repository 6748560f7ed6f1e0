/** The small shapes from which the scenario's schema is built, each with its own message. */
import * as z from "zod/mini";
import { LIMITS } from "../limits.ts";
import { didYouMean, listed, quoted } from "../problem.ts";

const MOST_UNKNOWN_KEYS = 20;

type Scalar = string | number | boolean;

/** Says what is wrong with a value, or with the part of it that `path` leads to. */
export type Reject = (message: string, ...path: (string | number)[]) => never;

/** What the JSON Schema says of a shape, where its second pass knows more than its first. */
export const hints = z.registry<z.core.JSONSchema.BaseSchema>();

export function hinted<T extends z.ZodMiniType>(shape: T, hint: z.core.JSONSchema.BaseSchema): T {
  hints.add<z.ZodMiniType>(shape, hint);
  return shape;
}

export function described(value: unknown): string {
  if (value === null || value === undefined) return "nothing";
  if (Array.isArray(value)) return "a list";
  return typeof value === "object" ? "a map" : quoted(String(value));
}

export function expecting(what: string): { error: (issue: { readonly input?: unknown }) => string } {
  return { error: ({ input }) => `Expected ${what}, but found ${described(input)}.` };
}

/** A shape with a second pass, which may reject the value or give it another form. */
export function refined<S extends z.ZodMiniType, T>(
  shape: S,
  read: (value: z.output<S>, reject: Reject) => T,
): z.ZodMiniType<T> {
  return z.pipe(
    shape,
    z.transform((value: z.output<S>, context) => {
      // A map with a misspelt key gets this far, and whatever else it seems to lack follows from that.
      if (context.issues.length > 0) return z.NEVER;
      return read(value, (message, ...path) => {
        context.issues.push({ code: "custom", message, path, input: value });
        return z.NEVER;
      });
    }),
  );
}

export function scalar<T>(what: string, read: (text: string, reject: Reject) => T | undefined): z.ZodMiniType<T> {
  const written = z.union([z.string(), z.number(), z.boolean()], expecting(what));
  return refined(written, (value: Scalar, reject) => {
    return read(String(value).trim(), reject) ?? reject(expecting(what).error({ input: value }));
  });
}

export const text: z.ZodMiniType<string> = scalar("text", (words) => words);
export const name: z.ZodMiniType<string> = scalar("a name", (words) => words || undefined);

export function readFlag(word: string): boolean | undefined {
  if (/^(true|yes)$/i.test(word)) return true;
  return /^(false|no)$/i.test(word) ? false : undefined;
}

export const flag: z.ZodMiniType<boolean> = hinted(scalar("true or false", readFlag), {
  enum: [true, false, "yes", "no"],
});

export function readInteger(digits: string): number | undefined {
  return /^[+-]?\d+(\.0{1,2})?$/.test(digits) ? Number(digits) : undefined;
}

export function integer(least: number = -LIMITS.number, most: number = LIMITS.number): z.ZodMiniType<number> {
  const shape = scalar("a whole number", (digits, reject) => {
    const value = readInteger(digits.replace("−", "-"));
    if (value === undefined || (value >= least && value <= most)) return value;
    return reject(`Expected a number from ${least} to ${most}, but found ${quoted(digits)}.`);
  });
  return hinted(shape, { type: "integer", minimum: least, maximum: most });
}

/** Without letter case, spaces, hyphens or underscores. */
export function bareWord(word: string): string {
  return word.toLowerCase().replace(/[\s_-]+/g, "");
}

/** One of a few words, in any letter case, and with spaces for hyphens. */
export function readWord<W extends string>(written: string, words: readonly W[], what: string, reject: Reject): W {
  const found = words.find((word) => bareWord(word) === bareWord(written));
  const fix = (): string => didYouMean(written, words) ?? `Use ${listed(words, "or")}.`;
  return found ?? reject(`${quoted(written)} is not ${what}. ${fix()}`);
}

export function oneOf<const W extends string>(what: string, words: readonly W[]): z.ZodMiniType<W> {
  const shape = scalar(listed(words, "or"), (written, reject) => readWord(written, words, what, reject));
  return hinted(shape, { enum: [...words] });
}

/** A list. One item may stand without brackets, and a key with nothing after it is an empty list. */
export function list<T>(what: string, item: z.ZodMiniType<T>): z.ZodMiniType<readonly T[]> {
  return z.union(
    [z.array(item), refined(z.null(), () => []), refined(item, (only) => [only])],
    expecting(`a list of ${what}`),
  );
}

export function table<T>(what: string, value: z.ZodMiniType<T>): z.ZodMiniType<Readonly<Record<string, T>>> {
  return z.record(z.string(), value, expecting(what));
}

/** Reads `Hand` as `hand` and `attached to` as `attachedTo`. A key that is there in both spellings stays unknown. */
export function inAnyCase<T>(keys: readonly string[], shape: z.ZodMiniType<T>): z.ZodMiniType<T> {
  const spellings = new Map(keys.map((key) => [bareWord(key), key]));
  const respelt = (value: unknown): unknown => {
    if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
    const taken = new Set(Object.keys(value));
    const spell = (written: string): string => {
      const key = spellings.get(bareWord(written));
      if (key === undefined || taken.has(key)) return written;
      taken.add(key);
      return key;
    };
    return Object.fromEntries(Object.entries(value).map(([key, each]) => [spell(key), each]));
  };
  return z.pipe(z.transform(respelt), shape);
}

/** A map whose keys are all optional. Its message has one line for each key that does not belong. */
export function fields<S extends Record<string, z.ZodMiniType>>(
  what: string,
  shape: S,
): z.ZodMiniType<{ readonly [K in keyof S]?: z.output<S[K]> }> {
  const keys = Object.keys(shape);
  const title = what.replace(/(,| such as) .*/, "");
  const unknownKey = (key: string): string => {
    const fix = didYouMean(key, keys) ?? `Its keys are ${listed(keys, "and")}.`;
    const colon = /^[A-Z].* /.test(key) ? " If this is a name with a colon in it, put the name in quotes." : "";
    return `${quoted(key)} is not a key of ${title}. ${fix}${colon}`;
  };
  const strict = z.strictObject(shape, {
    error: (issue) =>
      issue.code === "unrecognized_keys"
        ? issue.keys.slice(0, MOST_UNKNOWN_KEYS).map(unknownKey).join("\n")
        : expecting(what).error(issue),
  });
  return inAnyCase(keys, hinted(z.partial(strict), { title })) as z.ZodMiniType<{
    readonly [K in keyof S]?: z.output<S[K]>;
  }>;
}

/** The keys that a map was given. */
export function given<T extends object>(map: T, keys: readonly (keyof T & string)[]): (keyof T & string)[] {
  return keys.filter((key) => map[key] !== undefined);
}
