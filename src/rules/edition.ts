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
