/** Words that qualify a clause or a noun in passing: "hoping to", "in addition", "one of which is X". */

import { located, oneOf, opt, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { number } from "../../oracle/terminals.ts";
import { contains } from "../../oracle/tree.ts";
import type { Clause, Noun } from "../meaning.ts";
import { SUBJECT, THAT } from "../meaning.ts";
import { isState } from "../verb.ts";
import { IS } from "../verbs/core.ts";
import { withDetail } from "../verbs/zone-changes.ts";
import { isPresentParticiple } from "../words/inflection.ts";
import {
  active,
  adjunct,
  bareNoun,
  clause,
  comma,
  complement,
  noun,
  passive,
  predicate,
  quantity,
  relative,
  simple,
  someone,
  statements,
  time,
} from "./categories.ts";
import { afterBe, delegated, finite, infinitive, participle, timed, withSubject } from "./clauses.ts";
import { ability, abilityKind, cardName, head, quotation, thing } from "./nouns.ts";

const tried = located(simple, (said, { first }) =>
  isPresentParticiple(first) ? undefined : { ...said, isHoped: true },
);

/** "Four artifacts, one of which is X" are X and three others. In a hand, staging counts X among them. */
function including(told: readonly Clause[], member: Noun): Clause[] | undefined {
  const last = told.at(-1);
  const all = last?.object;
  if (!last || all?.kind !== "thing" || all.card || all.count === undefined) return undefined;
  const members = member.kind === "list" && member.join === "and" ? member.of : [member];
  const sizes = members.map((each) => (each.kind === "thing" ? (each.count ?? Infinity) : Infinity));
  if (last.word === "hand" && isState(last.verb)) return [...told, { ...last, object: member }];
  const count = sizes.reduce((left, size) => left - size, all.count);
  const rest = { ...all, count, determiner: "another" as const };
  return count > 0 && all.relatives.length === 0
    ? told.with(-1, { ...last, object: { kind: "list", join: "and", of: [...members, rest] } })
    : undefined;
}

/** "Two Forests, one of which is tapped" are two things. */
function oneDescribed(all: Noun, said: Clause): Noun | undefined {
  if (all.kind !== "thing" || all.determiner !== "a" || (all.count ?? 0) < 2 || !isState(said.verb)) return undefined;
  const rest: Noun = { ...all, determiner: "another", count: (all.count ?? 0) - 1 };
  return { kind: "list", join: "and", of: [rest, { ...rest, count: 1, relatives: [said] }] };
}

const THEM: Noun = { kind: "pronoun", word: "both" };

export const asides: Text = [
  rule(
    predicate,
    t`${predicate} (hoping|intending|trying|attempting|planning|aiming|wanting|in a attempt|in a effort|with the intent|with the intention|to try|to attempt|in order to try) (to|and) ${tried}`,
    (said, purpose) => (isState(said.verb) ? undefined : { ...said, purposes: [...(said.purposes ?? []), purpose] }),
  ),
  rule(
    predicate,
    t`${predicate} (so that|in order to have|in order for) ${noun} [to] ${simple}`,
    (said, subject, purpose) =>
      isState(said.verb) || isState(purpose.verb) || said.purposes
        ? undefined
        : { ...said, purposes: [delegated(subject, purpose)] },
  ),
  rule(predicate, t`${predicate} with the (intent|intention|goal|aim|hope) of ${participle}`, (said, purpose) =>
    isState(said.verb) ? undefined : { ...said, purposes: [...(said.purposes ?? []), { ...purpose, isHoped: true }] },
  ),
  rule(predicate, t`(intend|wish|hope) to ${infinitive}`, (said) => ({ ...said, intended: true })),
  rule(predicate, t`(want|would like) ${bareNoun} to ${infinitive}`, (subject, said) => ({
    ...delegated(subject, said),
    intended: true,
  })),
  rule(predicate, t`(again|once again) ${predicate}`, (said) =>
    isState(said.verb) ? undefined : { ...said, isAgain: true },
  ),
  rule(
    predicate,
    t`(promptly|quickly|correctly|accidentally|additionally|ultimately|afterwards|afterward|next) ${predicate}`,
    (said) => said,
  ),
  rule(simple, t`(end up|wind up) (being|getting) ${afterBe}`, (said) => said),
  rule(simple, t`(continue to|be forced to|be made to) ${simple}`, (said) => said),
  rule(simple, t`be (subsequently|later|eventually|instead|ever) ${afterBe}`, (said) => said),
  rule(
    statements,
    t`(instead|in addition|additionally|unfortunately|fortunately|luckily|as a result|as such|therefore|consequently|naturally|of course|in turn|lastly|to begin with) ${statements}`,
    (told) => told,
  ),
  rule(statements, t`doing so|this|that ${finite}`, (said) => [{ ...said, subject: THAT }]),
  rule(statements, t`${statements} without ${participle}`, (told, undone) => {
    const last = told.at(-1);
    const isPlain = last && !last.intended && !isState(last.verb) && !isState(undone.verb);
    return isPlain
      ? told.with(-1, { ...last, details: [...(last.details ?? []), { ...undone, negated: true }] })
      : undefined;
  }),
  rule(
    statements,
    t`${statements} (one of which be|including|among them|among which be|one of them being) ${noun}`,
    including,
  ),
  rule(noun, t`${bareNoun} one of which|them ${finite}`, oneDescribed),

  rule(
    adjunct,
    t`(normally|successfully|after all|regardless|nonetheless|in the process|this way|this time)`,
    () => (said) => ("stacks" in said.verb ? undefined : said),
  ),
  rule(bareNoun, t`all ${number} [of them]`, (_count) => THEM),

  rule(ability, t`${quotation} ${abilityKind}`, (text, which) => ({
    ...which,
    word: text.toLowerCase().replace(/[.,]+$/, ""),
  })),
  rule(simple, t`(begin|start|go|be about) to ${simple}`, (said) =>
    isState(said.verb) || "stacks" in said.verb || said.verb.name === "resolve" ? undefined : said,
  ),

  rule(
    adjunct,
    t`as (the|its|their) [chosen] (source|opponent|player|creature|permanent|card|color|type|creature type|name)`,
    () => (said) => (said.verb.name === "choose" ? said : undefined),
  ),
  rule(predicate, t`${predicate} [in order] (to not|not to|so as not to) ${infinitive}`, (said, purpose) =>
    isState(said.verb) || isState(purpose.verb) || said.purposes
      ? undefined
      : { ...said, purposes: [{ ...purpose, negated: true }] },
  ),
  rule(relative, t`${comma} a ${head}`, (_comma, rest) =>
    rest.card || rest.qualities.length < 2 ? undefined : { verb: IS, object: SUBJECT, qualities: rest.qualities },
  ),
  // "A face-down creature, which is Willbender".
  rule(
    bareNoun,
    t`${bareNoun} ${oneOf(comma, words({ "(which be|that be)": true }))} [a] ${cardName}`,
    (hidden, _link, card) =>
      hidden.kind === "thing" &&
      !hidden.card &&
      hidden.count === 1 &&
      hidden.qualities.some(({ kind }) => kind === "faceDown")
        ? { ...hidden, card, qualities: [{ kind: "faceDown" }] }
        : undefined,
  ),
  rule(bareNoun, t`${bareNoun} (as|which be|who be) (their|my) commander`, (card) =>
    card.kind === "thing" && card.card ? { ...card, qualities: [...card.qualities, { kind: "commander" }] } : undefined,
  ),
  rule(relative, t`and ${afterBe}`, (said) => (said.verb.name === "be attached" ? said : undefined)),
  rule(
    relative,
    t`that|which (have|had) ${located(simple, (said, { first }) => (first === "been" ? said : undefined))} ${time}`,
    (said, when) => timed(said, [when]),
  ),

  rule(statements, t`${statements} (and|then|and then) ${adjunct} ${finite}`, (told, add, said) => {
    const whole = said.subject ? undefined : add(said);
    return whole?.means ? [...told, whole] : undefined;
  }),
  rule(statements, t`${statements} as do ${someone}`, (told, subject) => {
    const last = told.at(-1);
    return last?.subject?.kind === "player" ? [...told, { ...last, subject }] : undefined;
  }),
  rule(predicate, t`${predicate} (this time|thereby|thus) ${participle}`, (said, detail) =>
    isState(said.verb) ? undefined : withDetail(said, detail),
  ),
  rule(predicate, t`${predicate} without ${participle} ${comma} ${participle}`, (said, undone, _comma, detail) =>
    isState(said.verb) || isState(undone.verb)
      ? undefined
      : withDetail(withDetail(said, detail), { ...undone, negated: true }),
  ),
  rule(predicate, t`${predicate} (rather than|instead of|and not|but not) ${bareNoun}`, (said, object) =>
    isState(said.verb) ||
    "stacks" in said.verb ||
    said.object === SUBJECT ||
    said.object?.kind !== "thing" ||
    object.kind !== "thing"
      ? undefined
      : withDetail(said, { ...said, details: undefined, times: undefined, object, negated: true }),
  ),
  rule(predicate, t`have (not yet|yet to) ${simple}`, (said) => ({ ...said, negated: true })),
  rule(
    adjunct,
    t`(in that order|in this order|respectively)`,
    () => (said) => (/^(target|be on top|cast|activate)$/.test(said.verb.name) ? said : undefined),
  ),
  rule(
    adjunct,
    t`at the same time as ${noun}`,
    (other) => (said) =>
      isState(said.verb) || said.object !== SUBJECT || "stacks" in said.verb
        ? undefined
        : { ...said, isSimultaneous: true, object: { kind: "list", join: "and", of: [SUBJECT, other] } },
  ),
  rule(active, t`(let|allow) ${someone} [to] ${infinitive}`, (subject, said) =>
    isState(said.verb) ? undefined : delegated(subject, said),
  ),
  rule(active, t`declare that ${clause}`, (said) =>
    said.subject && /^(attack|block)$/.test(said.verb.name)
      ? { ...delegated(said.subject, said), subject: undefined }
      : undefined,
  ),
  rule(noun, t`${noun} (along with|together with|alongside|in addition to) ${noun}`, (first, second) => ({
    kind: "list",
    join: "and",
    of: [first, second],
  })),
  rule(adjunct, t`from there`, () => (said) => (said.verb.name === "cast" && !said.from ? said : undefined)),
  rule(
    adjunct,
    t`(in a row|one after the other|one after another|one at a time|in succession|separately)`,
    () => (said) => (isState(said.verb) || said.isSimultaneous ? undefined : said),
  ),
  rule(clause, t`${someone} [then] ${time} [then] ${finite}`, (subject, when, said) =>
    "clause" in when && !when.clause.subject && isState(when.clause.verb)
      ? undefined
      : withSubject(subject, timed(said, [when])),
  ),
  rule(
    statements,
    t`${someone} ${comma} ${oneOf(participle, complement)} ${comma} ${finite}`,
    (subject, _opens, aside, _closes, said) =>
      isState(aside.verb) && !said.subject
        ? [
            { ...aside, subject },
            { ...said, subject },
          ]
        : undefined,
  ),
  // "The returned Hill Giant" is the one that was spoken of.
  rule(bareNoun, t`the|that ${opt(words({ "newly|just": true }))} ${passive} ${cardName}`, (isNew, said, card) =>
    isState(said.verb) || said.details || said.verb.name === "copy" || (isNew && said.verb.name === "cast")
      ? undefined
      : thing(
          "the",
          { card, qualities: [], number: "one" },
          { wayCast: said.manner || said.verb.name === "pay an optional cost" ? said : undefined },
        ),
  ),
  rule(
    bareNoun,
    t`${bareNoun} that|which ${located(active, (said, { first }) => (/[^s]s$/.test(first) ? said : undefined))}`,
    (of, { verb, object, other }) => {
      const word =
        /^(gain|lose|put|tap|add|deal|draw|destroy|exile|create|untap|sacrifice|return|copy|counter|discard|mill|scry)/.exec(
          verb.name,
        )?.[0];
      return of.kind === "ability" &&
        !of.which.word &&
        word &&
        !contains([object, other], ({ card }) => card !== undefined)
        ? { ...of, which: { ...of.which, word } }
        : undefined;
    },
  ),
  // "Does it deal extra damage?" is answered by how much it deals.
  rule(quantity, t`[any|a] (extra|additional)`, () => "asked"),
];
