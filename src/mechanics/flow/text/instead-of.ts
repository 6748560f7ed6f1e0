/** Sentences that change one part of an earlier instruction: "two cards instead of one", "instead of putting it into your hand". */

import type { Amount } from "../../../ir/amount.ts";
import { recalling, selectAs, when } from "../../../ir/build.ts";
import type { Condition } from "../../../ir/condition.ts";
import type { Effect } from "../../../ir/effect.ts";
import { allOf, conjunctsOf } from "../../../ir/filter.ts";
import { isKind } from "../../../ir/node.ts";
import type { Selector } from "../../../ir/selector.ts";
import { ACTOR, YOU } from "../../../ir/selector.ts";
import {
  amend,
  asFilter,
  clause,
  condition,
  contains,
  count,
  elliptical,
  factsOf,
  flag,
  imperative,
  joins,
  not,
  number,
  objects,
  phrase,
  rewrite,
  rule,
  said,
  type Text,
  t,
  words,
} from "../../../oracle/index.ts";
import { negated } from "../../../oracle/nouns/conditions.ts";
import { features } from "../../../oracle/nouns/modifiers.ts";
import { canonical, hasKind, rewriteSome } from "../../../oracle/tree.ts";
import { destination } from "../../actions/move/destinations.ts";
import type { Destination } from "../../actions/move/ir.ts";
import { isLocated } from "../../actions/move/nouns.ts";
import { move } from "../../actions/move/text.ts";
import { suchThat } from "../../triggers/looking-back.ts";
import { passage, passageBreak } from "./sentences.ts";

type Choice = Selector<"choose">;

/** What the cards are, without where they are. */
const sortKey = ({ filter }: Choice): string =>
  canonical(
    allOf(...conjunctsOf(filter).filter((part) => part.kind !== "is" && part.kind !== "card" && part.kind !== "spell")),
  );

/** Each choice of cards, with a key that is the same where the same thing is done with the same sort. */
function choicesIn(effect: Effect): { readonly choice: Choice; readonly key: string }[] {
  const found: { choice: Choice; key: string }[] = [];
  contains(effect, (verb) => {
    const choice = verb.objects ?? verb.cards;
    if (isKind<Choice>(choice, "choose"))
      found.push({ choice, key: `${verb.kind} ${verb.to} ${canonical([verb.zones, verb.spell])} ${sortKey(choice)}` });
    return false;
  });
  return found;
}

/** The condition is asked as the cards are chosen. Where the greater number is only offered, the lesser may still be taken. */
function withOtherNumber(
  before: readonly Effect[],
  test: Condition,
  restated: Effect,
  old: number,
): readonly Effect[] | undefined {
  const [wanted, another] = choicesIn(restated);
  const [match, rival] = before
    .flatMap(choicesIn)
    .filter(({ choice, key }) => key === wanted?.key && choice.max === old);
  if (!wanted || another || !match || rival || wanted.choice.max === "any") return undefined;
  const either = (ifSo: Amount, otherwise: Amount): Amount =>
    ifSo === otherwise ? ifSo : { kind: "depending", condition: test, ifSo, otherwise };
  const isOffered = hasKind(restated, "may");
  const min = isOffered ? match.choice.min : either(wanted.choice.min, match.choice.min);
  const changed: Choice = { ...match.choice, min, max: either(wanted.choice.max, old) };
  return rewrite(before, (node) => (Object.is(node, match.choice) ? changed : undefined));
}

/** Sends the cards that were to go to a hand somewhere else. */
function diverted(
  before: readonly Effect[],
  test: Condition,
  where: Destination,
  isOffered: boolean,
): readonly Effect[] | undefined {
  const at = before.findLastIndex((each) => contains(each, ({ kind, to }) => kind === "move" && to === "hand"));
  const sentence = before[at];
  const changed =
    sentence &&
    amend(sentence, "move", (toHand) => {
      if (toHand.to !== "hand" || !factsOf(toHand.objects).pronoun) return undefined;
      const elsewhere: Effect = { ...toHand, ...where };
      const options = [
        { text: where.to, effect: elsewhere },
        { text: "hand", effect: toHand },
      ];
      return when(test, isOffered ? { kind: "either", options } : elsewhere, toHand);
    });
  return changed && before.with(at, changed);
}

const newDestination = phrase(
  t`${flag("you may")} put (that card|those cards) ${destination} instead of putting it|them into your hand`,
  (isOffered, where) => ({ isOffered, where }),
);

export const partsReplaced: Text = [
  joins((next) => /^[^—.]+ — [^.]*\binstead of putting (it|them) into your hand\b/.test(next)),
  rule(passage, t`${passageBreak} if ${condition}, ${clause} instead of ${number}`, withOtherNumber),
  rule(
    passage,
    t`${passageBreak} if ${condition}, you may instead ${imperative} and put them into your hand`,
    (before, test, effect) =>
      contains(before, ({ to }) => to === "hand")
        ? withOtherNumber(before, test, { kind: "may", effect }, 1)
        : undefined,
  ),
  rule(passage, t`${passageBreak} if ${condition}, ${newDestination}`, (before, test, { where, isOffered }) =>
    diverted(before, test, where, isOffered),
  ),
  rule(
    passage,
    t`${passageBreak} if ${condition}, you may put one of those cards with ${features} ${destination} instead of putting it into your hand`,
    (before, test, filter, where) => {
      const [toHand, another] = before;
      if (another || toHand?.kind !== "move" || toHand.to !== "hand" || !factsOf(toHand.objects).slot) return undefined;
      const one = recalling("the one diverted");
      const choice: Selector = {
        kind: "choose",
        filter: allOf(asFilter(toHand.objects), filter, suchThat(test)),
        min: 0,
        max: 1,
      };
      const others: Selector = { kind: "among", of: toHand.objects, filter: not(asFilter(one)) };
      return [
        selectAs(one.name, choice),
        { kind: "simultaneously", effects: [move(one, where), { ...toHand, objects: others }] },
      ];
    },
  ),
  rule(
    passage,
    t`${passageBreak} if ${condition}, you choose the permanents|cards for each player instead`,
    (before, test) => {
      const only = (of: Selector, condition: Condition): Selector => ({
        kind: "among",
        of,
        filter: suchThat(condition),
      });
      const chooser: Selector = { kind: "union", of: [only(YOU, test), only(ACTOR, negated(test))] };
      return rewriteSome(before, (node) =>
        node.kind === "choose" && !node.chooser ? { ...node, chooser } : undefined,
      );
    },
  ),
  rule(
    passage,
    t`${passageBreak} if ${condition}, you may put ${objects} ${destination} instead of ${number}`,
    (before, test, cards, where, old) =>
      isLocated(cards) ? undefined : withOtherNumber(before, test, { kind: "may", effect: move(cards, where) }, old),
  ),
  rule(passage, t`${passageBreak} ${newDestination} if ${condition}`, (before, { where, isOffered }, test) =>
    diverted(before, test, where, isOffered),
  ),
  rule(
    elliptical,
    t`${words({ exile: "move", "look at": "look", reveal: "reveal" })} the top ${count} cards`,
    (verb, size) => (replaced) =>
      amend(replaced, verb, (found) =>
        found.objects.kind === "topOfLibrary" && (found.kind !== "move" || found.to === "exile")
          ? { ...found, objects: said({ ...found.objects, count: size }, { plural: true }) }
          : undefined,
      ),
  ),
  rule(
    elliptical,
    t`only you ${imperative}`,
    (effect) => (replaced) => (replaced.kind === "by" && replaced.effect.kind === effect.kind ? effect : undefined),
  ),
];
