/** A question that is about the rules, and about no card, gets the rules that match it best. */

import { rulesThatApply } from "../search/applies/applies.ts";
import type { RuleMention } from "../search/pages/page.ts";
import { isPlayersWord } from "../search/pages/players-words.ts";
import { HOW_TO_IMPORT_RULES, rulesText } from "../search/pages/rules-text.ts";
import { searchRules, shareOfRulesTalk } from "../search/pages/search-rules.ts";
import type { Reply } from "./answer/reply.ts";
import type { References } from "./references.ts";
import type { Read } from "./story/read.ts";

const MOST_MATCHES = 5;
/** Of a card's own rules, these many of the most particular are preferred. */
const PARTICULAR = 6;

/** What the Tournament Rules and the Infraction Procedure Guide deal with. */
const POLICY =
  /\b(?:(?:competitive|regular|professional|comp) rel|ipg|mtr|tournaments?|fnm|miss(?:ed|es|ing)? (?:\w+(?:'s)? ){0,3}triggers?|forg[eo]t\w*|slow play\w*|stalling|disqualif\w+|dq|(?:game|match) loss|penalt\w+|infractions?|warnings?|prox(?:y|ies)|sleeves?|marked cards?|take-?backs?|take (?:\w+ ){0,3}back (?:a|my) (?:move|play)|deck ?(?:check|list)s?|intentional(?:ly)? draw|(?:call|calling) a judge|time (?:is called|in the round)|outside (?:notes|assistance)|brib\w+|cheating|accidentally|by (?:mistake|accident))\b/i;

const NO_POLICY =
  "That is a matter of tournament policy (the Tournament Rules and the Infraction Procedure Guide), which judgecall does not have. Ask a judge.";

const isRulesTerm = (written: string, references: References): boolean => {
  const edition = references.rules();
  return Boolean(edition && rulesText(edition).entry(written.replace(/s$/, "")));
};

/** "Does lifelink use the stack?" is asked of the keyword, and not of the card that has it for a name. */
export const namesRulesTerm = (question: string, { mentions }: Read, references: References): boolean =>
  mentions.some(({ card, at, end }) => card && isRulesTerm(question.slice(at, end), references));

/**
 * Whether no card is meant. "Lifelink", "fizzle" and "cancel" are cards' names too. Where the words around it were not
 * read, a guess at a card, or a name that is an everyday word of the rules, is more likely just that word.
 */
export function isGeneral(question: string, { mentions, readings }: Read, references: References): boolean {
  return mentions.every(({ card, isDoubtful, isGuess, ending, at, end }) => {
    const written = question.slice(at, end);
    if (!card || isDoubtful) return true;
    if (question[at - 1] === "[" || (at > 0 && /^\p{Lu}/u.test(written))) return false;
    if (isPlayersWord(written)) return true;
    if (written.includes(" ") && !isGuess && /^\p{Lu}/u.test(written)) return false;
    if (isRulesTerm(written, references)) return true;
    if (readings.length > 0) return false;
    const edition = references.rules();
    const rules = edition && rulesText(edition);

    return (
      isGuess ||
      ending === "ed" ||
      (!written.includes(" ") && rules !== undefined && shareOfRulesTalk(written, rules) === 1)
    );
  });
}

function withoutNames(question: string, { mentions }: Read): string {
  return mentions
    .filter(({ isDoubtful, isGuess }) => !isDoubtful && !isGuess)
    .reduce((text, { at, end }) => text.slice(0, at) + " ".repeat(end - at) + text.slice(end), question);
}

function search(words: string, references: References, most: number): RuleMention[] {
  const edition = references.rules();
  const matches = edition ? searchRules(words, rulesText(edition), most).matches : [];
  return matches.map(({ number, heading, text }) => ({ number, heading, text }));
}

/** None for a text that is mostly about something else. */
export function rulesMatching(question: string, references: References): RuleMention[] {
  const edition = references.rules();
  return edition && shareOfRulesTalk(question, rulesText(edition), { slips: true }) > 0.5
    ? search(question, references, MOST_MATCHES)
    : [];
}

/** The rules that match the question's other words, and first those of them that the cards' text brings in. */
export function rulesForCards(question: string, read: Read, references: References): RuleMention[] {
  const edition = references.rules();
  if (!edition) return [];
  const rules = rulesText(edition);

  const applying = read.cards.map(({ printed }) =>
    rulesThatApply(printed).flatMap(({ number }) => {
      const citation = rules.resolve(number);
      return "rule" in citation ? citation.rule : [];
    }),
  );
  const particular = applying.flatMap((own) => own.slice(0, PARTICULAR));
  const found = search(withoutNames(question, read), references, 50);
  const all = [
    ...found.filter(({ number }) => particular.some((rule) => rule.number === number)).slice(0, 2),
    ...applying.flatMap((own) => own.slice(0, 1)).slice(0, 3),
    ...found,
  ];
  const distinct = new Map(all.map(({ number, text }) => [number, { number, heading: rules.heading(number), text }]));
  return [...distinct.values()].slice(0, MOST_MATCHES);
}

export function policyNote(question: string, read: Read): string | undefined {
  return POLICY.test(withoutNames(question, read).replace(/\s+/g, " ")) ? NO_POLICY : undefined;
}

/** Undefined if no rule matches. */
export function referenceReply(question: string, read: Read, references: References): Reply | undefined {
  const policy = policyNote(question, read);
  const matches = rulesMatching(question, references);
  const [best] = matches;
  const because = matches.map(({ number, text }) => ({ text, rules: [number] }));
  if (policy) return { status: "reference", answer: policy, matches };
  if (!references.rules())
    return {
      status: "unread",
      answer: `No known card is named, and the Comprehensive Rules, which answer a general question, are not imported. ${HOW_TO_IMPORT_RULES}`,
    };
  const title = best?.heading ? ` (${best.heading})` : "";
  return (
    best && {
      status: "reference",
      answer: `This was not played out. The rule that matches it best is ${best.number}${title}.`,
      because,
      matches,
    }
  );
}
