/** Clauses that borrow their subject or their verb from a neighbour: "casts Shock and then Opt", "Nico, who has …". */

import { many, oneOf, opt, phrase } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
import { type Clause, type Noun, SUBJECT } from "../meaning.ts";
import { ME } from "../story/players.ts";
import { isState } from "../verb.ts";
import { CAST, targeting, USE } from "../verbs/casting.ts";
import { BLOCK } from "../verbs/combat.ts";
import { isAction } from "../verbs/manner.ts";
import { adjunct, bareNoun, clause, comma, gapped, noun, someone, statements, time } from "./categories.ts";
import { finite, gerund, infinitive, participle, timed, withSubject } from "./clauses.ts";

/** What a player wants not to happen is part of what they want. */
function avoiding(told: readonly Clause[], said: Clause): Clause[] | undefined {
  return told.at(-1)?.intended ? [...told, { ...said, negated: !said.negated }] : undefined;
}

/** What a player is told to have to do, they do. */
const obliged = phrase(t`(have to|must|need to|be asked to|be told to|be required to) ${infinitive}`, (said) =>
  isState(said.verb) || "stacks" in said.verb || said.verb.answers ? undefined : said,
);
const isNamed = (who: Noun | undefined): boolean => who?.kind === "player" && who.name !== ME;

export const sharedWords: Text = [
  rule(
    statements,
    t`${statements} (and then|then|followed by|and finally) ${bareNoun} ${opt(t`targeting|on ${noun}`)}`,
    (told, object, target) => {
      const last = told.at(-1);
      const isCard = object.kind === "thing" && object.card !== undefined;
      if (!last || !isAction(last) || last.doer !== SUBJECT || last.negated || last.manner || last.from)
        return undefined;
      const { verb, intended } = last;
      return isCard || (verb !== CAST && object.kind === "ability")
        ? [...told, { verb, doer: SUBJECT, object, intended, details: target ? [targeting(target)] : undefined }]
        : undefined;
    },
  ),
  rule(
    statements,
    t`[then] ${many(time)} ${someone} who ${finite} ${comma} ${finite}`,
    (times, subject, aside, _comma, said) =>
      aside.subject || said.subject || (times.length > 0 && !isState(aside.verb))
        ? undefined
        : [{ ...aside, subject }, timed({ ...said, subject }, times)],
  ),
  rule(statements, t`${statements} without ${gerund}`, avoiding),
  rule(statements, t`${statements} (but|and) not ${infinitive}`, avoiding),
  rule(gapped, t`block with ${noun}`, (object) => ({
    verb: BLOCK,
    doer: SUBJECT,
    object,
    other: { kind: "pronoun", word: "that" },
  })),
  rule(adjunct, t`as a result`, () => (said) => (isState(said.verb) ? undefined : said)),
  rule(
    adjunct,
    t`as a result of ${bareNoun}`,
    (means) => (said) =>
      said.means || isState(said.verb) || isAction(said) || (means.kind !== "thing" && means.kind !== "ability")
        ? undefined
        : { ...said, means },
  ),
  rule(statements, t`${statements} and (each|both|they each|they both) ${finite}`, (told, said) => {
    const subject = told.findLast((each) => each.subject)?.subject;
    return subject?.kind === "list" && !said.subject ? [...told, { ...said, subject }] : undefined;
  }),
  rule(clause, t`${someone} ${obliged}`, (subject, said) =>
    isNamed(subject) ? withSubject(subject, said) : undefined,
  ),
  rule(statements, t`${statements} (and|and then|so) ${obliged}`, (told, said) =>
    isNamed(told.findLast(({ subject }) => subject)?.subject) ? [...told, said] : undefined,
  ),
  specific(
    rule(
      gapped,
      t`respond to ${oneOf<Clause>(
        phrase(t`with ${bareNoun}`, (object) => ({ verb: USE, doer: SUBJECT, object })),
        t`by ${participle}`,
      )}`,
      (said) => timed(said, [{ kind: "response" }]),
    ),
  ),
];
