/** The reviewed places where Oracle text has a word that adds nothing. Each is tested against "before ⟦word⟧ after". */
const IDLE_WORDS: readonly RegExp[] = [
  // Ability words and flavor words (207.2c, 207.2d).
  /(^|• |— |\| |")[^.:—•]*⟦[^⟧]+⟧[^.:—•]* — /,
  // An instruction without a subject is given to "you". "Your opponents" are the only opponents.
  /(^|[,.:—|•] |\b(and|then|instead) )⟦you⟧ (?!may|do|don't|have)/i,
  /(and|then) ⟦you⟧ may|⟦your⟧ opponents|in ⟦(your|their)⟧ hand|or ⟦your⟧ (hand|graveyard)|and ⟦its⟧ toughness|their ⟦owner'?s'?⟧/i,
  /(each|that) ⟦player's⟧|(except|and|then|,) ⟦(it|he|she|they)⟧ (has|have|isn't|enters|loses|creates|explores|can't|gains)|⟦they⟧ \w+ed this way/i,
  // A bare plural is all of them, and so is the subject of a plural verb.
  /⟦all⟧/i,
  /⟦each⟧ (get|draw|gain|mill|deal|create|equal|become|discard|have|lose|sacrifice|manifest|put|with|combat)\b|\b(of|on|untap|tap|puts?|discards) ⟦each⟧|⟦each⟧ [^.,]*ed this way|⟦each⟧ [^.,]*dealt damage this way/i,
  // Articles, where the number or the thing meant is plain without them.
  /\b(becomes?|is|isn't|'s|still|with|without|has|have|had|for|activate) ⟦an?⟧|'s ⟦an?⟧|\b(or|if|when|whenever) ⟦an?⟧ (\d|\w+ed\b|\w+less|creature|artifact|source|triggered)/i,
  /\b(of|all|during|among|puts?|shuffles?|before|return|with|than|that|copy|at) ⟦the⟧ (cards?|declare|creatures?|end|nonland|spell|combat|attacking|other|enchanted|permanent)\b/i,
  /⟦(an?|the)⟧ \w+ (\w+ed|dealt damage) this way|⟦(the|that)⟧ attacking player|(of|,|or) ⟦an?⟧ (\d|Angel|Island|permanent)/i,
  // Words that only link or stress.
  /⟦then⟧|⟦also⟧|⟦additional⟧|(and|,) ⟦only⟧|⟦both⟧|⟦already⟧|(is|are) ⟦still⟧|⟦exactly⟧ \d|⟦back⟧ on top/i,
  /⟦from⟧ among|or ⟦from⟧ exile|from ⟦among⟧ the|(tapped|types,) ⟦and⟧|, ⟦and⟧ (only|it|its|he|they|has|with|that)|⟦and⟧ (that's|exile)|except ⟦(for|that)⟧|or ⟦(if|when|to)⟧/,
  /⟦that's⟧ (attacking|tapped|blocking|enchanted|attached)|damage ⟦that⟧|⟦that⟧ the spell could|⟦that⟧ phased|n't ⟦of⟧ |⟦(has|have)⟧ (cast|dealt|drawn|been|already|attacked|lost|gained)|and ⟦(has|gains)⟧/,
  /(life|the|cards|their) ⟦total⟧|any ⟦one⟧ color|produces ⟦one⟧ mana|⟦chosen⟧ at random|and ⟦dealt⟧ by|(to|than) ⟦paying⟧|only a ⟦single⟧|(of|each) ⟦different⟧/,
  /(explores|proliferate) ⟦again⟧|⟦is⟧ the monarch|combat ⟦phase⟧|(damage|upkeep) ⟦step⟧|during ⟦any⟧|⟦base⟧ (power|toughness) (and toughness each|is|each) equal|Equip ⟦creature⟧|card ⟦name⟧ other/,
  // What the rest of the phrase implies: only a spell is cast, a token of no color is colorless, and so on.
  /\b(casts?|copy) an? (\w+ ){1,2}⟦spell⟧|spell ⟦cast⟧ from|⟦colorless⟧[^.]* tokens?|⟦(activated|triggered)⟧ abilit|cycling ⟦abilities⟧/i,
  /(its|their) other ⟦(creature|land)⟧ types|at least \w+ ⟦other⟧|⟦next⟧ (cast|activate|upkeep|attack)|next ⟦turn's⟧|⟦Once⟧ during each/,
  /and ⟦[A-Z]\w+⟧ gains "|play lands and ⟦cast⟧ spells|each ⟦other⟧ [^.]* before it/,
  // A flavor word with full stops in it, and a measure that the first half of the comparison has given.
  /^[A-Z. ]*⟦[A-Z]+⟧[A-Z.! ]* — |power greater than \S+'s ⟦power⟧/,
  /Choose ⟦exactly⟧|names among ⟦the⟧|than they ⟦do⟧|the ⟦(first|exploited)⟧ (player|card|creature)|(that|the) ⟦Aura⟧ card/,
  /⟦and⟧ with a different|and ⟦with⟧ a different|Destroy ⟦each⟧ permanent chosen/,
  /any time, ⟦and⟧ you may play/,
  /of the ⟦other⟧ creature for|\d and ⟦have⟧ flying/,
  /they own ⟦that⟧ you control|up to \w+ ⟦of⟧ the copies|for each ⟦of⟧ your opponents/,
  /(choice of|\d or) ⟦a⟧ \w+ [A-Z]\w+ creature|turning a ⟦face-down⟧|card exiled with [^.]* is a creature ⟦card⟧/,
  // "Return" and "put" are one verb.
  /until you reveal X land cards\. Put those ⟦land⟧|Return [^.]* and ⟦put⟧|put [^.]* and ⟦return⟧|more ⟦different⟧ kinds|Destroy ⟦each⟧ \w+ chosen this way|If ⟦an⟧ instant or sorcery spell cast this way/,
  // The step or the payer has been named already.
  /before that ⟦draw⟧ step|amount of mana ⟦they⟧ paid this way|than you ⟦do⟧ as you activate|the ⟦targeted⟧ creature|in its ⟦activation⟧ cost|⟦For⟧ as long as|they don't ⟦pay⟧|an opponent ⟦each⟧ choose|⟦being⟧ blocked by|⟦choose⟧ to have|to ⟦a⟧ target|one ⟦permanent⟧ of their choice of/,
  // Nobody attacks themself.
  /attacks ⟦another⟧ one of your opponents/,
  /or ⟦on⟧ yourself|instead ⟦only⟧ you|of it ⟦and⟧ that are/,
  /process for ⟦instant⟧ cards|⟦total⟧ toxic value|players ⟦each⟧ reveal|than you ⟦do⟧ as|activate ⟦the⟧ loyalty/,
  /at random ⟦that⟧|the ⟦other⟧ creature|and ⟦to⟧ creatures|or ⟦by⟧ that|does ⟦either⟧|or ⟦on⟧ yourself|instead ⟦only⟧ you|of it ⟦and⟧ that are/,
  /and as ⟦a⟧|Return ⟦each⟧ card put into a graveyard this way|are no ⟦more⟧|instead ⟦only⟧ creatures/,
  // A choice of any number may be of none.
  /⟦may⟧ put any number of|own ⟦that⟧ \w+ \w+ control/,
  // A word that the other member of its list shares with it.
  /⟦(cards?|spells?|tokens)⟧,? (and|or|and\/or) [^.]*\b\1\b/,
  /\b(\w+) \w+ or ⟦\1⟧/,
  // Words that help a reader to find what is meant, where the binder finds the same thing without them.
  /\b(that|those|the) (nonland )?⟦(revealed|milled|exiled|discarded|sacrificed|amassed|enchanted|chosen|last|attacking|blocking|much|nonland|permanent)⟧/i,
  /\b(that|those|the|enchant|enchanted|chosen) (\w+ )?⟦(creature|artifact)⟧ (card|type|token|creature)|that \w+ ⟦(or|token)⟧|(that|the|chosen|enchanted) (\w+ ){0,2}⟦card⟧|enchanted artifact ⟦creature⟧/i,
  /⟦[^⟧]+⟧ counters? (removed|are moved|put on it) this way|that many (plus one )?⟦[^⟧]+⟧ counters|n't put a ⟦card⟧|revealed a (⟦\w+⟧ card|\w+ ⟦card⟧) or/,
  // The second half of a comparison repeats its measure, and a duration is one with or without "for".
  /(less|greater) than [^.]*'s ⟦(power|toughness)⟧|⟦for⟧ as long as|the damage ⟦dealt⟧|⟦again⟧/i,
  /Equip legendary ⟦creature⟧|(three|for each) ⟦of⟧|⟦from⟧ outside the game|, ⟦(are|has)⟧ |When you ⟦next⟧|and ⟦if⟧ it|upkeep ⟦steps⟧/,
  /control or ⟦a⟧ card|separates ⟦the⟧|you and [^.]* ⟦each⟧ \w+|enters as ⟦a⟧|land cards\. Put those ⟦land⟧/i,
  /⟦base⟧ (power|toughness) becomes|still a (⟦\w+⟧ land|\w+ ⟦land⟧)|Return ⟦each⟧ card chosen|X land cards[^.]*\. Put those ⟦land⟧/,
  // The sentence has said already whose it is, what is compared, or where the cards are.
  /life ⟦you⟧ gained|Spells ⟦you⟧ cast this way|into ⟦your⟧ hand from your|not more ⟦life⟧ than|tied for (most ⟦life⟧|⟦the⟧ most)|or ⟦(is|are)⟧ tied/,
  /hand, ⟦from⟧ your|counters from ⟦among⟧|, ⟦and⟧ you may choose new targets|creature enters as a \d\/\d ⟦creature⟧|⟦base⟧ power and base toughness/,
  /this way or ⟦you⟧ control|or ⟦that⟧ has mana value|sacrificed ⟦a⟧ \w+ this way|number of ⟦players'⟧ life totals/,
];

export const isIdle = (marked: string): boolean => IDLE_WORDS.some((place) => place.test(marked));
