/** The usual shapes of a verb's words. Write them in their plain form. */

import { many, oneOf, phrase, words as table } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { type Category, rule, t } from "../../oracle/rule.ts";
import { type Clause, type Question, SUBJECT } from "../meaning.ts";
import type { Verb } from "../verb.ts";
import { active, adjunct, clause, gapped, noun, passive, question, time } from "./categories.ts";
import { timed } from "./clauses.ts";

const auxiliary = table({ "do|will|would": "whether", "can|could": "can" });

type Fixed = Partial<Clause>;

/** "A destroys X", "X is destroyed". */
export function transitive(verb: Verb, words: string, fixed: Fixed = {}): Text {
  return [
    rule(active, t([words, ""], noun), (object) =>
      (object.kind === "player" || (object.kind === "pronoun" && object.word === "they")) &&
      verb.roles.object?.wants === "spell"
        ? undefined
        : { verb, doer: SUBJECT, object, ...fixed },
    ),
    rule(passive, t([words]), () => ({ verb, object: SUBJECT, ...fixed })),
    rule(gapped, t([words]), () => ({ verb, doer: SUBJECT, object: { kind: "pronoun", word: "that" }, ...fixed })),
  ];
}

/** "X dies": it happens to the subject. */
export function happening(verb: Verb, words: string, fixed: Fixed = {}): Text {
  return [rule(active, t([words]), () => ({ verb, object: SUBJECT, ...fixed }))];
}

/** "A shuffles": the subject does it. */
export function doing(verb: Verb, words: string, fixed: Fixed = {}): Text {
  return [rule(active, t([words]), () => ({ verb, doer: SUBJECT, ...fixed }))];
}

/** "3 damage is dealt to X", "will any counters be placed on it": the amount is the subject. */
export function ofAmount(amount: Category<Clause>, words: string): Text {
  const rest = many(
    oneOf(
      adjunct,
      phrase(t`${time}`, (when) => (said: Clause) => timed(said, [when])),
    ),
  );
  const whole = (said: Clause, additions: readonly ((clause: Clause) => Clause | undefined)[]): Clause | undefined =>
    additions.reduce<Clause | undefined>((sofar, add) => sofar && add(sofar), said);
  const asking = (kind: "whether" | "can", said: Clause | undefined): Question | undefined =>
    said && { kind, clause: said };
  return [
    rule(clause, t(["", `(be|have been|get|end up being) ${words}`, ""], amount, rest), whole),
    rule(question, t(["be", words, ""], amount, rest), (said, more) => asking("whether", whole(said, more))),
    rule(question, t(["", "", `(be|get|end up being) ${words}`, ""], auxiliary, amount, rest), (kind, said, more) =>
      asking(kind, whole(said, more)),
    ),
    rule(
      question,
      t(["", "[that]", `(be|get|end up being) ${words}`, ""], amount, auxiliary, rest),
      (said, kind, more) => (typeof said.amount === "string" ? asking(kind, whole(said, more)) : undefined),
    ),
  ];
}
