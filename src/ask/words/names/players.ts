/** Names of players, which are told from cards' by what is said of them. */
import type { Mention } from "../names.ts";
import type { Word } from "./written.ts";

/** Only players do these, so the word before one is a player's name. */
const PLAYERS_DO =
  /^(?:(?:, | and |, and )\p{Lu}\p{L}+)*(?:, who)? (?:then |also |both |each |now |already |still |later |first |just |next |immediately |currently |instead )?(?:controls?|casts?|owns?|plays|activates?|(?:attacks?|blocks?|responds?|swings) with|attacks \p{Lu}\p{L}+ with|sacrifices|discards|searches|equips|enchants (?:their|his|her|an?)|uses|declares|moves to|kicks|convokes|dashes|blitzes|picks|suspends|foretells|cycles|evokes|overloads|bestows|unearths|embalms|eternalizes|transmutes|channels|plots|flashes back|is (?:resolving|casting|activating|searching) (?:\p{Lu}\p{L}*|their|the|an?)|has no (?:other )?cards|chooses|wants|would like|is at|(?:is|are) playing|passes|has \w+ (?:life|cards)|'s (?:turn|upkeep|hand|graveyard)(?! trigger| ability))\b/u;

/** The same for a word that is no card's name, before a verb that a card could have too. */
const PLAYERS_ALSO =
  /^ (?:able to |allowed to |have to |need to |choose to )?(?:resolve[sd] \p{Lu}\p{L}*|animates|reveals|unmorphs|kicks|concedes|mulligans|\p{Ll}+s [^.?,]* and (?:then )?(?:casts|activates|(?:attacks|blocks) with)|use|needs? to|pays?|spends?|choose|respond|search|find|equip|cycle|suspend|cast|play|activate|(?:taps?|mutates?|turns?|exiles?|crews?|splices?|sacrifice|discard) (?:their|his|her|an?|\p{Lu}\p{L}*)|(?:counter|target|destroy|kill)s? [^.?]* with|(?:has|have) [^.?]* (?:(?:in|of) (?:their|his|her)|in exile|suspended|devotion|emblem|poison|energy|floating)|has (?:an empty|cast|played|controlled|the initiative)|is the monarch|(?:and \p{Lu}\p{L}+ )?are (?:on a|teammates)|'s (?:devotion|library|life total|commander))\b/u;

/** What else may stand before those. */
const NO_NAME =
  /^(i|whose|what|which|you|he|she|it|we|they|who|then|and|opponent|opp|oppo|op|friend|buddy|someone|player|everyone|can|could|does|do|to|i'\w+)$/i;

export function playersAmong(text: string, words: readonly Word[], isCard: (word: Word) => boolean): Mention[] {
  const acts = (word: Word): boolean => {
    const rest = text.slice(word.end, word.end + 80).replace(/^'s/, " 's");
    // “In Commander, Alex casts” and “with Ixidron and Nia blocks” have no lists of players.
    if ((word.isKnown || isCard(word)) && /^(,| and )/.test(rest)) return false;
    return PLAYERS_DO.test(rest) || (!word.isKnown && !isCard(word) && PLAYERS_ALSO.test(rest));
  };
  const isName = (word: Word): boolean =>
    /^\p{Lu}/u.test(word.text) && !NO_NAME.test(word.text) && !/\bthe $/i.test(text.slice(0, word.at)) && acts(word);
  const names = new Set(words.filter(isName).map((word) => word.text));
  const isArticle = (word: Word): boolean => word.text === "A" && !word.isCapitalised && !acts(word);
  return words
    .filter((word) => names.has(word.text) && !isArticle(word))
    .map(({ at, end, text: player }) => ({ at, end, player }));
}
