/** Other ways to put the questions of `questions.ts` and `possibilities.ts`. */

import { inZone } from "../../oracle/build.ts";
import { list, many, oneOf, opt, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
import type { AskedAgain, Clause, Noun, Question, Time } from "../meaning.ts";
import { SUBJECT } from "../meaning.ts";
import { isPermanentCard } from "../story/discourse.ts";
import { isState } from "../verb.ts";
import { CHARACTERISTICS } from "../verbs/aspects.ts";
import { RESOLVE } from "../verbs/core.ts";
import { CONTROL, IS_IN } from "../verbs/states.ts";
import { TRIGGER } from "../verbs/triggers.ts";
import { ENTER } from "../verbs/zones.ts";
import { aspect, bareNoun, clause, noun, predicate, question, someone, time, whose } from "./categories.ts";
import { gerund } from "./clauses.ts";
import { whether } from "./linking.ts";
import { abilityKind, head, thing } from "./nouns.ts";
import { asking, describing, subjectAspects, withTimes } from "./questions.ts";

const when = many(time);
const happens = (of: Noun | undefined, times: readonly Time[]): Question => ({ kind: "outcome", of, times });

/** That some spell is cast or some ability activated is so of most stories, and is not what "this" is asked to be. */
const counted = (said: Clause): Question | undefined =>
  isState(said.verb) || "stacks" in said.verb || said.times?.length ? undefined : whether(said);

const withoutSubject = (said: Clause): Clause | undefined =>
  said.doer === SUBJECT ? { ...said, doer: undefined } : undefined;

const EVERY_PERMANENT = thing("bare", { qualities: [inZone("battlefield")], number: "many" });

function repeated(asked: Question | AskedAgain): Question | undefined {
  if (!("clause" in asked) || asked.clause.repeats || isState(asked.clause.verb)) return undefined;
  return { ...asked, clause: { ...asked.clause, repeats: asked.kind === "can" ? 2 : "asked" } };
}

export const rephrasings: Text = [
  rule(question, t`how do|will|would ${noun} (enter|enter the battlefield) ${when}`, (of, times) =>
    // "It" is the one that enters, and not the last that was spoken of.
    happens(
      of,
      of.kind === "pronoun" && times.length === 0
        ? [{ kind: "as", clause: { verb: ENTER, subject: of, object: SUBJECT } }]
        : times,
    ),
  ),
  rule(question, t`what do|will|would ${noun} do ${when}`, (of, times) =>
    of.kind === "ability" ||
    (of.kind === "thing" &&
      (of.card ? !isPermanentCard(of.card) : of.qualities.some(({ kind }) => kind === "spell"))) ||
    times.length > 0
      ? happens(
          undefined,
          times.length > 0 ? times : [{ kind: "as", clause: { verb: RESOLVE, subject: of, object: SUBJECT } }],
        )
      : undefined,
  ),
  rule(question, t`(do|will|would) anything [else] happen ${opt(t`to ${noun}`)} ${when}`, (of, times) =>
    happens(of ?? undefined, times),
  ),
  rule(question, t`(do|will|would) ${bareNoun} do anything ${when}`, (of, times) =>
    of.kind === "ability" || (of.kind === "thing" && of.card && !isPermanentCard(of.card))
      ? happens(undefined, times)
      : undefined,
  ),
  rule(
    question,
    t`how (do|will|would) (this|that|this situation|the situation|everything|the stack) (play out|work out|work|resolve|end)`,
    () => happens(undefined, []),
  ),
  rule(
    question,
    t`what do|will|would ${oneOf<Noun | null>(whose, words({ the: null }))} (board|battlefield|board state) look like ${when}`,
    (owner, times) => describing({ ...EVERY_PERMANENT, whose: owner ?? undefined }, [CHARACTERISTICS], times),
  ),
  rule(question, t`what|which (kind|sort|type) of ${head} (be|will be) created ${when}`, (rest, times) =>
    describing(thing("the", { ...rest, number: "many" }), [CHARACTERISTICS], times),
  ),
  // What it is afterwards tells whether it has changed.
  rule(
    question,
    t`[how] do|will|would ${subjectAspects} (change|be changed|be affected|stay the same|remain the same) ${when}`,
    (asked, times) => describing(asked.of, asked.aspects, times),
  ),
  rule(question, t`[how] do|will|would this|that change|affect ${subjectAspects}`, (asked) =>
    describing(asked.of, asked.aspects, []),
  ),
  rule(
    question,
    t`do|will|would ${noun} (keep|retain|lose|have) [all|any|all of|any of] (its|their|all|any) [other|own|original|printed|old|normal] ${list(aspect)} ${when}`,
    (of, asked, times) => (asked.some(({ isOfPlayers }) => isOfPlayers) ? undefined : describing(of, asked, times)),
  ),
  rule(
    question,
    t`${question} (more than once|multiple times|several times|repeatedly|a additional time|a extra time)`,
    repeated,
  ),
  rule(question, t`${question} if able`, (asked) => (asked.kind === "must" ? asked : undefined)),
  rule(question, t`${question} ${time}`, (asked, then) =>
    "clause" in asked && (asked.clause.timing ?? asked.clause.repeats) ? withTimes(asked, [then]) : undefined,
  ),
  rule(question, t`(do|will|would) (this|that|it) count as ${gerund}`, (said) => {
    const anyones = withoutSubject(said);
    return anyones && counted(anyones);
  }),
  rule(question, t`(do|will|would) (this|that|it) count as ${bareNoun} ${gerund}`, (subject, said) =>
    counted({ ...said, subject }),
  ),
  rule(question, t`be ${noun} considered to ${predicate}`, (subject, said) => asking("whether", subject, said)),
  rule(question, t`do|will|would ${noun} count as ${gerund}`, (subject, said) =>
    subject.kind === "pronoun" ? undefined : asking("whether", subject, said),
  ),
  rule(question, t`${question} or (do|will|be) ${someone}`, (asked, other) => {
    const subject = asked.kind === "whether" ? asked.clause.subject : undefined;
    return asked.kind === "whether" && subject?.kind === "player"
      ? whether({ ...asked.clause, subject: { kind: "list", join: "or", of: [subject, other] } })
      : undefined;
  }),
  rule(question, t`${question} or (only one|one|only one of them|one of them|neither)`, (asked) => {
    const subject = asked.kind === "whether" ? asked.clause.subject : undefined;
    const isBoth =
      subject?.kind === "thing" ? subject.count === 2 : subject?.kind === "pronoun" && subject.word === "both";
    return asked.kind === "whether" && subject && isBoth
      ? whether({ ...asked.clause, subject: { kind: "some", count: "which", of: subject } })
      : undefined;
  }),
  rule(
    question,
    t`${words({ "(where|where to|to where)": "where", "(which|which one|which ones)": "which", "(for|by) how much": "how much", "(do they have to|must they|be that mandatory|be this mandatory|be it mandatory)": "must" })}`,
    (of) => ({ kind: "particulars", of }),
  ),
  rule(question, t`(what about|how about) ${many(time, 1)}`, (times) => ({ kind: "what about then", times })),
  // Every answer says why.
  rule(question, t`why ${question}`, (asked) =>
    asked.kind === "whether" && !asked.clause.negated ? asked : undefined,
  ),
  rule(question, t`(who|which player) [will] (get|end up with|keep) ${bareNoun} ${when}`, (object, times) =>
    object.kind === "thing" &&
    (object.card || object.determiner === "the") &&
    !object.qualities.some(({ kind }) => kind === "card" || (kind === "token" && object.count === undefined))
      ? whether({ verb: CONTROL, doer: { kind: "who" }, object, times })
      : undefined,
  ),
  rule(question, t`${question} (and why|and if so why|and if not why|and if not why not)`, (asked) => asked),
  specific(
    rule(question, t`what [permanents] (be|will be|remain) [left] on the battlefield ${when}`, (times) =>
      describing(EVERY_PERMANENT, [CHARACTERISTICS], times),
    ),
  ),
  rule(question, t`how (be|will) ${noun} [be] affected ${when}`, happens),
  rule(question, t`how (be|will) (this|that|this situation|the situation) [be] (resolved|handled)`, () =>
    happens(undefined, []),
  ),
  rule(
    question,
    t`what (be|will be|would be) the [end|final] (result|outcome) of (the game|this|that|combat|the combat|the attack|the fight|the interaction) ${when}`,
    (times) => happens(undefined, times),
  ),
  rule(question, t`what (become|will become) of ${noun} ${when}`, happens),
  rule(question, t`(which|what) ${abilityKind} [will] trigger ${when}`, (which, times) =>
    which.sort === "activated"
      ? undefined
      : whether({ verb: TRIGGER, object: thing("a", { qualities: [], number: "many" }, { wanted: "which" }), times }),
  ),
  rule(question, t`${question} or ${time}`, (asked, _other) =>
    asked.kind === "whether" &&
    asked.clause.times?.length === 1 &&
    asked.clause.verb.name === "make a choice" &&
    !isState(asked.clause.verb) &&
    !asked.clause.timing
      ? whether({ ...asked.clause, times: undefined, timing: "when" })
      : undefined,
  ),
  rule(question, t`(on|in|during) (what|which|whose) turn ${question}`, (asked) =>
    asked.kind === "whether" && !isState(asked.clause.verb) ? whether({ ...asked.clause, timing: "when" }) : undefined,
  ),
  rule(question, t`${question} (permanently|indefinitely|forever|for good)`, (asked) =>
    asked.kind === "whether" &&
    asked.clause.subject &&
    (asked.clause.verb.name === "exile" || asked.clause.word === "exile") &&
    asked.clause.object === SUBJECT
      ? whether({
          verb: IS_IN,
          subject: asked.clause.subject,
          object: SUBJECT,
          word: "exile",
          times: [{ kind: "turn", next: true }],
        })
      : undefined,
  ),
  rule(question, t`be it (true|the case) that ${clause}`, whether),
  rule(question, t`be it possible that ${clause}`, (said) => ({ kind: "can", clause: said })),
];
