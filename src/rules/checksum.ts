import { hash } from "../text/hash.ts";

/**
 * Identifies a rule by its words. Punctuation, letter case and the numbers of the rules that it refers to are left
 * out, because they change between editions while the rule stays the same.
 */
export function ruleChecksum(text: string): string {
  const words = text
    .toLowerCase()
    .replace(/\b\d{3}\.\d+[a-z]{0,2}(?:[–-][a-z]\b)?|(?<=\brules? )\d{3}\b/g, "")
    .replace(/[^a-z0-9+]/g, "");
  return hash(words).toString(36);
}
