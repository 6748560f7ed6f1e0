/** The words of a scenario that may name a player or an object. */
import { isWritten, type Value } from "../../scenario/write/written.ts";

/** These hold cards' own words, and never a name. */
const FREE_TEXT = ["title", "note", "id", "source", "cards", "ability", "mana", "couldProduce", "counters"];
const NAMES_FOR_KEYS = ["players", "divide", "damageDealt"];

/** The value with each such word changed. `keys` are those that lead to the word. */
export function withWords(value: Value, change: (word: string, keys: readonly string[]) => string): Value {
  const walk = (part: Value, keys: readonly string[]): Value => {
    if (Array.isArray(part)) return part.map((item) => walk(item, keys));
    if (!isWritten(part)) return typeof part === "string" ? change(part, keys) : part;
    const hasNamesForKeys = NAMES_FOR_KEYS.includes(keys.at(-1) ?? "");
    return Object.fromEntries(
      Object.entries(part).map(([key, item]) =>
        hasNamesForKeys
          ? [change(key, keys), walk(item, [...keys, ""])]
          : [key, FREE_TEXT.includes(key) ? item : walk(item, [...keys, key])],
      ),
    );
  };
  return walk(value, []);
}
