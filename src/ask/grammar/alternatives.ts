/** Questions that offer their answers ("tapped or untapped?"), and those about order in time. */

import { ZONES } from "../../ir/terms.ts";
import { many, oneOf, phrase, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
import { number } from "../../oracle/terminals.ts";
import { type AskedAgain, type Clause, type Question, ROLES, SUBJECT } from "../meaning.ts";
import { isState } from "../verb.ts";
import { CHARACTERISTICS } from "../verbs/aspects.ts";
import { RESOLVE } from "../verbs/core.ts";
import {
  active,
  bareNoun,
  clause,
  noun,
  passive,
  qualities,
  question,
  someone,
  time,
  whose,
  zone,
} from "./categories.ts";
import { finite, participle, withSubject } from "./clauses.ts";
import { abilityKind } from "./nouns.ts";
import { describing } from "./questions.ts";
import { asksSomething } from "./wanted.ts";

type Asked = Question | AskedAgain;

function changed(asked: Asked, change: (said: Clause) => Partial<Clause> | false | undefined): Question | undefined {
  const changes = asked.kind === "whether" && change(asked.clause);
  return asked.kind === "whether" && changes ? { ...asked, clause: { ...asked.clause, ...changes } } : undefined;
}

function either(asked: Asked, other: (said: Clause) => Clause | undefined): Question | undefined {
  const second = asked.kind === "whether" ? other(asked.clause) : undefined;
  return asked.kind === "whether" && second ? { kind: "either", clauses: [asked.clause, second] } : undefined;
}

/** "1 damage or two" is answered by how much. */
function counting({ amount, repeats, object }: Clause): Partial<Clause> | false {
  if (typeof repeats === "number") return { repeats: "asked" };
  if (typeof amount === "number") return { amount: "asked" };
  const isCounted = object?.kind === "thing" && object.determiner === "a" && !object.card;
  return isCounted && { object: { ...object, wanted: "how many", count: undefined } };
}

const asksWho = (said: Clause): boolean =>
  [said.subject, ...ROLES.map((role) => said[role])].some((noun) => noun?.kind === "who");
/** Abilities that trigger on one event do so in no order (603.2), though a playing has them one by one. */
const timing =
  (kind: Clause["timing"]) =>
  (asked: Asked): Question | undefined =>
    changed(
      asked,
      (said) =>
        !isState(said.verb) && !said.timing && (kind === "when" || said.verb.name !== "trigger") && { timing: kind },
    );
const end = words<Clause["timing"]>({ first: "first", last: "last" });
const otherCount = oneOf(
  t`[just|only] ${number} [damage|life|card|counter|token|times]`,
  words({ once: 1, twice: 2, none: 0 }),
);
const bothPlayers = phrase(
  t`${someone} or ${someone}`,
  (first, second) => [first, second].every(({ kind }) => kind === "player" || kind === "opponent") || undefined,
);

const happening = oneOf(clause, participle, phrase(t`${bareNoun} ${participle}`, withSubject));

const inOrderWith = (asked: Asked, other: Clause): Question | undefined =>
  changed(
    asked,
    (said) => !isState(said.verb) && !isState(other.verb) && !said.sequels && { timing: "order", sequels: [other] },
  );

export const alternatives: Text = [
  specific(
    rule(question, t`${question} or ${qualities}`, (asked, instead) =>
      either(asked, (said) => said.qualities && { ...said, qualities: instead }),
    ),
  ),
  rule(question, t`${question} or [to|into|in|on] ${zone}`, (asked, _other) =>
    changed(
      asked,
      ({ word }) =>
        ZONES.some((each) => each === word) && {
          word: undefined,
          wordIsAsked: true,
          other: undefined,
          doer: undefined,
        },
    ),
  ),
  rule(question, t`${question} or ${otherCount}`, (asked, _other) => changed(asked, counting)),
  rule(question, t`${question} or ${oneOf(finite, passive)}`, (asked, other) =>
    other.verb.name === "be that time" ? undefined : either(asked, ({ subject }) => subject && { ...other, subject }),
  ),
  rule(question, t`${question} ${bothPlayers}`, (asked, _both) => changed(asked, (said) => asksWho(said) && {})),

  rule(question, t`when ${question}`, timing("when")),
  rule(question, t`(in|during|at) (what|which) (step|phase|point) ${question}`, timing("when")),
  rule(
    question,
    t`${words({ "(when|when does that happen|when does this happen)": "when", "(how many times|how often)": "how often", "how much|many": "how much", "(why|why not|why or why not)": "why" })}`,
    (of) => ({ kind: "particulars", of }),
  ),
  rule(question, t`what|how about ${noun}`, (subject) => ({ kind: "what about", subject })),
  rule(question, t`${question} (before or after|after or before) ${happening}`, inOrderWith),
  // "Does the trigger resolve before or after Shock?"
  rule(question, t`${question} (before or after|after or before) ${bareNoun}`, (asked, subject) =>
    asked.kind === "whether" && asked.clause.object === SUBJECT
      ? inOrderWith(asked, { ...asked.clause, subject })
      : undefined,
  ),
  rule(
    question,
    t`be ${noun} ${qualities} [or] ${qualities} or (both|neither) ${many(time)}`,
    (of, _first, _second, times) => describing(of, [CHARACTERISTICS], times),
  ),
  rule(question, t`${question} or under ${whose} control`, (asked, _other) =>
    changed(asked, ({ other }) => other?.kind === "player" && { other: { kind: "who" } }),
  ),
  rule(question, t`[in] (what|which) order ${question}`, timing("order")),
  rule(question, t`${question} ${end}`, (asked, kind) => timing(kind)(asked)),
  rule(
    question,
    t`which [one|spell] [will] ${active} ${end} ${bareNoun} or ${bareNoun}`,
    (said, kind, first, second) =>
      isState(said.verb)
        ? undefined
        : {
            kind: "whether",
            clause: { ...said, subject: { kind: "list", join: "and", of: [first, second] }, timing: kind },
          },
  ),
  rule(question, t`(which|what|whose) ${abilityKind} [will] resolve ${end}`, (which, kind) => ({
    kind: "whether",
    clause: { verb: RESOLVE, object: { kind: "ability", which }, timing: kind },
  })),
  rule(question, t`(which|what) [one] [will] happen first ${happening} or ${happening}`, (first, second) =>
    isState(first.verb) || isState(second.verb)
      ? undefined
      : { kind: "whether", clause: { ...first, timing: "order", sequels: [second] } },
  ),
  rule(question, t`when ${question}`, (asked) =>
    asked.kind === "must" && !("stacks" in asked.clause.verb) && !asked.clause.verb.answers
      ? timing("when")({ ...asked, kind: "whether" })
      : undefined,
  ),
  rule(question, t`when ${question}`, (asked) =>
    asked.kind === "can" &&
    "stacks" in asked.clause.verb &&
    asked.clause.verb.name !== "trigger" &&
    !asksSomething([asked.clause])
      ? { ...asked, clause: { ...asked.clause, timing: "when" } }
      : undefined,
  ),
];
