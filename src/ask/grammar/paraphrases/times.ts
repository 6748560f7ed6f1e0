/** Other words for when something happens. */

import type { Paraphrase } from "./patterns.ts";

// biome-ignore format: one to a line
export const TIMES: readonly Paraphrase[] = [
  ["(?:right|straight|shortly|soon|only) (after|before|as|when)", "$1"],
  ["from (?:then )?on$|going forward$", ""],
  ["(?:stay|remain) tapped (?:through|during|in)", "fail to untap during"],
  ["while (NP) IS on the stack", "with $1 on the stack"],
  ["this (upkeep|end step)", "during the $1"],
  ["when (WHO) would draw for HIS turn", "during $1 's draw step"],
  ["with the stack (?:otherwise )?empty", ""],
  ["(?:as early as possible|as soon as (?:possible|WHO can))", ""],
  ["first (respond|receive priority|get priority|act)", "$1"],
  ["between (?:HIS|the) choice and (?:the )?creation of (NP)", "after hearing the choice but before $1 is created"],
  ["(hearing|seeing|learning) (?:which|what) WORDS IS (?:targeted|the target)", "$1 the target"],
  ["(hearing|seeing|learning) (?:which|what) card WHO (?:picks?|chooses?|reveals?|exiles?)", "$1 the card"],
  ["before revealing", "before a card is revealed"],
  ["before the counter is on (NP)", "before $1 gets a counter"],
  ["before (?:NP) 's (?:restriction|effect) applies", "before it enters"],
  ["after no blocks|with no blocks(?: declared)?", "after no blockers are declared"],
  ["all the same|even so|in spite of that|despite that|either way", "anyway"],
  ["(?:after|having) (?:already )?(?:made|making|used) HIS land drop", "after playing a land"],
  ["HAS (?:made|used) HIS land drop", "has played a land"],
  ["HAS not (?:made|used) HIS land drop", "has not played a land"],
  // 103.8: only for a draw does it matter that the turn is their first.
  ["(?<!draw.*)(WHOSE) first turn(?!.* draw)", "$1 turn"],
];
