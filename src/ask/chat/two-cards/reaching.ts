/** "Can X hit Y?", "does X get Y?" */

import { oneOf, words } from "../../../oracle/combinators.ts";
import type { Text } from "../../../oracle/declarations.ts";
import { rule, specific, t } from "../../../oracle/rule.ts";
import { bareNoun, noun, question, zone } from "../../grammar/categories.ts";
import type { Noun, Question, Time } from "../../meaning.ts";
import { abilitiesIn, hasKind } from "../../pairs/traits.ts";
import { usesOf } from "../../pairs/uses.ts";
import { isStandIn } from "../../stage/stand-ins.ts";
import type { EventVerb } from "../../verb.ts";
import { cardIn } from "../retell/nouns-in.ts";
import { agent, anyTimes, asWell, does, overloaded, trial } from "./parties.ts";
import { BRING, HIT, SPARE, WORK_ON } from "./trials.ts";

const taking = words({
  "(get|grab|snag|pull|go get|tutor|tutor up|search up|dig for|dig up|recur)": BRING,
  "(take|get rid of|deal with|remove|answer|take out|eat|wipe|wipe out|shrink|nab|catch|sweep|snipe|handle)": WORK_ON,
  "(hit|be used on|be cast on)": HIT,
});
const reach = (verb: EventVerb, subject: Noun, object: Noun, times: readonly Time[] = []): Question | undefined =>
  object.kind === "thing" && (subject.kind === "pronoun" || usesOf(cardIn(subject)).length > 0)
    ? trial(verb, subject, { object }, times)
    : undefined;
export const reachingWords: Text = [
  specific(
    rule(question, t([does, "(pump|buff|boost)", asWell], agent, noun), (by, object) =>
      object.kind === "thing" &&
      usesOf(cardIn(by)).some(({ deed }) => hasKind(deed.body, "boost")) &&
      !abilitiesIn(cardIn(by)).some((each) => each.kind === "static" && hasKind(each, "boost"))
        ? trial(WORK_ON, by, { object }, [])
        : undefined,
    ),
  ),
  rule(
    question,
    t`do|will|would ${agent} ${oneOf(t`leave ${noun} alone`, t`(spare|miss|skip) ${noun}`)}`,
    (by, object) =>
      object.kind === "thing" && usesOf(cardIn(by)).length > 0
        ? trial(SPARE, by, { object, negated: true }, [])
        : undefined,
  ),
  rule(
    question,
    t([does, "(hit|get|affect|bounce|kill|destroy|work on)", asWell], overloaded, noun),
    ({ card, using }, object) => trial(WORK_ON, card, { object, manner: { using } }, []),
  ),
  rule(question, t([does, "", "", asWell, ""], agent, taking, noun, anyTimes), (by, verb, what, times) =>
    verb === HIT && what.kind === "thing" && !isStandIn(what.card) ? undefined : reach(verb, by, what, times),
  ),
  rule(question, t([does, "", "", "(from|out of|in)", ""], agent, taking, bareNoun, zone), (by, _verb, what, from) =>
    what.kind === "thing" && usesOf(cardIn(by)).length > 0
      ? trial(WORK_ON, by, { object: { ...what, whose: what.whose ?? from.whose }, from: from.zone }, [])
      : undefined,
  ),
  rule(
    question,
    t`can|could i|you ${oneOf(taking, words({ "(fetch|find|search for)": BRING }))} ${noun} (with|off|off of|using) ${agent}`,
    (verb, what, by) => reach(verb, by, what),
  ),
  rule(question, t`can|could i|you use ${agent} to ${taking} ${noun}`, (by, verb, what) => reach(verb, by, what)),
  rule(question, t`can|could i|you ${agent} for ${noun}`, (by, what) =>
    hasKind(abilitiesIn(cardIn(by)), "search") ? reach(WORK_ON, by, what) : undefined,
  ),
  rule(question, t`[if] i (cast|play|crack) ${agent} can i|it ${taking} ${noun} [with it]`, (by, verb, what) =>
    hasKind(abilitiesIn(cardIn(by)), "search") ? reach(verb, by, what) : undefined,
  ),
];
