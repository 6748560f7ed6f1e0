/** Keeps a sentence's subject from being mistaken for another player or thing of that sentence. */

import { withClauses } from "../chat/retell/nouns-in.ts";
import { type Clause, type Sentence, SUBJECT } from "../meaning.ts";
import { isState } from "../verb.ts";

/** In "Ada is dealt 3 damage by Noor", it is Ada who is dealt it, though Noor acts. */
export function withPatientNamed(sentence: Sentence): Sentence {
  return withClauses(sentence, (said) =>
    said.subject?.kind === "player" && said.doer?.kind === "player" && said.other === SUBJECT
      ? { ...said, other: said.subject }
      : said,
  );
}

/** After "Ada's Bears dies while she controls Rest in Peace", "it" is still the Bears. */
export function withSettingInPassing(sentence: Sentence): Sentence {
  const [event, setting, more] = sentence.statements;
  const isOfThing = event?.subject?.kind === "thing" && event.object === SUBJECT && !event.times?.length;
  const isSetting = setting?.verb.name === "control" && setting.subject?.kind === "pronoun" && !setting.times?.length;
  if (!isOfThing || !isSetting || more || isState(event.verb)) return sentence;
  const whole: Clause = { ...event, times: [{ kind: "as", clause: setting, looksBack: true }] };
  return { ...sentence, statements: [whole] };
}
