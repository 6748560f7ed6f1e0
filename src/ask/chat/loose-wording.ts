/** Loose wordings whose parts are told one by one: what a question only mentions of its story is told before it. */

import type { Paraphrase } from "../grammar/paraphrases/patterns.ts";

/** Words of a sentence that tells of no casting, up to a card that is not said to be the other player's. */
const UNCAST = "^(?!can )((?:(?!casts? |plays? |they |he |she |their |his |her |opponent )[^ ]+ )*?)";
const X_IS = "(?:with|for|at|where|when) x (?:=|is|equal to|of) NUM";
const NO_CARD = "(?:(?!CARD)[^ ]+ )*";
const WH = "(?:when|who|which|where|whose|how (?:much|many|big))";

// biome-ignore format: one to a line
export const TOLD_FIRST: readonly Paraphrase[] = [
  [`${UNCAST}(?:my )?(CARD) (kicked|overloaded|entwined|evoked|for NUM|${X_IS}|on (?:artifacts|enchantments|creatures|graveyards))((?: .+)?)$`, "§somebody cast $2 $3 . $1 $2 $4"],
  [`${UNCAST}(?:a |my )?(kicked|overloaded|entwined|evoked) (CARD)(.*)$`, "§somebody cast $3 $2 . $1 $3 $4"],
  [`${UNCAST}(?:my )?(CARD) (${NO_CARD})(${X_IS})(.*)$`, "§somebody cast $2 $4 . $1 $2 $3 $5"],
  [`${UNCAST}(SPELL) 's (NTH mode)(.*)$`, "§somebody cast $2 choosing the $3 . $1 $2 $4"],
  ["^(SPELL) with (WORDS in (?:my )?(?:hand|graveyard|yard|library))(?: ,)? (.+)$", "i have $2 and cast $1 . $3"],
  ["^(DOES (SPELL) .+) if (?:the|its) target (is|has) (WORDS)$", "my opponent 's creature $3 $4 . i cast $2 on it . $1"],
  ["^DOES (CARD) (WORDS) (?:as|if it is|if its|when it is) (my (?:NTH|only|NUM (?:st|nd|rd|th)) land)$", "i play $1 as $3 . does it $2"],
  ["my commander is (CARD) and (?:it|he|she) (?:has )?(?:died|been killed) (once|twice|NUM times)", "my commander is $1 . i have cast it from the command zone $2"],
  ...[["2|two", "three"], ["3|three", "four"], ["4|four", "five"]].map(([opponents, size]): Paraphrase => [`^i have (?:${opponents}) opponent 's and (.+)$`, `in a ${size}-player game , i have $1`]),
  [`${UNCAST}(?:my )?(CARD) (${NO_CARD})(?:when|if|if it is|if its|when it is|if i) (kicked|overloaded|entwined|evoked)$`, "§somebody cast $2 $4 . $1 $2 $3"],
  ["^DOES (CARD) (?:pump|buff|boost) creatures (?:that )?(?:i (?:cast|play)|enter|come in) (?:after it|after|later|afterwards|later in the turn)$", "i cast $1 . then i cast a creature . does it get the bonus"],
  ["^how many counters DOES (CARD(?: and CARD)?) turn (NUM) into$", "i have $1 and put $2 + 1 / + 1 counters on a creature . how many counters does it get"],
  ["^how many (tokens|treasures)(?: do i get)? with (CARD(?: and CARD)?)(?: out)? (?:if|when) i (?:would )?(?:make|create) (NUM)$", "i have $2 and create $3 $1 . how many $1 do i create"],
  ["^what happens with a second (CARD)(?: out| on the battlefield| in play)?$", "i have $1 and cast a second $1 . what happens"],
  ["^DOES (.+) tap (?:to attack|when it attacks|when attacking)$", "i attack with $1 . is it tapped"],
  ["^(?:4|four) players(?: ,)? (.+)$", "in a four-player game , $1"],
  ["^how much (?:life )?do i gain from (CARD) (?:saccing|sacrificing) (NUM [a-z]+)$", "i sacrifice $2 to $1 . how much life do i gain in total"],
  ["^how much mana DOES (CARD) make with (NUM WORDS counters?)(?: on it)?$", "i have $1 with $2 on it and tap it for mana . how much mana do i get"],
];

// biome-ignore format: one to a line
const SHORT_FORMS: readonly Paraphrase[] = [
  ["(?<!(?:attack|block|swing|respond|crew|chump)[a-z]*(?: [^ ,]+){0,3} )with ((?:a |my |their |his |NUM )?BYSTANDER(?:(?: , and| ,| and) (?:a |my )?BYSTANDER)*)(?=$| ,| if| when| how| what| do| can)", "with $1 out"],
  ["(?:as|while) (?:the )?monarch", "if i am the monarch"],
  ["(do|deal|hit for) unblocked", "$1 if it is unblocked"],
  ["the first time (NP|he|she) (resolves|dies|enters|attacks)", "when $1 $2"],
  ["(dies|enters|attacks) (?:itself|himself|herself)", "$1"],
  ["(taps?|tapped) (NP) down", "$1 $2"],
  ["(?:a (?!token)[a-z]+|(?!tokens)[a-z]+s) (?:like|such as) (CARD)", "$1"],
  ["my only [a-z]+ is (CARD|a CARD|a [a-z]+)", "i control $1"],
  ["my (NUM) [a-z]+s are (?:all )?([a-z]+s)", "i control $1 $2"],
  ["(casts?|plays?|played) (WORDS) (?:, )?(?:and )?then (CARD|a [a-z]+)(?=$| ,)", "$1 $2 and then $1 $3"],
  ["(swings?|attacks?) (NP) (?:at|into) (WHOM|my opponent)", "$1 $3 with $2"],
  ["^(?!.*how m)(.*(?:when|if|do|can)) (?:my )?opponent 's (?=[a-z]+(?: |$))", "$1 my opponent"],
  ["(CARD) ([+-] NUM)", "$1 's $2"],
  ["can (AURA|EQUIPMENT) go on", "can i put $1 on"],
  ["(my [^ ,]+(?: [^ ,]+)?) gets (?:a )?(AURA)(?: on it)?", "my opponent casts $2 on $1"],
  ["^(?:DOES|can) (CARD)(?: 's protection)? (?:stop|counter|prevent) (?:a )?(SPELL) (?:(?:aimed|pointed|thrown) at me|targeting me|to (?:the|my) face|at my face)$", "does $1 protect me from $2"],
  ["^(DOES CARD) (?:stop|prevent|keep) (CARD) from (?:copying|draining|drawing|tutoring|searching)$", "$1 stop $2"],
  ["(?:use|activate) (?:two|2) (?:loyalty )?abilities (?:on|of) (CARD)", "activate $1 twice"],
  ["(HIS) thing", "$1 permanent"],
  ["real (creatures?)", "nontoken $1"],
  ["basic (plains|islands?|swamps?|mountains?|forests?)", "$1"],
  ["a (white|blue|black|red|green) and (white|blue|black|red|green) (spell|creature|permanent|card)", "a $1 $2 $3"],
  ["(damage DOES NP) (?:send|reflect|shoot|throw|ping for)(?: back)?", "$1 deal"],
  ["(attacks? with WORDS) into (CARD|a [^,]+?) and (?:it|he|she|they) blocks?", "$1 and my opponent blocks with $2"],
  ["(?:if|when) (?:it is|its|he is|she is) my only (?:nonland )?permanent(?: besides lands| other than lands)?$", ""],
  ["(NUM) cards left(?: in (?:my )?(?:deck|library))?", "$1 cards in my library"],
  ["(sacs?|sacrifices?) (NP) to (?:something else|another outlet|a effect)", "$1 $2"],
  ["give (my opponent 's|them) (KEYWORD)", "give their creatures $2"],
  ["(?:that )?i have had (?:out )?(?:since last turn|for a while|all game)", ""],
  ["(creature|guy|[0-9]+|attacker) (?:with )?, no (KEYWORD)(?: ,)?", "$1 with no $2"],
  ["(CARD) (?:happen|go off|kick in)", "$1 trigger"],
  ["(hits?|attacks?|swings?|connects?|gets in|goes) unblocked", "attacks and is not blocked"],
  ["(?:multiple times|more than once|twice|repeatedly) (?:a|per|each|every|in a|in one|in the same) turn", "twice this turn"],
  ["(HIS) (EQUIPMENT|AURA) creature", "$1 creature with $2 on it"],
  ["(stop|prevent) (WORDS) (?:to|from hitting|from targeting|against) me$", "protect me from $2"],
  ["(CARD) (chapter NUM)", "$1 's $2"],
  ["(?:, )?(?:since|because) (?:it|he|she) (?:sacs|sacrifices|taps|exiles|counts) (?:itself|himself|herself)$", ""],
  ["my (?:new|fresh|freshly cast) ([a-z]+)", "my summoning sick $1"],
  ["without copying anything", "and copies nothing"],
  ["auto (attach|equip)", "attach"],
];

// biome-ignore format: one to a line
const ASKED_SHORTLY: readonly Paraphrase[] = [
  // The answers that the asker suggests are no part of a question that is answered in full.
  [`(${WH} WORDS) , (?:me|them|him|my opponent) or (?:me|them|him|my opponent|the [^,]+)$`, "$1"],
  ["^(when WORDS) , (?:right |only )?(?:when|on|at|as|after|before|during) (?:WORDS )?or WORDS$", "$1"],
  ["(how (?:much|many)(?: [a-z]+)?) DOES (?:each|everyone|each one|each player|each of them) (take|lose|mill|discard)", "$1 does my opponent $2"],
  ["what do (i|they) (?:have to |need to )?pay", "how much do $1 pay"],
  ["how much (?:is it )?to (?:recast|replay|cast again|cast)$", "how much does it cost"],
];

export const LOOSE_WORDING: readonly Paraphrase[] = [...TOLD_FIRST, ...SHORT_FORMS, ...ASKED_SHORTLY];
