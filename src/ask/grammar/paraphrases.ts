/**
 * Wordings that mean the same as one that the grammar has. They are tried where a sentence can't be read, or played, as
 * it stands. A pattern is a regular expression over the sentence's words, in which a comma is a word, "an" is "a" and a
 * name is CARD or PLAYER. In the words that replace it, `$1` is a group and "." starts a new sentence.
 * An entry may drop only what can't bear on any answer.
 */

export const PLACEHOLDERS: Readonly<Record<string, string>> = {
  CARD: "§card",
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

type Paraphrase = readonly [pattern: string, words: string];

// biome-ignore format: one to a line
const TIMES: readonly Paraphrase[] = [
  ["(?:right|straight|shortly|soon|only) (after|before|as|when)", "$1"],
  ["(?:in|during) (?:this|that|the same) combat", "this turn"],
  ["(?:this|that|the same) turn 's (STEP)", "the $1"],
  ["(?:for|during) the (?:rest|remainder) of (?:the|this|that) turn", "afterwards"],
  ["from (?:then )?on$|going forward$", ""],
  ["(?:yet|so far) this turn|this turn so far|this turn yet", "this turn"],
  ["(?:stay|remain) tapped (?:through|during|in)", "fail to untap during"],
  ["while (NP) IS on the stack", "with $1 on the stack"],
  ["with (NP) (?:waiting|pending|waiting to resolve|yet to resolve|unresolved)(?: on the stack)?", "with $1 on the stack"],
  ["(?:at|by) that point|at this stage|by then", "afterwards"],
  ["for the rest of the game", "afterwards"],
  ["this (upkeep|end step)", "during the $1"],
  ["when (WHO) would draw for HIS turn", "during $1 's draw step"],
  ["(during|in) that (STEP)", "$1 the $2"],
];

// biome-ignore format: one to a line
const NOUNS: readonly Paraphrase[] = [
  [", the (?:third|fourth|other|active|nonactive|defending|attacking) player(?: ,)?", ""],
  ["(CARD|the [^ ,]+) itself", "$1"],
  ["the (CARD) card", "$1"],
  ["(?:the|that) (?:new|resulting|second of those) (triggers?|triggered abilit(?:y|ies))", "the $1"],
  ["all (?:of )?the resulting (triggers|triggered abilities)", "the $1"],
  ["(?:, )?(?:having chosen|for which WHO (?:chose|HAS chosen|named)) ((?:PLAYER|CARD|[a-z]+))", "with $1 chosen"],
  ["(?:which |that )?HAS its ([^ ]+ counter)", "that has a $1"],
  ["(tokens?) from (WHOSE CARD|CARD)", "$1 created by $2"],
  ["(?:that|which) WHO controls? (?:with|through|via|thanks to|because of) (NP)", "stolen with $1"],
  ["(?:under HIS control|on the battlefield) LONG", "not summoning sick"],
  ["able to (?:attack|block)(?= ,| and|$)", "not summoning sick"],
  [", whose printed [a-z ]+? is [^ ,]+(?= ,|$)", ""],
  ["(?:each|all) of (HIS|PLAYER 's)", "$1"],
  ["^(PLAYER(?: , PLAYER)*(?: ,)? and PLAYER) (WORDS)(?: ,)? (?:seated |sitting )?in that (?:turn |seating )?order$", "$1 $2 . the turn order is $1"],
  ["^(?:they|these) are the only (three|four) players(?: in the game)?$", "this is a $1 player game"],
  ["still-(tapped|untapped)", "$1"],
  ["and (by|from|to) (?=WHOSE|CARD)", "and"],
  ["a face-down creature (?:that|which) is a (manifested CARD)", "a $1"],
  ["(?:as|for) HIS only (?:mana sources?|sources? of mana)", "as their only lands"],
  ["(?:has|controls) only (?:a single|a|one) ([^ ,]+) for mana", "has one $1 as their only land"],
  ["with those NUM lands$", ""],
  ["(of NP) there$", "$1"],
  ["(gets?|receives?) (?:its|the|that) counter", "$1 a counter"],
  ["(controls? NUM (?:other )?([a-z]+)(?: ,)? (?:and|while|but) PLAYER controls? NUM)$", "$1 $2"],
  ["HAS (NP) in (HIS (?:graveyard|hand|library)) and nothing else", "has $1 and no other cards in $2"],
  ["and (a emblem (?:from|of) CARD)", "and has $1"],
];

// biome-ignore format: one to a line
const DEEDS: readonly Paraphrase[] = [
  ["(holds?|IS holding) (?!priority)(NP)(?= ,| and|$)", "has $2 in hand"],
  ["and (plenty of|enough|lots of) mana", "and has enough mana"],
  ["(?:, )?(?:if|assuming|provided|as long as) WHO (?:HAS (?:the|enough) mana(?: WORDS)?|can (?:afford|pay for) it)$", ""],
  ["with ((?:NUM|no) cards? in (?:HIS )?(?:hand|library|graveyard)|NUM life)", "while having $1"],
  ["(?:for|paying) its (?:full|printed|usual) (?:mana )?cost", "normally"],
  ["(puts?|putting) in (NP)", "$1 $2 onto the battlefield"],
  ["(answers?|answering) (NP) with (NP)", "casts $3 targeting $2"],
  ["(?:choosing|with) (NP) as the (?:copy 's|new) target", "targeting $1 with the copy"],
  ["(?:choosing|targeting|with) (NP) (?:for|as) both (?:of its )?targets", "targeting $1 and $1"],
  ["choosing only (the WORDS modes?)", "choosing $1"],
  ["(IS destroyed|dies?|IS exiled|IS sacrificed) (?:along|together) with", "$1 at the same time as"],
  ["^(WORDS) (IS [a-z]+ed by WORDS) , (?:along|together) with (WORDS)$", "$1 and $3 $2"],
  ["(?:, )?(?:moving|putting) it (?:to|on|onto) the stack", ""],
  ["(?<=attacks? with WORDS) , tapping (?:it|them)(?: ,)?", ""],
  ["(the top card of HIS library)(?: with (CARD))? , (?:and it|which) (?:is|turns out to be) (NP)", "$3 with $2"],
  [", (?:neither|none) of (?:which|them) IS blocked", ", and no blockers are declared"],
  ["(?:no one|nobody|neither player) does anything (?:to interfere|about it)", "nothing else happens"],
  ["(?:takes?|took|HAS taken|HAS stolen) (?!control)(NP) (with|using)", "gains control of $1 with"],
  ["to take (?!control)(NP)", "to gain control of $1"],
  ["(?:plenty of|enough|lots of) (?:untapped )?(?:lands|mana)(?: left)?(?: untapped| open| available| to spare)?", "enough mana"],
  ["and so (?:does|do) (PLAYER)", "as does $1"],
  ["(?:gets?|gains?|receives?) the city 's blessing", "have the city 's blessing"],
  ["(discards?) down to seven(?: cards)?", "$1 to hand size"],
  ["^(WHO) (?:begins|starts) (HIS STEP) at (NUM life)(?: ,)? (?:controlling|with) (.+)", "$1 is at $3 and controls $4 . $1 begins $2"],
  ["DOES not (?:want|wish) to pay", "declines to pay"],
  ["(attacks? with (CARD) and (CARD)(?: ,)? and WHO blocks?) each (?:of them )?with a (WORDS)$", "$1 $2 with a $4 and $3 with another $4"],
  ["(?:when|as) the legend rule applies , (WHO) keeps?", "$1 chooses to keep"],
  ["returns? (NP) to HIS hand (?:to put (CARD) onto the battlefield )?(?:with|using|via) ninjutsu", "activate $2 's ninjutsu ability , returning $1 to their hand"],
  ["returns? (NP) to HIS hand (?:with|using|for) (the ninjutsu ability of CARD|CARD 's ninjutsu ability)", "activate $2 , returning $1 to their hand"],
];

// biome-ignore format: one to a line
const QUESTIONS: readonly Paraphrase[] = [
  ["how (WORDS) 's (?:combat )?damage IS (assigned|divided|distributed)", "how damage is assigned"],
  ["who (?:picks|chooses|decides|selects) the ([a-z]+) (?:to be|that IS|that gets) ([a-z]+)", "who chooses which $1 is $2"],
  ["^(who (?:picks|chooses|decides) WORDS) , and when$", "$1"],
  ["^(who (?:picks|chooses|decides)) whether WORDS or WORDS$", "$1"],
  ["what DOES (NP) look like on the battlefield", "what does $1 look like"],
  ["^which DOES (WHO) do first , (WORDS) or (WORDS)$", "does $1 $2 before or after $1 $3"],
  ["^what DOES (WHO) get (when WORDS)", "what happens $2"],
  ["^how DOES the game end$", "what happens"],
  ["^(?:during|in|on) whose (?:upkeep|end step|turn) (DOES)", "when $1"],
  ["(?:even though|although) (?:it|they) IS (?:destroyed|exiled|sacrificed) (?:along with|at the same time as) NP$", ""],
  ["(?:life )?from its damage", "life"],
  ["what (?:mana|activated|triggered) abilities DOES", "what abilities does"],
  ["DOES (NP) rebound", "is $1 exiled"],
  ["^how DOES WORDS (?:play|work) out$", "what happens"],
  ["^who (controls) (NP) , and who will (next turn|afterwards|after that|at end of turn|on WORDS)$", "who $1 $2 . who $1 $2 $3"],
];

/** The grammar would misread these as they stand, so they are always reworded. */
// biome-ignore format: one to a line
export const IDIOMS: readonly Paraphrase[] = [
  ["^(WORDS (?:this turn|life)) (?:when|as|by the time) (WORDS (?:begins|starts))$", "$1 . $2"],
  ["(?:and )?, using (?:another|other|a different) lands? ,", "and"],
  ["(CARD) cascades(?! into)", "$1 's cascade ability triggers"],
  ["to help (convoke|improvise)", "to $1"],
];

export const PARAPHRASES: readonly Paraphrase[] = [...TIMES, ...NOUNS, ...DEEDS, ...QUESTIONS];
