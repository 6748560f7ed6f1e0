/** Adds the key, and says whether it is new. */
export function isFirstTime(seen: Set<string>, key: string): boolean {
  if (seen.has(key)) return false;
  seen.add(key);
  return true;
}
