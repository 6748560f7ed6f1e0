/** The words for "can" and "must", and the questions that are made with them. */

import { oneOf, opt, phrase, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import type { AskedAgain, Clause, Mood, Noun, Question } from "../meaning.ts";
import { bareNoun, noun, predicate, question } from "./categories.ts";
import { gerund } from "./clauses.ts";
import { WHETHER_IT_WORKS } from "./possibilities.ts";
import { asking } from "./questions.ts";
import { isAskedFor } from "./wanted.ts";

const CHANCE = "(chance|opportunity|option|choice|ability|window|time|way)";

/** After "be". */
const standing = words<Mood>({
  "(able|allowed|permitted|free|entitled|going to be able) to": "can",
  [`(given|offered) (the|a) ${CHANCE} to`]: "can",
  "(required|forced|obligated|obliged|compelled) to": "must",
});
const plainModal = oneOf<Mood>(
  t`be ${standing}`,
  words({
    [`(have|get) (a|the|any|another) ${CHANCE} to`]: "can",
    "(have|get) (time|enough time|enough mana|the mana) to": "can",
    "(get|receive|have) priority to": "can",
    "(have to|need to|end up having to|wind up having to)": "must",
  }),
);
/** Before a verb, and after its subject. */
const modal = oneOf<Mood>(plainModal, words({ "get to": "can" }));
/** The same for "can" alone: "before Noor can activate it". */
export const isAble = phrase(
  t`${oneOf<Mood>(modal, words({ "can|could|may": "can" }))}`,
  (mood) => mood === "can" || undefined,
);
const mood = oneOf<Mood>(t`[will|would] ${plainModal}`, words({ "can|could|may": "can", must: "must" }));

/** What is said of a deed, with "it" for the subject. */
export const verdictWord = words<Mood>({
  "(legal|allowed|permitted|permissible|possible|valid|within the rules|a option|a legal play|a valid play)": "can",
  "(mandatory|required|necessary|compulsory|obligatory)": "must",
});

const THEY: Noun = { kind: "pronoun", word: "they" };
const CAN_THAT: AskedAgain = { kind: "can that" };
const THAT_DEED = "[do this|do that|do so|do both|do it]";
const WINDOW =
  "(be there|will there be|be there ever) [a|any] [legal] (window|point|time|moment|opportunity|chance|way)";
const can = (subject: Noun, said: Clause): Question | undefined => asking("can", subject, said);
const withMood = (subject: Noun, kind: Mood, said: Clause): Question | undefined => asking(kind, subject, said);

export const modals: Text = [
  rule(question, t`do|will|would ${noun} ${modal} ${predicate}`, withMood),
  rule(question, t`be ${noun} ${standing} ${predicate}`, withMood),
  rule(question, t`${bareNoun} ${mood} ${predicate}`, (subject, kind, said) =>
    isAskedFor(subject) ? asking(kind, subject, said) : undefined,
  ),
  rule(question, t`[that] ${noun} ${mood} ${predicate}`, (subject, kind, said) =>
    said.amount === "most" || said.amount === "least"
      ? asking(kind === "must" && said.verb.name === "assign" ? "can" : kind, subject, said)
      : undefined,
  ),
  rule(question, t(["(do|will|would)", `(have|get) (a|the) ${CHANCE} of`, ""], noun, gerund), can),
  rule(question, t`be ${noun} capable of ${gerund}`, can),
  rule(question, t`be ${noun} (limited|restricted) to [only] ${gerund}`, (subject, said) =>
    asking("must", subject, said),
  ),
  rule(
    question,
    t`(be|would|will) it [be] ${verdictWord} ${opt(t`for ${noun}`)} to ${predicate}`,
    (kind, subject, said) => asking(kind, subject ?? THEY, said),
  ),
  rule(question, t([WINDOW, "to", ""], opt(t`for ${noun}`), predicate), (subject, said) => can(subject ?? THEY, said)),
  rule(
    question,
    t([`${WINDOW} (when|where|that|at which|in which|during which)`, "(can|could)", ""], noun, predicate),
    can,
  ),

  // In "can Soul Warden trigger?" the last word is the verb.
  rule(question, t(["can|could|may", THAT_DEED], bareNoun), (who) => (who.kind === "ability" ? undefined : CAN_THAT)),
  rule(question, t(["(be|will|would)", "[be]", THAT_DEED], bareNoun, standing), (_who, kind) =>
    kind === "can" ? CAN_THAT : undefined,
  ),
  rule(question, t`(be|would) (this|that) [be] ${verdictWord} [to do]`, (kind) =>
    kind === "can" ? CAN_THAT : undefined,
  ),
  rule(
    question,
    t`be (this|that|the) (play|action|activation|casting|block|attack|choice|sequence) (legal|allowed|possible|valid)`,
    () => CAN_THAT,
  ),
  rule(question, t`be (this|that|it) a legal (play|action|move|sequence|block|attack|choice|target)`, () => CAN_THAT),
  rule(question, t`(can this be done|can that be done|could this be done|could that be done)`, () => CAN_THAT),
  rule(question, t`(do|will|would) (this|that) (work|succeed)`, () => WHETHER_IT_WORKS),
];
