import type { Condition } from "../../../ir/condition.ts";
import { allOf, type Filter } from "../../../ir/filter.ts";
import { type Selector, YOU } from "../../../ir/selector.ts";
import {
  type Bound,
  description,
  didSo,
  effect,
  factsOf,
  number,
  oneOf,
  participle,
  perEach,
  phrase,
  playerModifier,
  players,
  plural,
  pronoun,
  rule,
  said,
  singular,
  type Text,
  t,
  words,
} from "../../../oracle/index.ts";
import { countOf } from "../../../oracle/nouns/amounts.ts";
import { compare, negated, type Some, simpleCondition, some, thereAre } from "../../../oracle/nouns/conditions.ts";
import { object, range } from "../../../oracle/nouns/objects.ts";
import { doneToObjects } from "../../../oracle/nouns/this-way.ts";
import { CARD } from "../../../oracle/nouns/vocabulary.ts";
import { transitiveVerb } from "../../../oracle/verbs.ts";
import { conjunctsOf } from "../../casting/spells/ir.ts";
import type { Trait } from "../../nouns/traits/ir.ts";
import { someOf } from "../move/nouns.ts";

/** The words for one player's part in what an earlier instruction did, and for what its objects have in common. */

/** "Creature card they revealed", "cards that player drew". */
function partOf(noun: Filter, player: Selector, done: string): Selector | undefined {
  if (player.kind !== "you" && factsOf(player).pronoun?.wants !== "player") return undefined;
  const of: Selector = { kind: "partOf", player, of: pronoun({ wants: "object", done }) };
  const filter = allOf(...conjunctsOf(noun).filter(({ kind }) => kind !== "in"));
  return said<Selector>({ kind: "among", of, filter }, { plural: factsOf(noun).plural ?? false });
}

/** In the past tense. "They exiled this way", where the participle is the same, is read with the participles. */
const did = phrase(t`${transitiveVerb}`, ({ verb, forms }) =>
  forms.includes("past") && !verb.after ? verb.done : undefined,
);
const didNot = phrase(t`${transitiveVerb}`, ({ verb, forms }) =>
  forms.includes("pastNegative") && !verb.after ? verb.done : undefined,
);

const ownPart = phrase(t`${description} ${players} ${did} this way`, partOf);
const anotherPlayer = phrase(t`${players}`, (who) => (factsOf(who).pronoun?.wants === "player" ? who : undefined));

function hadPart(player: Selector, done: string, { size, filter }: Some): Condition | undefined {
  const part = partOf(filter, player, done);
  return part && thereAre(size, part);
}

const doneTo = (done: string, noun: Filter): Selector => ({
  kind: "among",
  of: pronoun({ wants: "object", done }),
  filter: allOf(...conjunctsOf(noun).filter(({ kind }) => kind !== "in")),
});

const wereDone = phrase(t`is|are|was|were ${participle} this way`, (done) => done);
const ANY: Bound = { comparison: ">=", amount: 1 };

export const ownParts: Text = [
  rule(object, t`${range} ${ownPart}`, someOf),
  rule(object, t`each ${ownPart}`, (all) => said(all, { plural: true, distributive: true })),
  rule(object, t`the ${singular} ${players} ${did}`, (noun, player, done) =>
    noun.kind === "card" || conjunctsOf(noun).includes(CARD) ? partOf(noun, player, done) : undefined,
  ),
  rule(perEach, t`${description} ${anotherPlayer} drew this way`, (noun, player) => {
    const part = partOf(noun, player, "drawn");
    return part && countOf(part);
  }),
  rule(effect, t`draw(s) as many cards as ${anotherPlayer} ${did} this way`, (player, done) => {
    const part = partOf(CARD, player, done);
    return part && { kind: "draw", count: countOf(part) };
  }),
  rule(simpleCondition, t`${anotherPlayer} ${doneToObjects} ${some} this way`, hadPart),
  rule(
    simpleCondition,
    t`${anotherPlayer} ${oneOf(didNot, t`doesn't|don't ${doneToObjects}`)} a ${singular} this way`,
    (player, done, filter) => {
      const test = hadPart(player, done, { size: ANY, filter });
      return test && negated(test);
    },
  ),
  rule(simpleCondition, t`you ${didNot} ${plural} this way`, (done, filter) => {
    const test = hadPart(YOU, done, { size: ANY, filter });
    return test && negated(test);
  }),
  rule(simpleCondition, t`you ${did} it this way`, (done) => didSo(done)),
  rule(playerModifier, t`who ${did} their hand this way`, (done) =>
    said<Filter>({ kind: "doer", name: "" }, { pronoun: { wants: "outcome", done, ofSeveral: true } }),
  ),
  rule(simpleCondition, t`a ${singular} or a ${singular} ${wereDone}`, (first, second, done) => ({
    kind: "or",
    of: [first, second].map((noun) => thereAre(ANY, doneTo(done, noun))),
  })),
  rule(
    simpleCondition,
    t`${number} ${plural} that share a ${words<Trait>({ color: "color", "card type": "card type", "creature type": "creature type" })} ${wereDone}`,
    (amount, noun, trait, done) =>
      compare({ kind: "mostAlike", trait, among: doneTo(done, noun) }, { comparison: ">=", amount }),
  ),
];
