/** The categories that verbs use and add rules to. */
import type { Filter } from "../../ir/filter.ts";
import type { Zone } from "../../ir/terms.ts";
import { type Category, category } from "../../oracle/rule.ts";
import type { AskedAgain, AskedNumber, Clause, Noun, Question, Sentence, Time } from "../meaning.ts";
import type { Aspect } from "../verb.ts";
import { isPastParticiple } from "../words/inflection.ts";
import { asksSomething } from "./wanted.ts";

/** Any noun phrase: players, things, abilities, and lists of them. */
export const noun = category<Noun>("noun");
/** A noun phrase that is no list and has no relative clause. */
export const bareNoun = category<Noun>("bare noun");
/** A noun phrase that is one player or more. */
export const someone = category<Noun>("someone");
/** "Their", "Nico's", "its". */
export const whose = category<Noun>("whose");
/** After a noun, of which it says something: "enchanted with Pacifism", "with two +1/+1 counters on it". */
export const relative = category<Clause>("relative");
/** Adjectives and types, as in "is it …": "tapped", "a legendary creature". */
export const qualities = category<readonly Filter[]>("qualities");
/** Before a noun that is counted and not named: "a", "3", "no", "how much". */
export const quantity = category<number | AskedNumber>("quantity");
/** "Their graveyard", "exile", "the battlefield". */
export const zone = category<{ readonly zone: Zone; readonly whose?: Noun }>("zone");

/** A verb in any form with the words that it needs: "destroys it". Its subject is `SUBJECT`. */
export const active = category<Clause>("active");
/** The same after "is" or "gets", or after a noun: "destroyed", "put into exile". */
export const passive = category<Clause>("passive", (clause, { first }) =>
  isPastParticiple(first) ? clause : undefined,
);
/** A verb whose object came before it: "which Nico counters". */
export const gapped = category<Clause>("verb without its object");
/** Anything else after "is": "at 7 life", "a copy of Clone". */
export const complement = category<Clause>("complement");
/** Words that may follow a verb's own, and add to it: "with Stifle", "from their graveyard", "twice". */
export const adjunct = category<(clause: Clause) => Clause | undefined>("adjunct");
/** A verb with its adjuncts. */
export const simple = category<Clause>("simple predicate");
/** The same, with any details, purposes and times. */
export const predicate = category<Clause>("predicate");
/** A subject and its predicate. */
export const clause = category<Clause>("clause");
/** Clauses that are told one after another. */
export const statements = category<readonly Clause[]>("statements");
/** "During their upkeep", "after it resolves", "in response". */
export const time = category<Time>("time", (when) =>
  "clause" in when && asksSomething([when.clause]) ? undefined : when,
);
/** "Power and toughness", "creature types". */
export const aspect = category<Aspect>("aspect");
export const question = category<Question | AskedAgain>("question", (asked) =>
  // What could come of an event is not the same as what does.
  "clause" in asked && asked.clause.cause && asked.kind !== "whether" ? undefined : asked,
);
export const sentence = category<Sentence>("sentence");

/** Takes no token, and is there only after a comma. */
export const comma: Category<true> = {
  name: "comma",
  scan: (tokens, index) => (tokens[index]?.followsComma ? [[true, 0]] : []),
};
