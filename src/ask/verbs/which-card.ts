/** Which card an effect turns up: "the card they draw is Shock", "the revealed card is a land". */

import { oneOf, phrase } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { clause, gapped, noun, passive, simple, someone, statements } from "../grammar/categories.ts";
import { reduced } from "../grammar/clauses.ts";
import { type Clause, type Noun, SUBJECT } from "../meaning.ts";

const deed = oneOf<Clause>(
  phrase(t`[first|only] [nonland] card [that|which] ${someone} ${gapped}`, (subject, said) => ({ ...said, subject })),
  t`[first|only] [nonland] card [that be|which be|to be] ${reduced}`,
  t`${passive} card`,
);

function turningUp(said: Clause, object: Noun): Clause | undefined {
  const isHidden = said.verb.roles.object?.zones?.some((zone) => zone === "library" || zone === "hand");
  const isOfCard = said.subject !== undefined || said.object === SUBJECT;
  return isHidden && isOfCard && !("stacks" in said.verb) && object.kind !== "pronoun"
    ? { ...said, object }
    : undefined;
}

export const whichCard: Text = [
  rule(clause, t`the ${deed} (be|turn out to be|happen to be) ${noun}`, turningUp),
  rule(clause, t`${noun} be the ${deed}`, (object, said) => turningUp(said, object)),
  rule(statements, t`${someone} ${simple} (which|and it) (be|turn out to be) ${noun}`, (subject, said, object) => {
    const isTop = said.object?.kind === "thing" && said.object.relatives.some(({ verb }) => verb.name === "be on top");
    const whole = isTop && said.doer === SUBJECT ? turningUp({ ...said, subject }, object) : undefined;
    return whole && [whole];
  }),
];
