/** Players' wordings that mean the same as one that the grammar has. `grammar/paraphrases/patterns.ts` says how they are written. */

import type { Paraphrase } from "../grammar/paraphrases/patterns.ts";

/** Where a question may start in a run-on message. */
const OPENS = "(?:^|(?<=, ))";
const ITSELF = "(?:itself|himself|herself)";
const OUT = "(?:out|in play|on board|on the board|on the battlefield|on the field)";
const AMOUNT = "how (?:much|many)";

const GAME_SIZES = Object.entries({
  three: ["3|three", "2|two"],
  four: ["4|four", "3|three"],
  five: ["5|five", "4|four"],
});

// biome-ignore format: one to a line
const SETTING: readonly Paraphrase[] = [
  ...GAME_SIZES.flatMap(([size, [players, opponents]]): Paraphrase[] => [
    [`^(?:in )?(?:a )?(?:${players}) (?:- )?(?:player|man|person) (?:game|pod|commander|edh|table)(?: game)?(?: ,)? (.+)`, `in a ${size}-player game , $1`],
    [`^(.+?)(?: ,)? (?:with|and|against|vs|and i have) (?:${opponents}) opponent 's((?: , .+)?)$`, `in a ${size}-player game , $1 $2`],
    [`^(?:i have )?(?:${opponents}) opponent 's$`, `we are in a ${size}-player game`],
  ]),
  ["^new to (CARD) (?:, )?(.+) with it out$", "$2 with $1 out"],
  [`(${OUT}) (?:from the start of (?:the )?turn|all turn|the whole time)`, "$1"],
  ["(CARD(?: , CARD)* and CARD) together ,", "$1 ,"],
  ["(?:is |are )?(?:sitting|chilling|hanging out) (in|on)", "is $1"],
  ["(?:completely|totally|entirely) (empty|tapped out)", "$1"],
  ["(?:is|are) (?:staying|stays|stay) (?:home|back)|stays (?:home|back)", "is out"],
  ["(?:have|has) no hand", "have no cards in hand"],
  ["(?:mill|milled|mills) (?:my|their) last card", "have a empty library"],
  ["(?:cast|play|played) my last card(?: in hand)? and have no (?:hand|cards in hand)", "have no cards in hand"],
  ["my life(?: total)? is(?: at)? (NUM)", "i am at $1 life"],
  ["that is (?:on|set to|at) (NUM)", "on $1"],
  ["(CARD) (?:came down|came out|came in|was played|was cast|landed) this turn", "$1 is summoning sick"],
  ["(, |and |then )(?:the )?trigger resolves(?= , then| and| then)", "$1 its trigger resolves"],
  ["(?:make|made|create) (?:some )?more tokens", "create two tokens"],
  ["(?:a|an|my) (creature|token|CARD) (?:that is|who is|thats) (tapped|untapped|attacking|blocking)", "a $2 $1"],
  ["(?:someone|a opponent) (?:else 's|elses)", "my opponent 's"],
  ["out of (WHOSE|a|the|my opponent 's|a opponent 's) (graveyard|yard|library|deck|hand)", "from $1 $2"],
  ["(?:a|the) creature (?:who|that) has (CARD)", "my opponent with $1"],
  ["would (gain|draw|lose|create|make|get) (NUM|a)", "$1 $2"],
  ["(gain NUM(?: life)?) (?:from|off|with) (?:one|a single|a) (?:spell|source|effect|trigger)", "$1"],
  ["(put|putting|puts) (WORDS counters? on NP) with a (?:spell|ability|effect)", "$1 $2"],
  ["my only opponent", "my opponent"],
  ["(?:mid|midway through the|in the middle of the|partway through the) turn", "this turn"],
  ["(in (?:any|a|the|either) graveyards?|in my hand|out|in play) yet", "$1"],
  ["(?:a )?[a-z]+ (?:like|such as) (CARD)(?= [a-z])", "$1"],
  ["(?:am|is|are) only (attacking|blocking|targeting)", "$1"],
  ["my commanders (in|on|not)", "my commander is $1"],
  ["(CARD) is on (my|their) only creature", "$2 only creature has $1 on it"],
  ["(NUM) creatures (?:on the board|out|in play) total(?: , NUM are mine)?", "there are $1 creatures on the battlefield"],
  ["(?:with )?no creatures of my own", "if i control no creatures"],
  ["and (?:have )?nothing else(?= ,|$)", ""],
  ["(CARD) (?:on|set to|choosing) (artifact|creature|instant|sorcery|enchantment|white|blue|black|red|green)", "$1 naming $2"],
  ["(?:with )?(?:a )?devotion (?:of |at )?(NUM)", "and $1 devotion"],
  ["(?:would )?draws? from a empty (?:library|deck)", "have a empty library and draw a card"],
  ["(NUM) (?:open mana|mana open|mana up)", "$1 untapped lands"],
  ["^(WORDS) (?:from|off|with) (CARD) (?:for |with |at |where )?x (?:=|is) (NUM)$", "i cast $2 for x = $3 . $1"],
];

// biome-ignore format: one to a line
const DEEDS: readonly Paraphrase[] = [
  ["(?:nobody|no one|noone) (?:blocks|blocked)(?: it| him| her)?", "there are no blocks"],
  ["(CARD) (?:flips|flipped|reveals|revealed|hits and flips) (CARD|WORDS$)", "i have $1 and reveal $2"],
  ["(?:to|at|into) (?:my |the )?(?:opponent 's|their|his|her) (?:face|dome)", "to face"],
  ["(?:move|swap|switch|re-equip|reequip) (CARD|the CARD|my CARD)", "equip $1"],
  ["(?:its|the|his|her) (?:enter|entering|enter the battlefield|come into play) (?:trigger|ability)", "its etb trigger"],
  ["(?:a|the) (CARD) activation", "$1 's activated ability"],
  ["(?:a )?planeswalker(?: 's|s)? (?:ult|ultimate|ability|abilities|\\+ 1|minus|plus|activation)", "a loyalty ability"],
  ["(CARD 's) (?:reanimate|reanimation|flicker|blink|token|draw|drain|damage|bounce|exile|end step flicker|mill) trigger", "$1 trigger"],
  ["(?:the )?(CARD) (?:thing|effect)", "$1 's effect"],
  ["(?:pick|choose) (?:the same|one) mode (?:on|of|for) (CARD) (?:all )?(twice|NUM times)", "cast $1 choosing the same mode $2"],
  ["(?:pick|choose) (?:the same|one) mode (?:all )?(twice|NUM times) (?:on|with|for) (CARD)", "cast $2 choosing the same mode $1"],
  ["(?:sac|sacrifice) (WORDS) to (CARD) , (how .+)", "cast $2 sacrificing $1 . $3"],
  ["(?:my )?(CARD|WORDS) (?:goes|go|moves) (?:to|into) combat(?: on my turn)?", "i have $1 and go to combat"],
  ["(?:reanimate|steal|take) (?:something|a creature|creatures|stuff) from (my opponent 's|a opponent 's|their) (?:graveyard|yard)", "reanimate a creature that is in $1 graveyard"],
  ["(?:use|cast) (CARD) to (?:counter|stop) (WORDS) that (?:is|has) been cast", "counter $2 with $1"],
  ["(a spell) that is been cast", "$1"],
  ["(bounce|exile|remove|return) (?:a )?(CARD) (?:off|from) the stack", "$1 $2 that is on the stack"],
  ["(kills?|destroys?|wipes?) all (?:NUM|of them)", "resolves"],
  ["(WORDS) all at once", "$1"],
  ["(?:when|if) the creature (?:wearing|holding|carrying) (?:it|them) (dies|is exiled|gets exiled|phases out|is bounced|gets bounced)", "when the creature $1"],
  ["(coming in|entering|dying|attacking) (?:too|as well)", "$1"],
  ["get (?:the )?(?:two |both |NUM )?copies", "get the tokens"],
  ["(?:tap|tapping) (?:it|him|her) for the (colorless|mana)", "tap it for $1 mana"],
  ["(?:with no target|without a target|targeting nothing) to (WORDS)$", "with no target"],
  ["to (?:ramp|protect my combo|get value|fix my mana)$", ""],
  ["(?:even if|even though|if) their only creature has (hexproof|shroud|indestructible|ward)", "on a creature with $1"],
  ["(CARD) a card to (?:HIS )?hand", "cast $1"],
  ["phases? back in", "phases in"],
  ["(?:to|for|with|off) the (?:connive|loot|rummage|trigger|ability)$", ""],
  ["(?:and|to) (?:give|get) me (mana|life|cards) for (?:them|it|each)$", "and give me $1"],
  ["the same (CARD)", "$1"],
  ["(?:add|put) (?:a )?loyalty(?: counters?)? (?:to|on) (WORDS)$", "put a loyalty counter on $1"],
  ["(?:give|get) (NP|me) (?:a )?(?:extra|additional|more) loyalty", "boost $1 loyalty"],
  ["something with (menace|flying|trample|hexproof|shroud|indestructible|deathtouch|lifelink|first strike|ward|reach)", "a creature with $1"],
  ["pay life for (?:things|stuff|something|a cost|costs)", "pay 2 life"],
  ["(?:when|if) i pitch(?: it| a card| a blue card)?$", "for its alternative cost"],
  ["(?:when|if) (?:im|i am) (?:flashing|casting) it back", "if i flash it back"],
  ["(?:after no blocks|once there are no blocks)", "there are no blocks and"],
  ["(CARD) (?:off|from) the top(?: of my (?:library|deck))?", "$1 from my library"],
  ["(a [a-z]+|[a-z]+s) (?:off|from) the top(?: of my (?:library|deck))?", "$1 from my library"],
  ["(?:tap|tapped) (NP) with (?:a|some) (?:effect|spell|ability)(?: , i did not (?:even )?get (?:any )?mana)?", "casts a tap spell on $1"],
  ["(play|cast) a (?:second|third|fourth)(?= ,|$)", "$1 another one"],
  ["(hit|get|exile|affect) (my|their|my own) graveyard(?: too)?$", "$1 a card in $2 graveyard"],
];

// biome-ignore format: one to a line
const AMOUNTS: readonly Paraphrase[] = [
  [`${OPENS}(?:so )?${AMOUNT} (?:do|will|would) (?:i|they) (?:get|end up with|make)(?: total| in total)?$`, ". how much"],
  [`${OPENS}${AMOUNT} (?:is (?:that|it|this)|total|in total|altogether)$`, ". how much"],
  ["(?:, )?= how much$", ". how much"],
  [`${AMOUNT} (?:do|will|would) i drain(?: them)?(?: for)?`, "how much life does my opponent lose"],
  [`${AMOUNT} (?:damage )?(?:goes|gets|is dealt|carries over|spills over) to (?:the player|them|their face|face|my opponent)`, "how much damage does my opponent take"],
  [`${AMOUNT}(?: damage)? to (each opponent|my opponent|them|me)$`, "how much damage is dealt to $1 in total"],
  ["what is the (?:max|most|maximum)(?: damage)? (?:that|i can) (?:gets|goes|get|can get|can go|trample|tramples) (?:through|over)", "how much goes through"],
  ["^(.*counters?.*)what is the (?:max|most|maximum)(?: i| it) can get$", "$1 what is the most counters it can get"],
  [`${OPENS}what (?:do|will|would) (?:i|they) take$`, ". what happens"],
  [`${OPENS}what (?:do|will|would) (?:i|they|we) end (?:up )?(?:at|on)$`, ". what are the life totals"],
  [`${OPENS}(?:how big|what size|what stats)(?: is it| is he| is she)?$`, ". how big is it"],
  ["what size (is|are) (NP|they|he|she)", "how big $1 $2"],
  [`${OPENS}what (?:is|does) (?:he|she|it)(?: become| turn into)?$`, ". what is it"],
  [`${OPENS}(NUM|a) (cards?)$`, ". do i draw $1 $2"],
  [`${OPENS}(?:do i get )?(treasures|tokens|clues|cards)$`, ". how many $1 do i get"],
  [`${AMOUNT} is the tax`, "how much do they have to pay"],
  [`${AMOUNT} (?:is it |mana )?to (cast|play|channel|equip|activate|cycle|flashback|evoke|kick)`, "how much does it cost to $1"],
  ["how much (?:mana )?(?:is|for) (CARD)", "how much does $1 cost"],
  ...["second", "third", "fourth"].map((place, at): Paraphrase => [
    `^(?:how much|what) (?:is|does) (CARD)(?: cost)? (?:from the command zone )?the ${place} time(?: i cast (?:it|him|her))?(?: from the command zone)?$`,
    `my commander is $1 . i have cast it from the command zone ${at + 1} times . how much does it cost`,
  ]),
  ["^how much (?:do i (?:have to )?pay|does it cost(?: me)?|is it) to (?:attack|swing) with (WORDS) (?:at|into) (?:a opponent with |my opponent with )?(.+)$", "my opponent has $2 . i attack with $1 . how much do i pay"],
  ["^(?:i am )?(?:attacking|swinging at|i attack) (?:a creature who has|a opponent with|my opponent with|into) (CARD(?: and CARD)?) with (WORDS) , (?:what (?:is|does) that cost(?: me)?|how much(?: do i pay)?)$", "my opponent has $1 . i attack with $2 . how much do i pay"],
  ["what is that cost(?: me)?$", "how much do i pay"],
  ["how many (tokens|treasures) does (?:one|1) (?:become|turn into)", ". i create a token . how many $1 do i create"],
  ["how many (cards) total", "how many $1 do i draw in total"],
  [`^(CARD on WORDS) (?:gives|makes|gets)(?: me)? (${AMOUNT} WORDS)$`, "$1 . $2"],
  [`${OPENS}${AMOUNT} (cards|damage|counters|tokens) and (life|cards|damage)$`, ". what happens"],
  [`${OPENS}${AMOUNT} (?:does it cost|is it|do i pay)?(?: for)? (?:now|this time)$`, ". how much does it cost"],
  ["how many (tokens|treasures) do i get (?:from|for|off) (?:one|a|1) (treasure|clue|food|token) with (.+)", "i have $3 and create a $2 . how many $1 do i create"],
];

// biome-ignore format: one to a line
const QUESTIONS: readonly Paraphrase[] = [
  [`(counts? ${ITSELF}) (?:for|toward|towards|as one of) (?:the NUM|[a-z]+|its own [a-z]+|HIS [a-z]+)$`, "$1"],
  [`^DOES (CARD) (?:buff|pump|boost) ${ITSELF}$`, "i have $1 . does it get the bonus"],
  ["^DOES (CARD) add (?:NUM|damage) to (WORDS)$", "does $1 boost $2"],
  ["^DOES (CARD) trigger (prowess|landfall|magecraft|constellation|heroic|exalted|evolve) (?:on|for) (my CARD|CARD|a CARD)$", "does $3 trigger off $1"],
  ["^(DOES|can) (CARD) (?:copy|double) (treasures|clues|food|foods|artifact tokens)$", "i have two $3 and cast $2 . do i create $3"],
  ["^(DOES CARD) works? even if (.+)$", "$1 work if $2"],
  ["^DOES (CARD) (stop|prevent|keep) (CARD) (?:from )?(?:getting|entering with|coming in with) (?:its |her |his )?counters$", "does $1 stop $3 counters"],
  ["^DOES (CARD) (stop|prevent) (CARD) (?:from )?(?:getting|returning|bringing) (?:a |my )?(?:creature|card|something|stuff)s? back(?: to (?:my )?hand)?$", "does $1 stop $3 's trigger"],
  ["^(?:do|will) (?:my )?tokens (?:come back|return|survive) (?:after|from|when they|if they) (?:phasing|phase|being phased)(?: out| in| back in)?$", "i have a 1/1 token . it phases out . does it phase in"],
  ["^(?:do|will) (?:my )?tokens (?:come back|return|survive) (?:after |from )?(CARD|teferi 's protection|teferis protection)$", "i have a 1/1 token and cast $1 . is the token on the battlefield on my next turn"],
  ["^who (?:chooses|picks|decides) (?:what|which creature|which one) (?:gets|is) sacrificed (?:to|with|for) (CARD)$", "i have two creatures . my opponent casts $1 . who chooses which creature is sacrificed"],
  ["^can i (?:convoke with|use|tap) (?:a )?(?:summoning sick creatures?|creatures? (?:that )?i (?:played|cast)(?: this turn)?)(?:(?<=convoke with .*)| (?:for|to|to pay for) convoke)$", "i have a summoning sick creature . can i tap it to convoke a convoke spell"],
  ["^what happens (?:if|when) i (?:do not|can not) pay (?:for |the )?ward(?: cost)?$", "my opponent has a creature with ward 2 . i cast a kill spell on it and do not pay . what happens"],
  ["^can (CARD) (?:get|grab|find|fetch) (a [a-z]+) or (a [a-z]+)$", "can $1 get $2 . can $1 get $3"],
  ["(?:what happens|what do i get) (?:to|with) the (?:land search|rest of the spell|rest of it)$", "what happens"],
  ["(?:do|can) i (?:get to )?keep (it|him|her|the creature) (?:for good|permanently|forever)$", "do i control $1 on my next turn"],
  [`${OPENS}((?:when|who|which|where|whose|${AMOUNT}) WORDS) , (?:on|at|during|in|as) WORDS or WORDS$`, "$1"],
  // Why the asker thinks so, where that only repeats what is printed on a card.
  ["(?:, )?(?:since|because|cause|even though|given that) (?:it is|its|he is|she is|they are) (?:not )?(?:a |only )?(?:artifact|enchantment|land|instant|sorcery|planeswalker|permanent|spell|ability|trigger|mana ability|cost|colorless|white|blue|black|red|green|legendary|mana value NUM|cast|drawing|damage|destroy|targeting)$", ""],
  ["(?:, )?(?:since|because|cause|even though) (?:it|he|she|that) (?:does not (?:say )?target|says [a-z]+(?: [a-z]+)?)$", ""],
  ["(?:, )?(?:since|because|cause) i can not lose$", ""],
  ["(?:, )?or (?:is that not how (?:it|that) works|am i (?:misreading|missing something|reading it wrong)|does (?:it|that) not work(?: that way| like that)?|how does (?:it|that) work)$", ""],
  ["^is (CARD) (?:a|considered a) [a-z]+(?: land| creature)? for (CARD)$", "does $2 affect $1"],
  ["^(.*)(my|their) (CARD)(?: ,)? what happens to the (?:stuff|things?|cards?|creatures?|permanents?) (?:under|exiled with|beneath) it$", "$1 $2 $3 that exiled a creature . what happens to the creature"],
  ["^DOES (CARD) damage(?: from my commander)? count as commander damage$", "i cast $1 on my commander . does my commander deal commander damage"],
  ["DOES (NP|[a-z]+) see the others die(?: if it dies at the same time)?$", "how many times does $1 trigger"],
  ["^DOES ward (?:trigger|work|apply) (?:off|on|from|for|against|to) (?:a opponent 's |my opponent 's )?abilities(?: too| as well)?(?: and not spells| , like WORDS)?$", "does ward stop a targeted ability"],
  ["^(?:do|does) (?:my )?(?:creatures? (?:'s )?)?etb (?:happen|trigger) again (?:when|if) (?:it|stuff|they|my stuff|a creature) phases? (?:back )?in(?: (?:from|after) (.+))?$", "i have a etb creature . it phases out . it phases in . does it trigger"],
  ["^(?:my |a )?opponent (?:HAS|controls) (CARD)(?: out| in play)? , DOES (my CARD|my [a-z]+(?: [a-z]+)?|CARD) (?:work|do anything|function)$", "does $2 get around their $1"],
  ["^DOES (hexproof|shroud|protection from [a-z]+) (stop|protect against|work against|work on) abilities(?: too)?$", "does $1 stop a targeted ability"],
];

/** The grammar would misread these as they stand. */
// biome-ignore format: one to a line
export const PLAYERS_IDIOMS: readonly Paraphrase[] = [
  ["^(?:DOES|IS) (NP|[a-z]+s) (?:get |be )?(?:hit|caught|gotten) by (CARD)$", "does $2 work on $1"],
  ["(a [^,]{1,24}?) that (?:took|has taken) (NUM) damage", "$1 with $2 damage marked on it"],
  ["^(do|does|what happens to) (?:my |the |a )?(?:auras?)(?: on my creature)?(?: (.*))? (if|when) (.*)(?:the|my) creature(?: (.*))?$", "$1 my plain aura $2 $3 $4 the creature $5"],
  ["^(do|does|what happens to) (?:my |the |a )?equipments?(?: on my creature)?(?: (.*))? (if|when) (.*)(?:the|my) creature(?: (.*))?$", "$1 my plain equipment $2 $3 $4 the creature $5"],
  ["^(?:if|when) my (?:only )?blocker (?:dies|gets killed|is killed|gets removed|is removed|gets sacrificed)(?: before damage)?(?: ,)? does the attacker (?:hit|damage|deal damage to) me$", "my opponent attacks me with a 3/3 . i block it with a 2/2 . my opponent kills the 2/2 before damage . do i take damage"],
  ["(?:from|by) a unblocked (WORDS)$", "if a $1 attacks me"],
  ["^(?:can|DOES) (CARD) (?:counter|work on) (?:a ability|abilities)$", "does $1 counter a targeted ability"],
  ["^can (my opponent|they|a opponent) respond to me ([a-z]+ing WORDS)$", "i am $2 . can $1 respond"],
  ["^can (?:i|you) respond to (?:them|my opponent|a opponent) ([a-z]+ing WORDS)$", "my opponent is $1 . can i respond"],
];

export const PLAYERS_PARAPHRASES: readonly Paraphrase[] = [...SETTING, ...DEEDS, ...AMOUNTS, ...QUESTIONS];
