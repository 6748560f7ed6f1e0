/** A chapter ("6"), a section ("603"), a rule ("603.4") or a subrule ("603.10a"). */
export interface Rule {
  readonly number: string;
  /** The title, for a chapter or a section. */
  readonly text: string;
  readonly examples: readonly string[];
}

export interface GlossaryEntry {
  readonly term: string;
  readonly text: string;
}

/** One edition of the Comprehensive Rules, in the document's order. */
export interface RulesEdition {
  /** The day it took effect, as YYYY-MM-DD, if the text says. */
  readonly effective?: string;
  readonly rules: readonly Rule[];
  readonly glossary: readonly GlossaryEntry[];
}

/** "702.9b" stands under "702.9", that under "702", and that under "7". */
export function parentOf(number: string): string | undefined {
  if (/[a-z]$/.test(number)) return number.replace(/[a-z]+$/, "");
  if (number.includes(".")) return number.slice(0, 3);
  return number.length === 3 ? number.charAt(0) : undefined;
}
