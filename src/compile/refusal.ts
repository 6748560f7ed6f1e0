import type { Ability } from "../ir/ability.ts";

/** Why a card is not supported. */
export interface Refusal {
  /** The name of the face. */
  readonly face: string;
  /** The paragraph, without reminder text, or the part of the frame that is at fault. */
  readonly line: string;
  /** The words at fault, and where in `line` they start. */
  readonly words: string;
  readonly column: number;
  readonly cause: "unread" | "unbound" | "ambiguous" | "frame";
  /** A clause in lower case. */
  readonly reason: string;
  /** The line with a likely slip corrected, where that can be read. */
  readonly suggestion?: string;
  /** For an ambiguous line, its rival meanings. */
  readonly readings?: readonly (readonly Ability[])[];
}

export function frameRefusal(face: string, line: string, reason: string): Refusal {
  return { face, line, words: line, column: 0, cause: "frame", reason };
}

/** One line that says what is wrong. */
export function describeRefusal({ line, words, cause, reason, suggestion }: Refusal): string {
  const where = cause === "frame" || words === line ? `"${line}"` : `"${words}" in "${line}"`;
  return `${where.replaceAll("\n", " ")}: ${reason}${suggestion ? ` (did you mean "${suggestion}"?)` : ""}`;
}
