/** Each way to take so many of the items, in their order. */
export function* subsets<T>(items: readonly T[], size: number, mayRepeat = false): Generator<T[]> {
  if (size === 0) yield [];
  for (const [at, item] of items.entries()) {
    if (size === 0 || (!mayRepeat && at + size > items.length)) return;
    for (const rest of subsets(items.slice(mayRepeat ? at : at + 1), size - 1, mayRepeat)) yield [item, ...rest];
  }
}
