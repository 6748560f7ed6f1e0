/** Words that stand for what an earlier sentence has said: "avoid this", "each time", and a card that is chosen as a name. */

import { cardIn, withClauses } from "../chat/retell/nouns-in.ts";
import { asksSomething } from "../grammar/wanted.ts";
import type { Clause, Sentence } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { isState } from "../verb.ts";
import { CHOOSE } from "../verbs/stack.ts";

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

export function withBackReferences(sentences: readonly Sentence[]): Sentence[] {
  return sentences.map((each, at) =>
    [withAvoided, withNameChosen, withRounds].reduce((sofar, change) => change(sofar, sentences[at - 1]), each),
  );
}
