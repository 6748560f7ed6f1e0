/** What is responded to, where a player does not say. */

import { contains } from "../../../../oracle/tree.ts";
import type { Noun, Sentence, Time } from "../../../meaning.ts";
import { SUBJECT } from "../../../meaning.ts";
import { isOwnArrival, triggersOf } from "../../../pairs/traits.ts";
import { standIn } from "../../../stage/stand-ins.ts";
import { isState } from "../../../verb.ts";
import { RESOLVE } from "../../../verbs/core.ts";
import { castingOf } from "../../spell-verbs.ts";
import { cardIn, conditionsOf, nounsIn, sideOf, spellIn, withClauses } from "../nouns-in.ts";

const REMOVING = Object.entries({ kill: "Destroy", destroy: "Destroy", exile: "Exile" }).map(([verb, does]) => ({
  verb,
  card: standIn("Removal", "Instant", `${does} target permanent.`),
}));

/** "They destroy my Sol Ring, can I tap it in response?" There is no response but to a spell or an ability. */
export function withSpellsToAnswer(sentences: readonly Sentence[]): readonly Sentence[] {
  if (!contains(sentences, ({ kind, to, isResponded }) => (kind === "response" && !to) || isResponded === true))
    return sentences;
  return sentences.map((each) =>
    withClauses(each, (said, isAsked) => {
      const { verb, object, means, negated, times, details, purposes } = said;
      const card = REMOVING.find((one) => one.verb === verb.name)?.card;
      const isPlain = !isAsked && !means && !negated && !times?.length && !details && !purposes && sideOf(said.subject);
      return card && isPlain && object && object !== SUBJECT
        ? { ...castingOf(card, object), subject: said.subject, doer: SUBJECT }
        : said;
    }),
  );
}

/** "Do I get the ETB if they kill Mulldrifter in response?": it is that trigger which is responded to, and asked to resolve. */
export function withAnsweredTrigger(sentences: readonly Sentence[]): readonly Sentence[] {
  let source: Noun | undefined;
  let isFirst = true;
  const last = sentences.at(-1)?.question;
  const spell = last?.kind === "whether" ? [last.clause.subject, last.clause.means].find(spellIn) : undefined;
  const cards = sentences.flatMap(({ statements, question }) =>
    nounsIn([
      ...statements,
      ...(question && "clause" in question ? [question.clause, ...conditionsOf(question.clause)] : []),
    ]),
  );
  const [only, second] = [
    ...new Map(
      cards
        .filter((noun) => triggersOf(cardIn(noun)).some(({ event }) => isOwnArrival(event)))
        .map((noun) => [cardIn(noun)?.name, noun]),
    ).values(),
  ];
  return sentences.map((sentence) =>
    withClauses(sentence, (said, isAsked) => {
      const isOpen = (time: Time): boolean => time.kind === "response" && !time.to;
      const isUntold = isFirst && !isAsked && said.times?.some(isOpen);
      const isResponse = isUntold && only && !second;
      isFirst &&= isState(said.verb);
      if (isUntold && !only && spell)
        return { ...said, times: said.times?.map((time) => (isOpen(time) ? { kind: "response", to: spell } : time)) };
      if (isResponse) source = only;
      const to: Noun = { kind: "ability", of: source, which: { sort: "triggered", word: "enters" } };
      if (isResponse)
        return { ...said, times: said.times?.map((time) => (isOpen(time) ? { kind: "response", to } : time)) };
      return isAsked && source && said.verb.name === "trigger" && said.object?.kind === "ability"
        ? { ...said, verb: RESOLVE, doer: undefined, subject: undefined }
        : said;
    }),
  );
}
