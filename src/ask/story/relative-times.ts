/** In "controls a creature that entered this turn", the time is that of its entering, and not of the control. */

import { withClauses } from "../chat/retell/nouns-in.ts";
import { type Clause, type Noun, type Sentence, SUBJECT } from "../meaning.ts";
import { isState } from "../verb.ts";
import { IS_NEW } from "../verbs/arrival.ts";
import { IS_STOLEN } from "../verbs/stolen.ts";

/** The noun with "this turn" in its last relative clause, if that tells of something that has a time. */
function ofThisTurn(noun: Noun | undefined): Noun | undefined {
  if (noun?.kind === "list") {
    const last = ofThisTurn(noun.of.at(-1));
    return last && { ...noun, of: noun.of.with(-1, last) };
  }
  const relative = noun?.kind === "thing" ? noun.relatives.at(-1) : undefined;
  if (noun?.kind !== "thing" || !relative || relative.times?.length) return undefined;
  // 302.6: what was taken this turn has not been controlled since the turn began.
  if (relative.verb === IS_STOLEN)
    return { ...noun, relatives: [...noun.relatives, { verb: IS_NEW, object: SUBJECT }] };
  return isState(relative.verb)
    ? undefined
    : { ...noun, relatives: noun.relatives.with(-1, { ...relative, times: [{ kind: "this turn" }] }) };
}

export function withRelativeTimes(sentence: Sentence): Sentence {
  return withClauses(sentence, (said): Clause => {
    const times = said.times?.filter(({ kind }) => kind !== "this turn");
    const object = said.verb.name === "control" && times?.length !== said.times?.length && ofThisTurn(said.object);
    return object ? { ...said, object, times } : said;
  });
}
