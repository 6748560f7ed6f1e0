/** What players say, and what the rules call it. */

/** The slang as a regular expression, and the rules' words for it. */
const SLANG: readonly (readonly [slang: string, words: string])[] = [
  ["(?:board ?)?wipes?|wraths?|sweepers?|mass removal", "board wipe destroy all target"],
  ["fizzl\\w+", "fizzle illegal target resolve"],
  ["etbs?|comes? into play", "enters battlefield triggered ability"],
  ["ltbs?", "leaves battlefield triggered ability"],
  ["summon(?:ing)?[ -]sick(?:ness)?", "summoning sickness continuously"],
  ["in play|(?:on )?the (?:board|field)", "battlefield"],
  ["(?:grave ?)?yards?|gy|the bin", "graveyard"],
  ["removed? from the game", "exile"],
  ["cmc|converted mana cost|mv", "mana value"],
  ["edh", "commander"],
  ["cmdr", "commander"],
  ["2hg", "two-headed giant"],
  ["(?:planes)?walkers?|pws?", "planeswalker"],
  ["ult(?:imate)?s?", "loyalty ability"],
  ["swing(?:s|ing)?|swung", "attack"],
  ["chump(?:s|ing|ed)?(?: block\\w*)?", "block"],
  ["(?:double|gang|triple|multi)[ -]?block\\w*", "blocked by two or more creatures"],
  ["blink\\w*|flicker\\w*", "blink exile return new object"],
  ["bounc\\w+", "bounce return hand"],
  ["tutor\\w*", "search library"],
  ["fetch(?: ?lands?)?", "search library land"],
  ["reanimat\\w+", "return graveyard battlefield"],
  ["sac(?:s|ced|cing|k)?", "sacrifice"],
  ["steal\\w*|stole\\w*", "steal gain control"],
  ["clones?", "copy"],
  ["man ?lands?", "land becomes creature"],
  ["(?:mana )?dorks?", "creature mana ability tap"],
  ["mana rocks?", "artifact mana ability"],
  ["anthems?|lords?|pump\\w*|buff\\w*", "modify power toughness"],
  ["pings?|burn spells?", "damage"],
  ["edicts?", "sacrifice"],
  ["kill spells?|removal(?: spells?)?", "destroy target"],
  ["counterspells?|countermagic", "counter spell"],
  ["uncounterable", "can't be countered"],
  ["unblockable", "can't be blocked"],
  ["fl[iy]ers?", "flying"],
  ["tramplers?", "trample"],
  ["first[ -]?strikers?|firststrike", "first strike"],
  ["double[ -]?strikers?|doublestrike", "double strike"],
  ["death touch", "deathtouch"],
  ["life link", "lifelink"],
  ["life ?gain", "gain life"],
  ["indestructable|indestructibility", "indestructible"],
  ["regen", "regenerate"],
  ["pro[ -](?:white|blue|black|red|green)", "protection"],
  ["decking|deck(?:s|ed)? (?:out|myself)|mill(?:s|ed)? out", "draw empty library lose"],
  ["scoop\\w*|surrender\\w*|forfeit\\w*", "concede"],
  ["mulls?", "mulligan"],
  ["dmg", "damage"],
  ["hp|health", "life total"],
  ["eot", "end of turn"],
  ["sbas?", "state-based actions"],
  ["lki", "last known information"],
  ["p/t|stats", "power toughness"],
  ["m?dfcs?|double[ -]sided", "double-faced"],
  ["face ?down", "face-down"],
  ["land drops?", "play land turn"],
  ["float(?:ing|ed)?(?: mana)?", "unspent mana pool"],
  ["for free", "without paying its mana cost"],
  ["instant speed", "any time priority instant"],
  ["sorcery speed", "sorcery main phase stack empty"],
  ["procs?", "trigger"],
  ["fogs?", "prevent combat damage"],
  ["max", "maximum"],
  ["infinite", "infinite loop"],
];

const ANY = new RegExp(`\\b(?:${SLANG.map(([slang]) => `(${slang})`).join("|")})\\b`, "gi");

/** The text with the rules' words in the place of the players'. */
export function inRulesWords(text: string): string {
  return text.replace(ANY, (all, ...groups: unknown[]) => SLANG[groups.findIndex(Boolean)]?.[1] ?? all);
}

export function isPlayersWord(words: string): boolean {
  return words.replace(ANY, "").trim() === "";
}
