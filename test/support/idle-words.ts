/** The reviewed places where Oracle text has a word that adds nothing. Each is tested against "before ⟦word⟧ after". */
const IDLE_WORDS: readonly RegExp[] = [
  // Ability words and flavour words (207.2c, 207.2d).
  /(^|• |— |\| )[^.:—•]*⟦[^⟧]+⟧[^.:—•]* — /,
  // Articles, and words that only link or stress.
  /⟦(an?|the|all|then|also|both|back|still|only|additional|own)⟧/i,
  // An instruction without a subject is given to "you".
  /⟦you⟧/i,
  /⟦your⟧ opponents|⟦from⟧ among|from ⟦among⟧|their ⟦owner'?s'?⟧|⟦player's⟧ (upkeep|end|draw|first|library|turn|untap)/i,
  /⟦each⟧ (equal|get|gain|draw|deal|have|become|discard|mill|lose|sacrifice|exile|create|search|reveal)/,
  // A token of no colour is colourless.
  /⟦colorless⟧[^.]* tokens?/,
  // A noun that the next member of its list repeats.
  /⟦(cards?|spells?)⟧,? (and|or|and\/or) [^.]*\b(cards?|spells?)\b/,
  // Words that help a reader to find what a pronoun means, where the binder finds the same thing without them.
  /\b([Tt]hat|[Tt]hose|[Tt]he) (\S+ ){0,2}⟦(sacrificed|revealed|exiled|chosen|discarded|much|or)⟧/,
  /⟦[^⟧]+⟧ counters? removed this way|that many ⟦[^⟧]+⟧ counters/,
];

export const isIdle = (marked: string): boolean => IDLE_WORDS.some((place) => place.test(marked));
