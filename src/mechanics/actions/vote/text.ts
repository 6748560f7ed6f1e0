import type { Measure } from "../../../ir/amount.ts";
import { gain, modify, recalling, when } from "../../../ir/build.ts";
import type { Effect } from "../../../ir/effect.ts";
import { inOrder } from "../../../ir/effect.ts";
import { allOf } from "../../../ir/filter.ts";
import { ACTOR } from "../../../ir/selector.ts";
import { COLOR_NAMES } from "../../../ir/terms.ts";
import {
  action,
  anObject,
  aPlayer,
  asFilter,
  clause,
  condition,
  contains,
  continuous,
  each,
  effect,
  event,
  eventKind,
  expansion,
  factsOf,
  feature,
  flag,
  howMany,
  list,
  NOTICE_ONLY,
  not,
  oneOf,
  perEach,
  phrase,
  placedAs,
  playerModifier,
  playerState,
  players,
  pronoun,
  rewrite,
  rule,
  said,
  sentence,
  singular,
  specific,
  staticSentence,
  statics,
  type Text,
  t,
  token,
  worded,
  words,
} from "../../../oracle/index.ts";
import { measured } from "../../../oracle/nouns/amounts.ts";
import { compare, negated } from "../../../oracle/nouns/conditions.ts";
import { measures } from "../../../oracle/nouns/modifiers.ts";
import { playerNoun } from "../../../oracle/nouns/players.ts";
import { hasKind, rewriteSome } from "../../../oracle/tree.ts";
import { plain } from "../../flow/text/sentences.ts";
import { movable } from "../move/nouns.ts";
import "./ir.ts";

/** 701.38b: a word with no meaning in the rules. */
const plainWord = token("word voted for", ({ word }) => (/^[a-z]{3,}$/.test(word) ? word : undefined));
const capitalized = token("name voted for", ({ text, word }) => (/^[A-Z][a-z]+$/.test(text) ? word : undefined));
const ballot = oneOf(
  plainWord,
  phrase(t`${capitalized} ${flag("of")} ${capitalized}`, (first, of, last) => `${first} ${of ? "of " : ""}${last}`),
);
const option = phrase(t`${worded(sentence)}`, ({ value, text }) => ({ text, effect: value }));

const candidates = oneOf<Pick<Effect<"vote">, "for" | "optional">>(
  phrase(t`${list(ballot, "or", 2)}`, (options) => ({ for: options })),
  phrase(t`${oneOf(anObject, t`a ${playerNoun}`)}`, (filter) => ({ for: filter })),
  phrase(t`another ${playerNoun}`, (filter) => ({ for: allOf(filter, not(asFilter(ACTOR))) })),
  phrase(t`up to one ${singular}`, (filter) => ({ for: filter, optional: true })),
);
const RECEIVED: Measure = { kind: "votesReceived" };
const VOTER = "voter";

/** In "the voter chooses a creature they control", "they" is the voter. */
const asVoter = (does: Effect): Effect =>
  does.kind === "by"
    ? rewrite(does, (node) => {
        const wanted = factsOf(node).pronoun;
        return wanted?.wants === "player" && wanted.plural ? ACTOR : undefined;
      })
    : does;

const eachReceiver = placedAs("noun", phrase(t`a ${playerNoun}`, each), { plural: true, distributive: true });

/** Only one option is followed, so "those exiled cards" after an exile in the same option are that option's own. */
function withOwnExile<T extends { readonly effect: Effect }>(option: T): T {
  const [first, ...rest] = option.effect.kind === "sequence" ? option.effect.effects : [];
  if (first?.kind !== "by" || first.effect.kind !== "move" || first.effect.to !== "exile") return option;
  const name = "exiled by this option";
  const later = rewrite(rest, (node) => (factsOf(node).pronoun?.done === "exiled" ? recalling(name) : undefined));
  return later === rest
    ? option
    : { ...option, effect: inOrder({ ...first, effect: { kind: "remember", name, effect: first.effect } }, ...later) };
}

export const votes: Text = [
  rule(clause, t`starting with you, each player votes for ${candidates}`, (what) => ({ kind: "vote", ...what })),
  rule(clause, t`each player secretly votes for ${candidates}, then those votes are revealed`, (what) => ({
    kind: "vote",
    ...what,
    secretly: true,
  })),
  rule(players, t`the voter`, () => recalling(VOTER)),
  specific(
    rule(plain, t`for each ${ballot} vote, ${plain}`, (word, does) =>
      contains(does, ({ name }) => name === VOTER)
        ? { kind: "forEach", of: { kind: "voters", for: word }, name: VOTER, effect: asVoter(does) }
        : undefined,
    ),
  ),
  // They enter at the same time.
  specific(
    rule(plain, t`you may put a ${singular} onto the battlefield for each ${ballot} vote`, (filter, word) => ({
      kind: "move",
      objects: { kind: "choose", filter, min: 0, max: { kind: "votes", for: word } },
      to: "battlefield",
    })),
  ),
  rule(perEach, t`vote(s) ${players} received`, (who) => measured(RECEIVED, who)),
  rule(playerState, t`received ${howMany} vote(s)`, (size) => (player) => compare(measured(RECEIVED, player), size)),
  rule(feature, t`${howMany} vote(s)`, (size) => measures(RECEIVED, size)),
  rule(condition, t`no ${singular} got votes`, (filter) =>
    negated({ kind: "exists", of: each(allOf(filter, measures(RECEIVED, { comparison: ">=", amount: 1 }))) }),
  ),
  // "For each creature with one or more votes, put that many counters on it": as many as it has votes.
  specific(
    rule(plain, t`${plain}`, (loop) => {
      if (loop.kind !== "forEach" || !hasKind(loop.of, "votesReceived")) return undefined;
      return rewriteSome(loop, (node) => {
        const { pronoun: wanted, at, end } = factsOf(node);
        return wanted?.wants === "amount"
          ? measured(
              RECEIVED,
              said(pronoun({ wants: "object", plural: false, possessive: true }), { as: "noun", at, end }),
            )
          : undefined;
      });
    }),
  ),
  rule(statics, t`if ${aPlayer} would face a villainous choice, they face that choice an additional time`, (player) => [
    { kind: "facesChoiceAgain", player },
  ]),
  rule(
    action,
    t`gains protection from each color with the most votes or tied for most votes`,
    () => (affected) =>
      inOrder(
        ...Object.values(COLOR_NAMES).map((word) =>
          when(
            { kind: "winsVote", word, orTied: true },
            continuous(modify(affected, gain([expansion(`Protection from ${word}`)]))),
          ),
        ),
      ),
  ),
  rule(event, t`players finish voting`, () => ({ kind: "votingEnds" })),
  eventKind("votingEnds", NOTICE_ONLY),
  rule(
    playerModifier,
    t`who voted for a choice you ${words({ "voted for": "player", "didn't vote for": "other" })}`,
    (name) => ({ kind: "is", of: recalling(name) }),
  ),
  rule(statics, t`you choose how each player votes`, () => [{ kind: "choosesVotes" }]),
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
    [first, second].some(({ effect: does }) => factsOf(does).imperative && does.kind !== "destroy")
      ? undefined
      : { kind: "villainousChoice", options: [first, withOwnExile(second)] },
  ),
  specific(
    rule(plain, t`for each vote ${eachReceiver} received, ${plain}`, (of, effect) => {
      const { end = 0 } = factsOf(of);
      const receiver = said(pronoun({ wants: "player", plural: false, noun: { kind: "player" } }), {
        as: "noun",
        at: end,
        end,
      });
      return {
        kind: "forEach",
        of,
        name: "",
        effect: { kind: "repeat", times: measured(RECEIVED, receiver), effect, atOnce: true },
      };
    }),
  ),
  // The vote has said where the cards are.
  rule(movable, t`each card with the most votes or tied for most votes`, () =>
    said(each(allOf({ kind: "card" }, { kind: "mostVotes" })), { plural: true }),
  ),
];
