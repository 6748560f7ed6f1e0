/** The reviewed places where Oracle text has a word that adds nothing. Each is tested against "before ⟦word⟧ after". */
const IDLE_WORDS: readonly RegExp[] = [
  // Ability words and flavour words (207.2c, 207.2d).
  /(^|• |— |\| |")[^.:—•]*⟦[^⟧]+⟧[^.:—•]* — /,
  // Articles, auxiliaries, and words that only link or stress.
  /⟦(an?|the|all|any|each|then|also|both|back|still|only|again|already|additional|own|exactly|single|total)⟧/i,
  /⟦(and|that|that's|of|for|to|from|among|is|has|have|paying|base|different|phase|step)⟧/i,
  /\bor ⟦(if|when)⟧|⟦chosen⟧ at random|any ⟦one⟧ color|produces ⟦one⟧ mana|Equip ⟦creature⟧|and ⟦dealt⟧ by|and ⟦gains⟧|card ⟦name⟧ other/,
  // A subject or possessor that is understood without it.
  /⟦you⟧|⟦your⟧ (opponents|hand|graveyard)|⟦their⟧ hand|and ⟦its⟧|their ⟦owner'?s'?⟧|(each|that) ⟦player's⟧/i,
  /(except|and|then|,) ⟦(it|he|she|they)⟧|⟦they⟧ \w+ed this way/,
  // What the rest of the phrase implies: only a spell is cast, a token of no colour is colourless, and so on.
  /(casts?|copy) [^.]*⟦spell⟧|spell ⟦cast⟧ from|⟦colorless⟧[^.]* tokens?|⟦(activated|triggered)⟧ abilit|cycling ⟦abilities⟧/i,
  /(its|their) other ⟦(creature|land)⟧ types|at least \w+ ⟦other⟧|⟦next⟧ (cast|upkeep)|next ⟦turn's⟧|⟦Once⟧ during each/,
  /play lands and ⟦cast⟧ spells|each ⟦other⟧ [^.]* before it/,
  // A word that the other member of its list shares with it.
  /⟦(cards?|spells?|tokens)⟧,? (and|or|and\/or) [^.]*\b\1\b/,
  /\b(\w+) \w+ or ⟦\1⟧/,
  // Words that help a reader to find what is meant, where the binder finds the same thing without them.
  /\b(that|those|the|enchant|enchanted) (\S+ ){0,2}⟦(\w+ed|\w+ing|chosen|much|or|last|nonland|permanent|artifact|creature|card|token)⟧/i,
  /⟦[^⟧]+⟧ counters? removed this way|that many (plus one )?⟦[^⟧]+⟧ counters|n't put a ⟦card⟧|revealed a (⟦\w+⟧ card|\w+ ⟦card⟧) or/,
];

export const isIdle = (marked: string): boolean => IDLE_WORDS.some((place) => place.test(marked));
