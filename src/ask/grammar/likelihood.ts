/** Which of a sentence's readings is the likeliest. */

import type { Text } from "../../oracle/declarations.ts";
import { collectRules, type Reading, specificity } from "../../oracle/parser.ts";
import type { Rule } from "../../oracle/rule.ts";
import { lazily } from "../../text/memoized.ts";
import { fragments } from "../chat/fragments.ts";
import { headlines } from "../chat/headlines.ts";
import { matchups } from "../chat/matchups.ts";
import { spellVerbs } from "../chat/spell-verbs.ts";
import type { Sentence } from "../meaning.ts";
import { isOfPermanent } from "./clauses.ts";
import { DOUBTFUL } from "./nouns.ts";

export const keyOf = (value: unknown): string =>
  JSON.stringify(value, (key, part) => (key === "printed" || key === "roles" || key === "quote" ? undefined : part));

const shorthandRules = lazily(() => new Set(rulesOf([fragments, headlines, matchups, spellVerbs])));

export const rulesOf = (text: Text): Rule[] =>
  text.flatMap((item) => ("declares" in item ? (item.declares === "rule" ? item : []) : rulesOf(item)));

/** It leaves out a subject or a verb, or has a card's name for a verb, as a chat does. */
export function isShorthand(reading: Reading<Sentence>): boolean {
  const used = new Set<Rule>();
  collectRules(reading, used);
  return [...used].some((each) => shorthandRules().has(each));
}

/** In "controls a creature that is tapped and is enchanted", it is hardly the player who is enchanted. */
function playersAsPermanents({ statements }: Sentence): number {
  return statements.filter((said, at) => {
    const subject = statements.slice(0, at).findLast((each) => each.subject)?.subject;
    const isInherited =
      !said.subject && (subject?.kind === "player" || (subject?.kind === "pronoun" && subject.word === "they"));
    return isInherited && isOfPermanent(said);
  }).length;
}

/** Lower is likelier. A reading should take few ordinary words as names, nest little, and bring in nobody who is not spoken of. */
export function costOf(reading: Reading<Sentence>, key: string, isFormal: boolean): number {
  const count = (part: string): number => key.split(part).length - 1;
  return (
    10 * count(DOUBTFUL) +
    2 * count('"relatives":[{') +
    count('"verb"') +
    3 * count('"aside"') +
    count('"looksBack"') +
    count('"means":{"kind"') +
    (isFormal ? 2 * count('"kind":"opponent"') : 0) +
    4 * playersAsPermanents(reading.value) -
    5 * specificity(reading)
  );
}
