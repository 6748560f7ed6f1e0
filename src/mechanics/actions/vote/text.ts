import {
  anObject,
  clause,
  condition,
  effect,
  factsOf,
  feature,
  flag,
  list,
  perEach,
  phrase,
  rule,
  sentence,
  staticSentence,
  type Text,
  t,
  token,
  worded,
} from "../../../oracle/index.ts";
import "./ir.ts";

/** 701.38b: a word with no meaning in the rules. */
const ballot = token("word voted for", ({ word }) => (/^[a-z]{3,}$/.test(word) ? word : undefined));
const option = phrase(t`${worded(sentence)}`, ({ value, text }) => ({ text, effect: value }));

export const votes: Text = [
  rule(clause, t`starting with you, each player votes for ${list(ballot, "or", 2)}`, (words) => ({
    kind: "vote",
    for: words,
  })),
  rule(clause, t`starting with you, each player votes for ${anObject}`, (filter) => ({ kind: "vote", for: filter })),
  rule(condition, t`${ballot} gets more votes ${flag("or the vote is tied")}`, (word, orTied) => ({
    kind: "winsVote",
    word,
    orTied,
  })),
  rule(perEach, t`${ballot} vote(s)`, (word) => ({ kind: "votes", for: word })),
  rule(feature, t`the most votes or tied for most votes`, () => ({ kind: "mostVotes" })),
  rule(staticSentence, t`while voting, you may vote a additional time`, () => [{ kind: "extraVote", optional: true }]),
  rule(staticSentence, t`while voting, you get a additional vote`, () => [{ kind: "extraVote", optional: false }]),

  rule(effect, t`face(s) a villainous choice — ${option}, or ${option}`, (first, second) =>
    // Without a subject, an instruction would be read as the chooser's, though it is the controller's.
    [first, second].some((each) => factsOf(each.effect).imperative)
      ? undefined
      : { kind: "villainousChoice", options: [first, second] },
  ),
];
