/** Any question may go on with what it supposes. That is tried only where the sentence can't be read as one clause. */

import { many, opt, token } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { noun, question, sentence, statements, time } from "../grammar/categories.ts";
import { cardName } from "../grammar/nouns.ts";
import { withTimes } from "../grammar/questions.ts";
import type { Clause, NamedCard, Noun, Sentence } from "../meaning.ts";
import { SUBJECT } from "../meaning.ts";
import { abilitiesIn, aimsOf, hasKind, isAttachment, isHarmful } from "../pairs/traits.ts";
import { CONTROL } from "../verbs/states.ts";
import { isUsedAsVerb } from "../words/names/endings.ts";
import {
  cardIn,
  deed,
  definite,
  everyNounIn,
  I,
  nounsIn,
  otherSide,
  sideOf,
  withEveryNoun,
} from "./retell/nouns-in.ts";
import { castingAt, castingOf } from "./spell-verbs.ts";

/** Stands where a question ends, and what it supposes begins. */
export const APART = "§apart";
const apart = token("end of the question", ({ word }) => word === APART || undefined);

/** "What is my Serra Angel after Turn to Frog?" */
function afterCard(asked: Sentence["question"], card: NamedCard): Sentence | undefined {
  const [target, second] = everyNounIn({ statements: [], question: asked }).filter((noun) => noun.kind === "thing");
  if (!target || second || !isUsedAsVerb(card) || aimsOf(card).length === 0) return undefined;
  const holder = sideOf(target.whose) ?? I;
  const caster = isHarmful(abilitiesIn(card)) ? otherSide(holder) : holder;
  const cast: Clause = isAttachment(card)
    ? { ...castingOf(card, definite(target)), subject: caster, doer: SUBJECT }
    : castingAt(caster, card, definite(target), holder);
  const one: Noun = { ...target, determiner: "a" };
  return withEveryNoun({ statements: [], question: asked }, (noun) => definite(noun), [
    deed(CONTROL, holder, one),
    cast,
  ]);
}

export const setApart: Text = [
  // "How many cards does it draw with three tokens?"
  rule(sentence, t`${question} ${apart} with ${noun}`, (asked, _apart, all) => {
    const isCounted = nounsIn([{ verb: CONTROL, object: all }]).every(
      (each) =>
        each.kind === "thing" &&
        !each.card &&
        !each.whose &&
        each.count !== undefined &&
        each.determiner !== "the" &&
        !hasKind(each.qualities, "card"),
    );
    const isOfCard =
      asked.kind === "aspects"
        ? cardIn(asked.of)
        : asked.kind === "whether" && cardIn(asked.clause.subject) && !/^(attack|block)$/.test(asked.clause.verb.name);
    return isCounted && isOfCard ? { statements: [deed(CONTROL, I, all)], question: asked } : undefined;
  }),
  rule(sentence, t`${opt(statements)} ${question} ${apart} ${many(time, 1)}`, (told, asked, _apart, times) => {
    const whole = withTimes(asked, times);
    return whole && { statements: told ?? [], question: whole };
  }),
  rule(sentence, t`${question} ${apart} (if|when|even if) ${statements}`, (asked, _apart, told) =>
    told.length > 1 ? { statements: told, question: asked, isToldAfter: true } : undefined,
  ),
  rule(sentence, t`${question} ${apart} after [a] ${cardName}`, (asked, _apart, card) => afterCard(asked, card)),
];
