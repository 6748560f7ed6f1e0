/**
 * Wordings that mean the same as one that the grammar has. They are tried where a sentence can't be read, or played, as
 * it stands. A pattern is a regular expression over the sentence's words, in which a comma is a word, "an" is "a" and a
 * name is CARD or PLAYER. In the words that replace it, `$1` is a group and "." starts a new sentence.
 * An entry may drop only what can't bear on any answer.
 */

import { KEYWORDS, keywordsWith } from "../../../compile/keywords.ts";

export const PLACEHOLDERS: Readonly<Record<string, string>> = {
  CARD: "§(?:spell|aura|equipment|bystander|permanent)",
  KEYWORD: [...KEYWORDS.keys()].join("|"),
  PROTECTS: keywordsWith("protects").join("|"),
  DAMAGING: keywordsWith("changesDamage").join("|"),
  FACEUP: keywordsWith("turnsFaceUp").join("|"),
  SPELL: "§spell",
  AURA: "§aura",
  EQUIPMENT: "§equipment",
  BYSTANDER: "§bystander",
  PERMANENT: "§permanent",
  PLAYER: "§player",
  WHO: "§player|he|she|they|i",
  WHOM: "§player|him|her|them|me",
  HIS: "his|her|their|my",
  WHOSE: "HIS|§player 's|its",
  NUM: "\\d+|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve",
  NTH: "first|second|third|fourth|fifth|last",
  /** A short noun phrase. */
  NP: "it|them|itself|CARD|(?:a|the|that|those|both|each|another|NUM|WHOSE)(?: [^ ,]+){1,4}?",
  /** Some words without a comma. */
  WORDS: "[^,]+?",
  DOES: "does|do|will|would|did",
  IS: "is|are|was|were",
  HAS: "has|have|had",
  STEP: "upkeep|(?:untap|draw|end|cleanup|declare attackers|declare blockers|combat damage|end of combat|beginning of combat) step|(?:first |second |precombat |postcombat )?main phase|combat",
  MANA: "\\{[^ ]+(?: \\{[^ ]+)*",
  LONG: "since (?:HIS |the )?(?:last turn|previous turn|turn began|start of the turn|beginning of the turn)|for (?:several|a few|many|multiple|NUM) turns|all turn",
};

export type Paraphrase = readonly [pattern: string, words: string];
