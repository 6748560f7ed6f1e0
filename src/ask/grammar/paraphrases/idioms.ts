/** Wordings that the grammar would misread as they stand, so they are always put in other words. */

import { PLAYERS_IDIOMS } from "../../chat/paraphrases.ts";
import { COMBAT_IDIOMS } from "./combat-and-past.ts";
import type { Paraphrase } from "./patterns.ts";

// biome-ignore format: one to a line
export const IDIOMS: readonly Paraphrase[] = [
  ...PLAYERS_IDIOMS,
  ...COMBAT_IDIOMS,
  ["(how (many|much) (WORDS) DOES .+ and) how (?:many|much) (DOES)", "$1 how $2 $3 $4"],
  ["(how many WORDS counters) DOES (?:that|the|this) activation (?:add|put on it)", "$1 are put"],
  ["^(WORDS (?:this turn|life)) (?:when|as|by the time) (WORDS (?:begins|starts))$", "$1 . $2"],
  ["(?:and )?, using (?:another|other|a different) lands? ,", "and"],
  ["(PLAYER) 's (CARD) cascades(?! into)", "$1 casts $2"],
  ["(?:that|which) HAS (NP) (imprinted|exiled|attached)((?: (?:on|with|under|to) it)?)", "with $1 $2 $3"],
  ["^(?:nobody|no one|neither player) responds to anything$", "nobody responds"],
  ["(assigning|dealing) (NUM)(?: damage)? to each of", "with $2 damage to each of"],
  ["with nothing triggering|and nothing triggers", ""],
  ["(?:begin|start) casting (NP) and (?:then )?(?:activate|tap|sacrifice) (NP) to pay for it", "use $2 to pay for $1"],
  ["(?:activate|tap) (NP) (?:while|during) (?:the )?casting(?: it)? to pay for it", "use $1 to pay for it"],
  ["(cast NP) by paying no mana and", "$1 for free by"],
      ["how many (CARD) triggers do i get", "how many times does my $1 trigger"],
  ["how many (CARD) triggers(?= (?:off|from|for|on|if|when)(?![^ ])|$)", "how many times does $1 trigger"],
  ["(how many times DOES WORDS) (?:go|be put) on(?:to)? the stack", "$1 trigger"],
  ["DOES WHO (?:get to )?cascade$", "does the cascade trigger resolve"],
  ["(?:DOES WHO (?:have|need) to|must WHO) pay (?:the |a extra |a additional )?MANA (?:in order )?to (?:cast|activate) (NP)$", "how much does $1 cost"],
  ["^(?:should|were) (PLAYER) (?:to )?((?:cast|activate|attack|block|play|sacrifice|target|choose) WORDS) , (DOES|can|what|how|who|where|which|IS)", "if $1 $2 , $3"],
  ["(controls? WORDS) , (cast|played) ((?:earlier )?this turn)", "$1 that was $2 $3"],
  ["(how (?:much life|many cards) DOES) they each", "$1 each player"],
  ["(controls? (?:a )?CARD) , (tapped|untapped)$", "$1 that is $2"],
  ["(?:as soon as|right as|the moment) (HIS) turn (?:begins|starts)", "during $1 upkeep"],
  ["^IS (NP) ever in (exile|(?:the|WHOSE) (?:graveyard|hand|library))", "is $1 put into $2"],
  ["^(can (they|he|she) (?:search for|find) a WORDS) (?:even though|although|if|when|while) (?:they|he|she) (?:already )?(controls? WORDS)$", "$2 $3 . $1"],
  ["^(PLAYER) (WORDS (?:during|in) HIS (?:first )?main phase) with ((?:NUM|no) cards? in (?:HIS )?hand)$", "$1 has $3 . $1 $2"],
];
