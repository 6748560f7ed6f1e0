/** Other words for combat, for what a permanent has been through, and for what is asked about those. */

import type { Paraphrase } from "./patterns.ts";

/** The grammar would misread these as they stand. */
// biome-ignore format: one to a line
export const COMBAT_IDIOMS: readonly Paraphrase[] = [
  ["(?:a single|only one|one) (creature|artifact|land|permanent|enchantment) , (CARD)$", "$2 and no other $1"],
  ["((?:attacks?|attacked|swings?) .+?)(?: ,)? (?:both |all |and (?:it|they) (?:IS|go|goes) )?(?<!is |are |goes |go |leaves? it |leaves? them )unblocked$", "$1 and no blockers are declared"],
  ["(that|which) targeted (NP) (?:when|as) it entered(?: the battlefield)?", "$1 targeted $2"],
  ["^(PLAYER casts CARD (?:targeting|on)) (PLAYER) 's (CARD) , (?:which was )?cast (WORDS)$", "$2 casts $3 $4 . in response , $1 it"],
];

// biome-ignore format: one to a line
export const COMBAT_AND_PAST: readonly Paraphrase[] = [
  ["(where|who|what|how) 's", "$1 is"],
  ["^(IS (?:CARD|it|the [^ ,]+)) a (CARD)$", "$1 named $2"],
  ["DOES WHO (?:get to )?keep (it|CARD|the [^ ,]+)$", "does $1 stay on the battlefield"],
  ["^(WHO) (plays?|casts?) (NP) as HIS (?:only|first) (land|creature|artifact)$", "$1 controls no $4 . $1 $2 $3"],
  ["(?:on|onto|into) a (?:otherwise )?empty (?:battlefield|board)", "with no other creatures on the battlefield"],
  ["(proliferates?) (?:on )?(NP)", "$1 , choosing $2"],
  ["(finds?|fetch(?:es)?|search for) (it|CARD) as CARD", "$1 $2"],
  ["to help (cast|pay for|activate)", "to $1"],
  ["with the help of (CARD)", "with $1"],
  ["between (?:the )?(?:first-strike|first strike)(?: combat)?(?: damage)?(?: step)? and (?:the )?(?:regular|normal)(?: combat)? damage(?: steps?)?", "after first-strike damage"],
  ["(?:took|takes|got|gets|stole|steals) (CARD) from (PLAYER) 's library with (SPELL)", "casts $3 targeting $2 , finding $2 's $1"],
  ["^how DOES (NP) (?:return|come back)$", "what happens to $1"],
  ["HAS (NUM damage) and (a|NUM) ([^ ]+(?: [^ ]+){0,5}? counters?) on it", "has $1 and has $2 $3 on it"],
  ["HAS (CARD) 's (?:bonus|boost|buff|pump)", "has the bonus from $1"],
  ["(controls? NP) with (?:a )?devotion (?:to (white|blue|black|red|green) of|of) (NUM)(?<=to [a-z]+ of [^ ]+)", "$1 and has $3 devotion to $2"],
  ["(?:has|have) (CARD) (turn|make|destroy|exile|return|deal|tap|untap|put|create|copy)", "uses $1 to $2"],
  ["^(WHO) ([a-z]+) and (?:then )?([a-z]+) (CARD|WHOSE CARD)$", "$1 $2 $4 and then $3 it"],
  ["(?:and |with )?a empty mana pool", ""],
  ["(?:in place of|instead of|in lieu of) (?:one of those|that|the|a|one of HIS|HIS) draws?", "instead of drawing"],
  ["^what happens to (WHOSE life total)", "what is $1"],
  ["^what happens (?:to|with) (NP) 's (?:combat )?damage$", "how much damage does $1 deal"],
  ["(?:has|have|gets?) (it|CARD) crewed(?: (?:the same|that|this) turn)? by (.+)$", "crews $1 with $2"],
  ["(?:assuming|if) (?:neither player|nobody|no one) (?:casts|does) anything(?: else)?(?: ,)?", ""],
  ["(?<=what happens(?: (?:to|with) WORDS)? )(?:during|for|in) the rest of (?:the |this )?combat|(?<=what happens(?: (?:to|with) WORDS)? )in each combat damage step", ""],
  ["^(WHO) (controls? WORDS) and (?:begins|starts) (HIS STEP) at (NUM life)$", "$1 is at $4 and $2 . $1 begins $3"],
  ["(?:choose|pick) (NP) (?:for|as) all three targets", "target $1 and $1 and $1"],
  [", the adventure of CARD(?: ,)?", ""],
  ["(?:, )?the transformed CARD(?<=CARD , the transformed CARD)", ""],
  ["^(what happens to (NP)) then and ((?:at|in|during) .+)$", "$1 . what happens to $2 $3"],
];
