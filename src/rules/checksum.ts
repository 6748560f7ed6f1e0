import { hash } from "../text/hash.ts";

/**
 * A rule's words. Punctuation, letter case and the numbers of the rules that it refers to are left out, because they
 * change between editions while the rule stays the same.
 */
export function plainWords(text: string): string[] {
  const plain = text.toLowerCase().replace(/\b\d{3}\.\d+[a-z]{0,2}(?:[–-][a-z]\b)?|(?<=\brules? )\d{3}\b/g, "");
  return plain.match(/[a-z0-9+]+/g) ?? [];
}

/** Identifies a rule by its words. */
export function ruleChecksum(text: string): string {
  return hash(plainWords(text).join("")).toString(36);
}
