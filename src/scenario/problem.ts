import { closest } from "../cards/names.ts";

/** The keys and indexes that lead to a value in a scenario. */
export type Path = readonly (string | number)[];

/** Something wrong with a scenario's text: the cause and the likely fix. */
export interface Problem {
  readonly line: number;
  readonly message: string;
}

/** `a`, `a or b`, `a, b or c`. */
export function listed(items: readonly string[], conjunction: "and" | "or"): string {
  return items.length <= 1 ? (items[0] ?? "") : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

/** The writer's own words in quotes, cut short if they would swamp the message. */
export function quoted(text: string): string {
  const line = text.replace(/\s+/g, " ").replace(/\p{Cc}/gu, "\ufffd");
  return `"${line.length > 150 ? `${line.slice(0, 147)}...` : line}"`;
}

export function suggestion(candidates: readonly string[]): string | undefined {
  return candidates.length === 0 ? undefined : `Did you mean ${listed(candidates.map(quoted), "or")}?`;
}

export function didYouMean(word: string, candidates: Iterable<string>): string | undefined {
  return suggestion(closest(word, candidates));
}
