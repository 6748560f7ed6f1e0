/** The usual shapes of a verb's words. Write them in their plain form. */
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { type Clause, SUBJECT } from "../meaning.ts";
import type { Verb } from "../verb.ts";
import { active, noun, passive } from "./categories.ts";

type Fixed = Partial<Clause>;

/** "A destroys X", "X is destroyed". */
export function transitive(verb: Verb, words: string, fixed: Fixed = {}): Text {
  return [
    rule(active, t([words, ""], noun), (object) => ({ verb, doer: SUBJECT, object, ...fixed })),
    rule(passive, t([words]), () => ({ verb, object: SUBJECT, ...fixed })),
  ];
}

/** "A attaches X to Y", "X is attached to Y". */
export function withOther(verb: Verb, words: string, preposition: string, fixed: Fixed = {}): Text {
  return [
    rule(active, t([words, preposition, ""], noun, noun), (object, other) => ({
      verb,
      doer: SUBJECT,
      object,
      other,
      ...fixed,
    })),
    rule(passive, t([`${words} ${preposition}`, ""], noun), (other) => ({ verb, object: SUBJECT, other, ...fixed })),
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
