/** What a player adds around a question: a lead-in, an example, the other possibility. */

import { oneOf, phrase, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
import { number } from "../../oracle/terminals.ts";
import { adjunct, bareNoun, comma, predicate, question, sentence, simple, statements } from "../grammar/categories.ts";
import { finite } from "../grammar/clauses.ts";
import { head, thing } from "../grammar/nouns.ts";
import { asksSomething } from "../grammar/wanted.ts";
import type { Clause, Noun, Sentence } from "../meaning.ts";
import { SUBJECT } from "../meaning.ts";
import { isStandIn } from "../stage/stand-ins.ts";
import { isKnownAs } from "../story/discourse.ts";
import { isState } from "../verb.ts";
import { start } from "./fragments.ts";
import { conditionsOf, I, nounsIn, OPPONENT, sideOf, withNouns } from "./retell/nouns-in.ts";

/** "Can I Negate a creature, like Ornithopter?": the card takes the place of the one kind of thing that it is. */
function withExample(asked: Sentence["question"], example: Noun): Sentence["question"] {
  if (!asked || !("clause" in asked) || example.kind !== "thing" || !example.card || example.whose) return undefined;
  if (example.count !== 1 || example.relatives.length + example.qualities.length > 0) return undefined;
  const { card } = example;
  const isOfKind = (each: Noun): boolean =>
    each.kind === "thing" &&
    each.determiner !== "the" &&
    (each.card ? isStandIn(each.card) : each.qualities.length > 0) &&
    each.qualities.every(
      (filter) => !/^(type|subtype)$/.test(filter.kind) || isKnownAs({ card, qualities: [] }, filter),
    );
  const [kind, second] = nounsIn([asked.clause]).filter(isOfKind);
  if (kind?.kind !== "thing" || second) return undefined;
  // What the card is not known to be stays said of it.
  const qualities = kind.qualities.filter((filter) => !/^(type|subtype)$/.test(filter.kind));
  const named: Noun = { ...kind, card, qualities, count: 1, isName: undefined };
  return { ...asked, clause: withNouns(asked.clause, (each) => (each === kind ? named : each)) };
}

function isSameSubject({ subject: first }: Clause, { subject: second }: Clause): boolean {
  if (sideOf(first)) return sideOf(first) === sideOf(second);
  return second?.kind === "pronoun" && second.word === "it";
}

/** "Can I target a player who has hexproof?": that is told of the player who was last spoken of, who is not the asker. */
function withPlayerDescribed(asked: Sentence["question"], said: Clause): Sentence | undefined {
  if (!asked || !("clause" in asked) || said.subject || !isState(said.verb)) return undefined;
  const last = nounsIn([asked.clause, ...conditionsOf(asked.clause)]).findLast(({ kind }) => kind !== "subject");
  const isAnyone =
    last?.kind === "anyone" && nounsIn([asked.clause]).includes(last) && sideOf(asked.clause.subject) === I;
  const subject = isAnyone ? OPPONENT : last;
  if (subject?.kind !== "opponent" && (subject?.kind !== "player" || sideOf(subject))) return undefined;
  const clause = withNouns(asked.clause, (each) => (each === last ? subject : each));
  return { statements: [{ ...said, subject }], question: { ...asked, clause } };
}

const leadIn = oneOf(
  phrase(t`[so] (wait|like|well|hmm|alright|yesterday|earlier today|the other day) [so]`, () => true),
  phrase(t`[so] [yesterday|today|the other day] (we were playing|i was playing) [yesterday|today] and`, () => true),
);

export const afterthoughts: Text = [
  rule(adjunct, t`for free`, () => (said) => (said.verb.name === "attach" ? said : undefined)),
  rule(bareNoun, t`${bareNoun} of ${words({ mine: I, theirs: OPPONENT })}`, (of, owner) =>
    of.kind === "thing" && !of.whose ? { ...of, whose: owner } : undefined,
  ),
  rule(bareNoun, t`[a] enemy ${head}`, (rest) => thing(rest.number === "one" ? "a" : "the", rest, { whose: OPPONENT })),
  // What pays a part of a cost is said to be "one of the five".
  rule(
    adjunct,
    t`as (one|part) of (the|its) ${oneOf(
      number,
      phrase(t`${number} ${head}`, (count, _kind) => count),
    )}`,
    (_cost) => (said) =>
      /^(sacrifice|tap|discard|exile)$/.test(said.verb.name) && !said.means && said.doer === SUBJECT ? said : undefined,
  ),
  rule(adjunct, t`(in a row|back to back)`, () => (said) => (said.repeats === undefined ? undefined : said)),
  // Mana is supplied in any case.
  rule(question, t`${question} (if|assuming|as long as) (i|you) have (the|enough) mana`, (asked) => asked),
  // Before a verb, and not before a number, these words add only emphasis.
  rule(predicate, t`at least ${simple}`, (said) => said),
  rule(sentence, t`${start} ${leadIn} ${sentence}`, (_start, _words, said) => said),
  rule(sentence, t`${statements} ${comma} (wait|like|well) [so] ${question}`, (told, _comma, asked) =>
    asksSomething(told) ? undefined : { statements: told, question: asked },
  ),
  specific(rule(sentence, t`${question} (who|that) ${finite}`, withPlayerDescribed)),
  rule(question, t`${question} (here|in this case|in that case|in this situation|in this spot)`, (asked) => asked),
  rule(question, t`${question} (like|eg|such as|for example) ${bareNoun}`, (asked, example) =>
    withExample(asked, example),
  ),
  // "Does it die or does it go to exile?"
  rule(question, t`${question} or ${question}`, (first, second) => {
    if (first.kind !== "whether" || second.kind !== "whether" || first.clause.times || second.clause.times)
      return undefined;
    const { subject } = first.clause;
    return isSameSubject(first.clause, second.clause)
      ? { kind: "either", clauses: [first.clause, { ...second.clause, subject }] }
      : undefined;
  }),
];
