import type { KeywordName } from "../../ir/ability.ts";
import type { Cited } from "./findings.ts";
import { KEYWORD_RULES } from "./keyword-rules.ts";
import { keywordRules } from "./keywords.ts";
import type { Passage, Stretch } from "./passage.ts";
import { PREDEFINED } from "./tables/actions.ts";

const isKeyword = (word: string): word is KeywordName => Object.hasOwn(KEYWORD_RULES, word);
const NAMES = Object.keys(KEYWORD_RULES)
  .sort((a, b) => b.length - a.length)
  .join("|");

/** Keywords that need no parameter, and that are no other word after "gains" or "has". */
const PLAIN =
  "flying|first strike|double strike|deathtouch|defender|haste|hexproof|indestructible|lifelink|menace|reach|trample|" +
  "vigilance|shroud|fear|intimidate|infect|wither|prowess|horsemanship|shadow|skulk|protection|ward|flashback|cascade|convoke";
/** Not "if it has flying", which only asks. */
const GRANTED = new RegExp(
  `(?<=(?<!\\b(?:if|unless|that|don't|doesn't|can't|long as) (?:[\\w']+ ){0,4})\\b(?:gains?|has|have) (?:(?:${PLAIN}),? (?:and )?)*)` +
    `(${PLAIN})\\b(?: from)?(?! counter)`,
  "gi",
);

/** The keywords of a line of keywords. Such a line is no sentence, unless a dash brings in a cost or an ability. */
const OPENING = new RegExp(
  `(?<=^|^(?:(?:${PLAIN})[,;] )+)(${NAMES})` +
    `(?=—|(?<=boast|exhaust|forecast|companion|power-up) —|!?$|[,;] (?:${NAMES})\\b|(?: \\{| \\d| X\\b)(?:[^.]*$|.*—)|` +
    `(?: (?:from|for|with|onto) |(?<=enchant|equip) |(?<=gift|champion) an? )[^.]*$)[^,;.]*`,
  "gi",
);

/** Keyword actions and frames whose words mean nothing else, wherever they stand. */
const WORDS: readonly (readonly [RegExp, Cited])[] = [
  [/\bscry (?:\d+|X)\b/i, "701.22a"],
  [/\bsurveil (?:\d+|X)\b/i, "701.25a"],
  [/\bmills? (?:\w+|that many) cards?\b/i, "701.17a"],
  [/\bproliferate\b/i, "701.34a"],
  [/\binvestigates?\b/i, ["701.16a", "111.10f"]],
  [/\bpopulate\b/i, "701.36a"],
  [/\bamass(?:es)? \w+ (?:\d+|X)\b/i, "701.47a"],
  [/\bgoads?\b/i, ["701.15a", "701.15b"]],
  [/\bconnives\b/, "701.50a"],
  [/\bexplores\b/, "701.44a"],
  [/\bfights\b/, "701.14a"],
  [/\bregenerate\b/i, "614.8"],
  [/\bclash with\b/i, "701.30b"],
  [/\bventure into the dungeon\b/i, "701.49a"],
  [/\bdiscover (?:\d+|X)\b/i, "701.57a"],
  [/\bmanifests? dread\b/i, "701.62a"],
  [/\bmanifests? (?:the|a|those|one)\b/i, "701.40a"],
  [/\bcloaks? (?:the|a|those|one|two)\b/i, "701.58a"],
  [/\bincubate (?:\d+|X)\b/i, "701.53a"],
  [/\badapt \d+/i, "701.46a"],
  [/\bmonstrosity (?:\d+|X)\b/i, "701.37a"],
  [/\bbolster (?:\d+|X)\b/i, "701.39a"],
  [/\bcollect evidence\b/i, "701.59a"],
  [/\bearthbend (?:\d+|X)\b/i, "701.66a"],
  [/\bwaterbend \{\w+\}/i, "701.67a"],
  [/\bairbend (?:target|up|all|another|any)\b/i, "701.65a"],
  [/\bblight (?:\d+|X)\b/i, "701.68a"],
  [/\b(?:votes for|council's dilemma)\b/i, "701.38a"],
  [/\bvillainous choice\b/, "701.55a"],
  [/\bRing tempts you\b/, "701.54a"],
  [/\bbecomes? the monarch\b/, ["725.1", "725.2"]],
  [/\btakes? the initiative\b/, ["726.1", "726.2"]],
  [/\bflips? a coin\b/i, "705.1"],
  [/\brolls? (?:a|two) (?:d\d+|six-sided di[ec]e?)\b/i, "706.1"],
  [/\bphases? out\b/, "702.26b"],
  [/\bcreates? (?:a|an|two|three|four|X|that many) [^.]*?\btokens?\b/i, "701.7a"],
  [/\bopens? (?:an|two) Attractions?\b/i, "701.51b"],
  [/\broll to visit your Attractions\b/i, "701.52a"],
  [/\bassembles? (?:a|two|X) Contraptions?\b/i, "701.45a"],
  [/\bset this scheme in motion\b/, "701.32b"],
  [/\babandon this scheme\b/i, "701.33b"],
  [/\bplaneswalk\b/i, "701.31b"],
  [/\bWhenever chaos ensues\b/, "311.7"],
  [/\bput (?:an? |up to \w+ )(?:\w+ ){0,3}stickers? on\b/i, "123.3"],
  [/\bplaying for ante\b/, "407.3"],
  [/\bmeld them into\b/, ["701.42a", "712.4a"]],
  [/\bbehold an? \w+/i, "701.4a"],
  [/\bgoaded\b/, "701.15b"],
  [/\btransform (?:it|this \w+|target)\b/i, "701.27a"],
  [/\bworthy\b/, "700.16"],
  [/^Visit(?= —)/, "702.159a"],
  [/^Hidden agenda\b/, "702.106a"],
  [/^Double agenda\b/, "702.106f"],
  [/^Max speed(?= —)/, "702.178a"],
  [/^To solve(?= —)/, "719.3a"],
  [/^Solved(?= —)/, "702.169a"],
  [/^[IVX]+(?:, [IVX]+)*(?= —)/, ["714.2b", "714.3c", "714.4"]],
  [/(?<=^(?:\{\w+\})+: )Level \d+$/, "716.2a"],
  [/^LEVEL \d+-\d+$/, "711.2a"],
  [/^LEVEL \d+\+$/, "711.2b"],
  [/^(?:[+-](?:\d+|X)|0)(?=: )/, ["606.3", "606.4"]],
  [/\bchoose (?:one|two|one or both|one or more)(?= —$)/i, "700.2"],
  ...Object.entries(PREDEFINED).map(
    ([name, rule]) => [new RegExp(`(?<=\\b[Cc]reates? \\w+ (?:tapped )?)${name}(?: Role)? tokens?\\b`), rule] as const,
  ),
];

/** The keywords in one line that the compiler could not read. Nothing else in it is guessed at. */
export function* keywordsIn(line: Passage, isSpell: boolean): Generator<readonly [Cited, Stretch | undefined]> {
  for (const { 0: wording, 1: word = "", index } of [...line.text.matchAll(OPENING), ...line.text.matchAll(GRANTED)]) {
    const keyword = word.toLowerCase();
    if (isKeyword(keyword))
      yield [keywordRules(keyword, wording, isSpell), line.slice(index, index + word.length).whole()];
  }
  for (const [cue, cited] of WORDS) yield [cited, line.words(cue)];
}
