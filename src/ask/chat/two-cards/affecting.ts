/** "Does X affect Y?", "double Y?", "count Y?", "work with Y?" */

import { oneOf, opt, phrase, words } from "../../../oracle/combinators.ts";
import type { Text } from "../../../oracle/declarations.ts";
import { rule, specific, t } from "../../../oracle/rule.ts";
import { number } from "../../../oracle/terminals.ts";
import { noun, question } from "../../grammar/categories.ts";
import type { Noun, Question, Time } from "../../meaning.ts";
import { SUBJECT } from "../../meaning.ts";
import { countsThings } from "../../pairs/counting.ts";
import { abilitiesIn, hasKind, isHarmful, isOwnArrival, triggersOf } from "../../pairs/traits.ts";
import { usesOf } from "../../pairs/uses.ts";
import { isStandIn } from "../../stage/stand-ins.ts";
import { CONTROL } from "../../verbs/states.ts";
import { TRIGGER, triggeredBy } from "../../verbs/triggers.ts";
import { cardIn, definite, IT, OPPONENT, otherSide, sideOf, spellIn } from "../retell/nouns-in.ts";
import { sortOfDeed } from "../sorts.ts";
import { castingAt } from "../spell-verbs.ts";
import { agent, anyTimes, asWell, does, oneCard, patient, trial } from "./parties.ts";
import { BEAR_ON, COUNT, EXPLAIN, INCREASE, WORK_ON } from "./trials.ts";

const increase = words<number | null>({ "double [up]": 2, triple: 3, "(boost|increase|add to|amplify)": null });
const counting = (counter: Noun, object: Noun, times: readonly Time[]): Question | undefined =>
  counter.kind === "pronoun" || countsThings(cardIn(counter)) ? trial(COUNT, counter, { object }, times) : undefined;
export const affectingWords: Text = [
  rule(
    question,
    t([does, "count (for|toward|towards|as one of|as part of) (the|its)", "[for]", ""], noun, number, opt(agent)),
    (object, _amount, counter) => counting(counter ?? IT, object, []),
  ),
  rule(
    question,
    t([does, "count", "(for|toward|towards|as one of) (the|its)", ""], agent, noun, number),
    (counter, object, _amount) => counting(counter, object, []),
  ),
  rule(
    question,
    t(
      [does, "", asWell],
      agent,
      oneOf(
        t`(tax|reduce|discount|lower|increase|raise) [my|their|the] ${sortOfDeed}`,
        t`make [my|their|the] ${sortOfDeed} (cheaper|more expensive|cost more|cost less)`,
      ),
    ),
    (by, card) =>
      hasKind(abilitiesIn(cardIn(by)), "spellCostChange", "abilityCostChange")
        ? trial(BEAR_ON, by, { object: { kind: "ability", of: oneCard(card, null), which: {} } }, [])
        : undefined,
  ),
  rule(question, t(["[do|will|would]", "(count|include)", asWell, ""], agent, noun, anyTimes), counting),
  rule(question, t([does, "count (for|toward|towards)", asWell, ""], noun, agent, anyTimes), (object, counter, times) =>
    counting(counter, object, times),
  ),
  rule(
    question,
    t([does, "(affect|apply to|work on|hit|interact with)", asWell, ""], agent, patient, anyTimes),
    (by, what, times) =>
      isStandIn(cardIn(what.object)) || what.word !== undefined || what.object?.kind === "ability"
        ? trial(BEAR_ON, by, what, times)
        : undefined,
  ),
  rule(
    question,
    t(
      [does, "(mess up|mess with|interfere with|do anything to|matter for|screw up|hurt)", asWell, ""],
      agent,
      patient,
      anyTimes,
    ),
    (by, what, times) => trial(BEAR_ON, by, what, times),
  ),
  specific(
    rule(question, t([does, "(pump|buff|boost)", asWell, ""], agent, noun, anyTimes), (by, object, times) =>
      abilitiesIn(cardIn(by)).some((each) => each.kind === "static" && hasKind(each, "boost"))
        ? trial(BEAR_ON, by, { object }, times)
        : undefined,
    ),
  ),
  rule(question, t([does, "get [the|a] (bonus|buff|pump|boost) from", ""], noun, agent), (object, by) =>
    trial(BEAR_ON, by, { object }, []),
  ),
  rule(
    question,
    t(
      [does, "(work with|work on)", asWell],
      agent,
      oneOf(
        noun,
        phrase(t`${sortOfDeed}`, (card) => oneCard(card, null)),
      ),
    ),
    (subject, kind) => {
      const card = cardIn(subject);
      const isKind = kind.kind === "thing" && (!kind.card || isStandIn(kind.card));
      const waits = triggersOf(card).some(({ event }) => !isOwnArrival(event));
      const said = isKind && waits && triggeredBy({ verb: TRIGGER, object: SUBJECT }, kind);
      if (said) return { kind: "whether", clause: { ...said, subject } };
      const multiplies =
        hasKind(abilitiesIn(card), "replace", "triggersAgain") &&
        !isHarmful(abilitiesIn(card)) &&
        !hasKind(abilitiesIn(card), "instead", "skip");
      if (isKind && multiplies) return trial(INCREASE, subject, { object: kind }, []);
      return isKind && usesOf(card).length > 0 ? trial(WORK_ON, subject, { object: kind }, []) : undefined;
    },
  ),
  rule(question, t`how do|will|would ${agent} (work|interact) with ${patient}`, (by, what) =>
    cardIn(what.object) && !isStandIn(cardIn(what.object))
      ? undefined
      : trial(EXPLAIN, by, { object: what.object }, []),
  ),
  rule(question, t`what do|will ${agent} do (to|against) ${noun}`, (by, object) => {
    if (object.kind !== "thing") return undefined;
    const card = spellIn(by);
    const holder = sideOf(object.whose) ?? OPPONENT;
    const cast =
      card && castingAt(isHarmful(abilitiesIn(card)) ? otherSide(holder) : holder, card, definite(object), holder);
    return cast
      ? {
          kind: "outcome",
          of: definite(object),
          times: [{ verb: CONTROL, subject: holder, doer: SUBJECT, object }, cast].map((clause) => ({
            kind: "as",
            clause,
          })),
        }
      : trial(EXPLAIN, by, { object }, []);
  }),
  specific(
    rule(question, t([does, "", "", asWell, ""], agent, increase, patient, anyTimes), (by, factor, what, times) =>
      trial(INCREASE, by, { ...what, factor: factor ?? undefined }, times),
    ),
  ),
];
