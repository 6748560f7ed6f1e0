/** Questions whose subject is a deed: "will casting it make them draw?", "is attacking with it allowed?". */

import { opt } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { event } from "../chat/questions.ts";
import { type Clause, type Noun, type Question, SUBJECT } from "../meaning.ts";
import { isState } from "../verb.ts";
import { ATTACK, BLOCK } from "../verbs/combat.ts";
import { DAMAGE } from "../verbs/life.ts";
import { CREATE } from "../verbs/tokens.ts";
import { TRIGGER } from "../verbs/triggers.ts";
import { active, bareNoun, noun, predicate, question, someone } from "./categories.ts";
import { gerund, timed } from "./clauses.ts";
import { verdictWord } from "./modals.ts";
import { asking } from "./questions.ts";

const THEY: Noun = { kind: "pronoun", word: "they" };

/** Whether that follows from the deed. */
const upon = (deed: Clause, result: Clause): Question => ({
  kind: "whether",
  clause: timed(result, [{ kind: "as", clause: deed }]),
});

export const gerundSubjects: Text = [
  rule(
    question,
    t`do|will|would ${event} (make|cause|let|allow) ${bareNoun} [to] ${predicate}`,
    (deed, subject, said) =>
      isState(said.verb) ||
      ("stacks" in said.verb && said.verb !== TRIGGER) ||
      said.verb === ATTACK ||
      said.verb === BLOCK
        ? undefined
        : upon(deed, { ...said, subject }),
  ),
  rule(question, t`do|will|would ${event} ${active}`, (deed, said) =>
    said.doer === SUBJECT &&
    said.object?.kind !== "ability" &&
    /^(create|destroy|kill|exile|counter|draw)/.test(said.verb.name)
      ? upon(deed, { ...said, doer: undefined })
      : undefined,
  ),
  rule(question, t`do|will|would ${event} (give|get|make) ${someone} ${bareNoun}`, (deed, subject, object) =>
    object.kind === "thing" && object.qualities.some(({ kind }) => kind === "token")
      ? upon(deed, { verb: CREATE, subject, doer: SUBJECT, object })
      : undefined,
  ),
  rule(question, t`how much damage do|will|would ${event} (deal|do|cause) ${opt(t`to ${noun}`)}`, (deed, other) =>
    upon(deed, { verb: DAMAGE, amount: "asked", other: other ?? undefined }),
  ),
  rule(question, t`be ${gerund} ${verdictWord}`, (said, kind) =>
    said.doer === SUBJECT || said.verb === ATTACK ? asking(kind, THEY, said) : undefined,
  ),
];
