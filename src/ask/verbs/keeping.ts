/** "Do they keep it?" asks about the turns to come as well as about now. */

import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { conclude } from "../answer/conclude.ts";
import { bareNoun, question, someone } from "../grammar/categories.ts";
import { type Noun, type Question, SUBJECT } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { isTrue, stateMatches } from "../play/match.ts";
import { isPermanentCard } from "../story/discourse.ts";
import { ME } from "../story/players.ts";
import type { StateVerb } from "../verb.ts";
import { CONTROL } from "./states.ts";

const KEEP: StateVerb = {
  ...CONTROL,
  roles: { ...CONTROL.roles, object: { wants: "permanent" } },
  answers(stage, draft, asked) {
    const clause = { ...asked, verb: CONTROL };
    const conclusion = conclude(stage, draft, { kind: "whether", clause });
    const { verdict, trace } = conclusion.finding;
    const later = stage.trace(trace.draft, "far");
    if (!later || isTrue(stateMatches(later, clause, later.final), clause) !== verdict)
      throw new NotUnderstood("Who has it changes later on, and it is not clear which time “keep” is about.");
    return conclusion;
  },
};

const keeping = (subject: Noun, object: Noun): Question => ({
  kind: "whether",
  clause: { verb: KEEP, subject, doer: SUBJECT, object },
});

export const keepingVerbs: Text = [
  rule(question, t`do|will|would ${someone} [get to] (keep|retain) control of ${bareNoun}`, keeping),
  rule(question, t`do|will|would ${someone} [get to] keep ${bareNoun}`, (subject, object) =>
    (object.kind === "thing" && object.card && isPermanentCard(object.card)) ||
    (object.kind === "pronoun" && object.word === "it" && subject.kind === "player" && subject.name !== ME)
      ? keeping(subject, object)
      : undefined,
  ),
];
