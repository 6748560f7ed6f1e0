/** Words whose sense rests on what was said before them: "avoid this", "each time", "either of them", a chosen name. */

import { CREATURE } from "../chat/nouns.ts";
import { cardIn, withClauses } from "../chat/retell/nouns-in.ts";
import { asksSomething } from "../grammar/wanted.ts";
import type { Clause, Noun, Sentence } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { isState } from "../verb.ts";
import { CHOOSE } from "../verbs/stack.ts";
import { withRelativeTimes } from "./relative-times.ts";
import { withPatientNamed, withSettingInPassing } from "./subjects.ts";

/** Stands for what was last asked to happen. */
export const THAT_HAPPENS: Clause = {
  verb: {
    name: "happen as asked",
    roles: {},
    says: "that happens",
    seenIn: () => {
      throw new NotUnderstood("It is not clear what is to be avoided.");
    },
  },
};

function withAvoided(sentence: Sentence, before: Sentence | undefined): Sentence {
  const [asked, last] = [sentence.question, before?.question];
  if (asked?.kind !== "can" || last?.kind !== "whether" || !isEvent(last.clause)) return sentence;
  const { times: _times, ...event } = last.clause;
  const sequels = asked.clause.sequels?.map((each) =>
    each.verb === THAT_HAPPENS.verb ? { ...event, negated: true } : each,
  );
  return { ...sentence, question: { ...asked, clause: { ...asked.clause, sequels } } };
}

const isEvent = (said: Clause): boolean =>
  !isState(said.verb) && !said.negated && !said.sequels && !asksSomething([said]);

function withNameChosen(sentence: Sentence, before: Sentence | undefined): Sentence {
  if (before?.statements.at(-1)?.word !== "card name") return sentence;
  return withClauses(sentence, (said) => {
    const card = said.verb === CHOOSE ? cardIn(said.object) : undefined;
    return card ? { ...said, object: undefined, word: card.name } : said;
  });
}

/** "Sacrifices a land each time", after a process that is repeated, takes a land for each round. */
function withRounds(sentence: Sentence, before: Sentence | undefined): Sentence {
  const told = [...(before?.statements ?? []), ...sentence.statements];
  const process = told.findLast(({ verb }) => verb.name === "repeat");
  const rounds = process && !process.negated ? 1 + Number(process.repeats ?? 1) : 1;
  const statements = sentence.statements.map((said): Clause => {
    const { object, isEachTime, subject: _subject, ...deed } = said;
    if (
      !isEachTime ||
      rounds < 2 ||
      object?.kind !== "thing" ||
      object.determiner !== "a" ||
      object.count !== 1 ||
      said.details
    )
      return said;
    // Each detail guides the choice of one more round.
    const another: Clause = { ...deed, object: { kind: "some", count: 1, of: { kind: "pronoun", word: "both" } } };
    return {
      ...said,
      object: { ...object, count: rounds },
      details: Array.from({ length: rounds - 1 }, () => another),
    };
  });
  return { ...sentence, statements };
}

/** "Does either of them survive?" is so if one does not die, so it is answered by which. */
function withSurvivorsAsked(sentence: Sentence): Sentence {
  const { question } = sentence;
  const subject = question?.kind === "whether" && question.clause.negated ? question.clause.subject : undefined;
  if (question?.kind !== "whether" || !subject) return sentence;
  const isAny =
    subject.kind === "thing" &&
    !subject.card &&
    /^(a|bare)$/.test(subject.determiner) &&
    question.clause.verb.name === "die";
  const which: Noun | undefined =
    subject.kind === "some" && subject.count === 1
      ? { ...subject, count: "which" }
      : isAny && !subject.wanted
        ? {
            ...subject,
            determiner: "a",
            count: undefined,
            wanted: "which",
            qualities: subject.qualities.length > 0 ? subject.qualities : [CREATURE],
          }
        : undefined;
  return which ? { ...sentence, question: { ...question, clause: { ...question.clause, subject: which } } } : sentence;
}

/** 727.1: after a restart, "their first turn" is the turn that the new game begins with. */
function withNewGamesTurn(sentence: Sentence, before: Sentence | undefined): Sentence {
  if (before?.statements.at(-1)?.verb.name !== "restart") return sentence;
  return withClauses(sentence, (said) => ({
    ...said,
    times: said.times?.map((time) =>
      "clause" in time && time.clause.verb.name === "be in their first draw step"
        ? { kind: "turn", whose: time.clause.doer }
        : time,
    ),
  }));
}

export function withBackReferences(sentences: readonly Sentence[]): Sentence[] {
  return sentences.map((each, at) =>
    [
      withAvoided,
      withNameChosen,
      withRounds,
      withNewGamesTurn,
      withSurvivorsAsked,
      withRelativeTimes,
      withPatientNamed,
      withSettingInPassing,
    ].reduce((sofar, change) => change(sofar, sentences[at - 1]), each),
  );
}
