/** Words that qualify a clause or a noun in passing: "hoping to", "in addition", "one of which is X". */

import { located } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { number } from "../../oracle/terminals.ts";
import type { Clause, Noun } from "../meaning.ts";
import { THAT } from "../meaning.ts";
import { isState } from "../verb.ts";
import { isPresentParticiple } from "../words/inflection.ts";
import { adjunct, bareNoun, comma, noun, predicate, relative, simple, statements } from "./categories.ts";
import { afterBe, delegated, finite, infinitive, participle } from "./clauses.ts";
import { ability, abilityKind, quotation } from "./nouns.ts";

const tried = located(simple, (said, { first }) =>
  isPresentParticiple(first) ? undefined : { ...said, isHoped: true },
);

/** "Four artifacts, one of which is X" are X and three others. In a hand, staging counts X among them. */
function including(told: readonly Clause[], member: Noun): Clause[] | undefined {
  const last = told.at(-1);
  const all = last?.object;
  if (!last || all?.kind !== "thing" || all.card || all.count === undefined || member.kind !== "thing")
    return undefined;
  if (last.word === "hand" && isState(last.verb)) return [...told, { ...last, object: member }];
  const count = all.count - (member.count ?? all.count);
  const rest = { ...all, count, determiner: "another" as const };
  return count > 0 && all.relatives.length === 0
    ? told.with(-1, { ...last, object: { kind: "list", join: "and", of: [member, rest] } })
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
    t`${statements} (one of which be|including|among them|among which be|one of them being) ${bareNoun}`,
    including,
  ),
  rule(noun, t`${bareNoun} one of which|them ${finite}`, oneDescribed),
  rule(relative, t`(each|both|all) of which ${simple}`, (said) => said),
  rule(relative, t`${comma} (each|both|all) [of them] ${afterBe}`, (_comma, said) =>
    isState(said.verb) ? said : undefined,
  ),
  rule(relative, t`each ${relative}`, (said) => (isState(said.verb) ? said : undefined)),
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
];
