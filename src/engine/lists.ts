/** Stand-ins for built-ins that take five to thirty times as long, and that a game would call thousands of times. */

const isList = <T>(value: T | readonly T[]): value is readonly T[] => Array.isArray(value);

export function flatMap<T, U>(items: readonly T[], each: (item: T, index: number) => U | readonly U[]): U[] {
  const all: U[] = [];
  let index = 0;
  for (const item of items) {
    const result = each(item, index++);
    if (isList(result)) for (const part of result) all.push(part);
    else all.push(result);
  }
  return all;
}

export function flat<T>(lists: readonly (readonly T[])[]): T[] {
  const all: T[] = [];
  for (const list of lists) for (const item of list) all.push(item);
  return all;
}

/** The first few, without going through the rest. */
export function firstOf<T>(items: Iterable<T>, most: number): T[] {
  const first: T[] = [];
  for (const item of items) if (first.push(item) >= most) break;
  return first;
}

/** `{ ...old, ...more }`. In Node 20 a literal that begins with a spread and then adds a field gets a new hidden class each time. */
export function withFields<T extends object>(old: T, more: Partial<T>): T {
  return Object.assign({}, old, more);
}

/** The first result that is not undefined, without working out the rest. */
export function firstResult<T, U>(items: readonly T[], each: (item: T) => U | undefined): U | undefined {
  for (const item of items) {
    const result = each(item);
    if (result !== undefined) return result;
  }
  return undefined;
}
