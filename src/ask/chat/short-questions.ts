/** A question may be a word or two after its story: "Treasures?", "size?", "is that 6 counters?", "mine now?". */

import { many, oneOf, opt, phrase, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { number } from "../../oracle/terminals.ts";
import { aspect, question, sentence, time } from "../grammar/categories.ts";
import { timed } from "../grammar/clauses.ts";
import { whether } from "../grammar/linking.ts";
import { head, thing } from "../grammar/nouns.ts";
import { WHETHER_IT_WORKS } from "../grammar/possibilities.ts";
import { describing } from "../grammar/questions.ts";
import type { Clause, Question, Sentence } from "../meaning.ts";
import { CHARACTERISTICS } from "../verbs/aspects.ts";
import { DAMAGE, PUT_COUNTERS } from "../verbs/life.ts";
import { ADD_MANA } from "../verbs/mana.ts";
import { CONTROL } from "../verbs/states.ts";
import { CREATE } from "../verbs/tokens.ts";
import { TRIGGER } from "../verbs/triggers.ts";
import { YIELD } from "./counting-up.ts";
import { start } from "./fragments.ts";
import { mark } from "./questions.ts";
import { I, IT } from "./retell/nouns-in.ts";

const creating = (kind: Parameters<typeof thing>[1]): Clause | undefined =>
  !kind.card && kind.qualities.every((each) => each.kind === "subtype" || each.kind === "token")
    ? { verb: CREATE, object: thing("a", kind, { wanted: "how many", count: undefined }) }
    : undefined;

/** What there may be an amount of. */
const counted = oneOf<Clause>(
  words<Clause>({
    "[total] damage": { verb: DAMAGE, amount: "asked" },
    counters: { verb: PUT_COUNTERS, amount: "asked" },
    triggers: { verb: TRIGGER, repeats: "asked" },
    mana: { verb: ADD_MANA, doer: I, amount: "asked" },
    cards: { verb: YIELD, word: "draw mill" },
    life: { verb: YIELD, word: "gainLife loseLife" },
  }),
  phrase(t`${head}`, (kind) => (kind.number === "one" ? undefined : creating(kind))),
);
const alone = (asked: Sentence["question"]): Sentence => ({ statements: [], question: asked });
const WHAT_HAPPENS: Question = { kind: "outcome", times: [] };

export const shortQuestions: Text = [
  rule(sentence, t`${start} (do|get me|give me|make) what`, (_start) => alone(WHAT_HAPPENS)),
  rule(question, t`what be ${aspect}`, (asked) =>
    asked.isOfPlayers ? describing({ kind: "everyone" }, [asked], []) : undefined,
  ),
  rule(
    sentence,
    t`${start} [so] [that|it] (be|make|do|deal|get me|give me) how much|many ${opt(mark)}`,
    (_start, _mark) => alone({ kind: "particulars", of: "how much" }),
  ),
  rule(
    sentence,
    t`${start} [so] ${opt(number)} ${counted} ${many(time)} ${mark}`,
    (_start, _amount, said, times, _mark) => alone(whether(timed(said, times))),
  ),
  rule(
    sentence,
    t`${start} [so] [how much|how many] ${counted} and [how much|how many] ${counted} ${opt(mark)}`,
    (_start, _first, _second, _mark) => alone(WHAT_HAPPENS),
  ),
  // The amount that the asker suggests is answered with the amount that it is.
  rule(question, t`be that|it|this ${number} ${counted}`, (_amount, said) => whether(said)),
  rule(sentence, t`${start} [so] [what] (size|power|power and toughness) ${mark}`, (_start, _mark) =>
    alone(describing(IT, [CHARACTERISTICS], [])),
  ),
  rule(sentence, t`${start} [so] mine ${mark}`, (_start, _mark) =>
    alone(whether({ verb: CONTROL, doer: I, object: IT })),
  ),
  rule(sentence, t`${start} [so] [that be] (legal|allowed) ${mark}`, (_start, _mark) => alone({ kind: "can that" })),
  rule(sentence, t`${start} [so] [that|it] work ${mark}`, (_start, _mark) => alone(WHETHER_IT_WORKS)),
  rule(
    question,
    t`(what do i do|what do i have to do|what do i get instead|how do it go|how do that go)`,
    () => WHAT_HAPPENS,
  ),
];
