/** Conditions about what an earlier instruction came to. */

import type { AmountNode } from "../../ir/amount.ts";
import { not } from "../../ir/build.ts";
import type { Condition } from "../../ir/condition.ts";
import type { Filter } from "../../ir/filter.ts";
import { allOf } from "../../ir/filter.ts";
import { YOU } from "../../ir/selector.ts";
import { objects, participle, playerModifier, playerState, singular } from "../categories.ts";
import { opt, phrase, words } from "../combinators.ts";
import type { Text } from "../declarations.ts";
import type { Form } from "../inflection.ts";
import { type Category, rule, t } from "../rule.ts";
import { type Doer, didSo, pronoun, said, thatMuch } from "../said.ts";
import { objectVerbPhrase, playerVerbPhrase, transitiveVerb, type Verb, type VerbPhrase } from "../verbs.ts";
import { compare, negated, type Some, simpleCondition, some, thereAre } from "./conditions.ts";
import { stillTrue } from "./objects.ts";

export const anyoneDid = <T extends Condition | Filter = Condition>(node: T): T =>
  said(node, { pronoun: { wants: "outcome", ofSeveral: true } });

/** The participle of a verb that is said in the present or the past. */
const doneBy = <Event>(
  verbs: Category<VerbPhrase<Event>>,
  ...forms: readonly Form[]
): Category<Verb & { done: string }> =>
  phrase(t`${verbs}`, ({ verb, forms: read }) =>
    verb.done && !verb.after && read.some((form) => forms.includes(form)) ? { ...verb, done: verb.done } : undefined,
  );
/** "Discard", "sacrificed": its participle. */
export const doneToObjects = phrase(t`${doneBy(transitiveVerb, "present", "past")}`, ({ done }) => done);
const subject = words({ you: "you", "(they|that player)": "another player" });

function wasCarriedOut({ done, unit }: Verb & { done: string }, by?: Doer): Condition {
  if (!unit) return said<Condition>({ kind: "did", name: "" }, { pronoun: { wants: "outcome", done, by } });
  return {
    kind: "compare",
    left: said<AmountNode>({ kind: "recalled", name: "" }, { pronoun: { wants: "amount", unit, done, by } }),
    comparison: ">",
    right: 0,
  };
}

function doneThisWay({ size, filter }: Some, done: string, byYou = false): Condition {
  const parts = stillTrue(filter, done);
  return thereAre(size, {
    kind: "among",
    of: pronoun({ wants: "object", done, ...(byYou ? { byYou } : {}) }),
    filter: allOf(...parts),
  });
}

/** Where several players did it, yours are the ones that you controlled or own. */
function doneByYou(done: string, what: Some): Condition {
  const kind =
    done === "sacrificed" ? "controlledBy" : done === "discarded" || done === "milled" ? "ownedBy" : undefined;
  return kind
    ? doneThisWay({ ...what, filter: allOf(what.filter, { kind, player: YOU }) }, done)
    : doneThisWay(what, done, true);
}

export const thisWayConditions: Text = [
  rule(simpleCondition, t`${subject} ${doneBy(playerVerbPhrase, "present", "past")} this way`, (by, verb) =>
    wasCarriedOut(verb, by),
  ),
  rule(simpleCondition, t`${subject} ${doneBy(playerVerbPhrase, "pastNegative")} this way`, (by, verb) =>
    negated(wasCarriedOut(verb, by)),
  ),
  rule(simpleCondition, t`it ${doneBy(objectVerbPhrase, "present", "past")} this way`, (verb) => wasCarriedOut(verb)),
  rule(simpleCondition, t`you ${doneBy(transitiveVerb, "pastNegative")} a ${singular} this way`, ({ done }, filter) =>
    negated(doneByYou(done, { size: { comparison: ">=", amount: 1 }, filter })),
  ),
  rule(simpleCondition, t`${some} is|are|was|were ${participle} this way`, (what, done) => doneThisWay(what, done)),
  rule(simpleCondition, t`(you|they|that player|the player) do|does`, () => didSo()),
  rule(simpleCondition, t`(you|they|that player|the player) (don't|doesn't|can't|can't or don't|don't or can't)`, () =>
    negated(didSo()),
  ),

  rule(simpleCondition, t`you can't choose a player|opponent this way`, () => negated(didSo("chosen"))),
  rule(simpleCondition, t`(a player|an opponent|any player) does [either]`, () => anyoneDid({ kind: "did", name: "" })),
  rule(simpleCondition, t`(no one|no player|no opponent) does`, () => negated(anyoneDid({ kind: "did", name: "" }))),
  rule(playerModifier, t`who does|do`, () => anyoneDid<Filter>({ kind: "doer", name: "" })),
  rule(playerModifier, t`who doesn't|don't|can't|didn't`, () => not(anyoneDid<Filter>({ kind: "doer", name: "" }))),
  rule(simpleCondition, t`you ${doneToObjects} ${some} this way`, doneByYou),
  rule(simpleCondition, t`${objects} is|was|are|were ${participle} this way`, (subject, done) =>
    subject.kind === "choose" || subject.kind === "each"
      ? undefined
      : { kind: "fits", subject, filter: { kind: "is", of: pronoun({ wants: "object", done }) } },
  ),
  rule(playerModifier, t`who ${doneBy(playerVerbPhrase, "present", "past")} this way`, ({ done, unit }) =>
    unit
      ? undefined
      : said<Filter>({ kind: "doer", name: "" }, { pronoun: { wants: "outcome", done, ofSeveral: true } }),
  ),
  rule(simpleCondition, t`(they don't|that player doesn't) pay`, () => negated(didSo())),
  rule(simpleCondition, t`you pay`, () => didSo()),
  rule(simpleCondition, t`you don't draw a card this way`, () =>
    negated(doneByYou("drawn", { size: { comparison: ">=", amount: 1 }, filter: { kind: "card" } })),
  ),
  rule(simpleCondition, t`you ${opt(t`${playerState} or`)} returned ${some} to your hand this way`, (state, what) => {
    const [first, returned] = [state?.(YOU), doneByYou("put into hand", what)];
    return state ? first && { kind: "or", of: [first, returned] } : returned;
  }),
  rule(simpleCondition, t`no life is|was ${words({ lost: "lost", gained: "gained" })} this way`, (done) =>
    compare(thatMuch({ unit: "life", done }), { comparison: "=", amount: 0 }),
  ),
];
