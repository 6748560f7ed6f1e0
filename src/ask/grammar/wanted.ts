/** Question words, which only a question may hold. */

import { contains } from "../../oracle/tree.ts";
import type { Clause, Noun } from "../meaning.ts";

export function asksSomething(said: readonly Clause[]): boolean {
  const isAsked = (value: unknown): boolean => value === "asked" || value === "most" || value === "least";
  return contains(
    said,
    (node) =>
      node.kind === "who" ||
      Boolean(node.wanted ?? node.wordIsAsked) ||
      isAsked(node.amount) ||
      typeof node.count === "string" ||
      isAsked(node.repeats),
  );
}

export const isAskedFor = (subject: Noun): boolean =>
  subject.kind === "who" ||
  (subject.kind === "thing" && subject.wanted !== undefined) ||
  (subject.kind === "some" && typeof subject.count === "string");
