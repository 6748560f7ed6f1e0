/** A verb whose object stands elsewhere: before it in the passive, or as the noun that a relative clause is about. */

import { oneOf, token, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import type { Token } from "../../oracle/tokens.ts";
import { contains } from "../../oracle/tree.ts";
import type { Clause, Noun } from "../meaning.ts";
import { SUBJECT } from "../meaning.ts";
import { isState } from "../verb.ts";
import { isPastParticiple } from "../words/inflection.ts";
import { active, bareNoun, passive, relative, whose } from "./categories.ts";
import { finite, GAP } from "./clauses.ts";
import { cardName, head, thing } from "./nouns.ts";
import { isAskedFor } from "./wanted.ts";

/** `parse.ts` puts this word where an object may be missing. */
export const GAP_WORD = "§gap";

/** A reading that still has one has found no noun for it. */
export const hasGap = (reading: unknown): boolean => contains(reading, (node) => node === GAP);

/** The clause with the missing noun as its subject, and `former` in the place of the subject that it had. */
function turned(said: Clause, former: Noun | undefined): Clause | undefined {
  const moved = (role: Noun | undefined): Noun | undefined => {
    if (role?.kind === "ability") return { ...role, of: moved(role.of) };
    return role === GAP ? SUBJECT : role === SUBJECT ? former : role;
  };
  const { doer, object, other, means } = said;
  const roles = { doer: moved(doer), object: moved(object), other: moved(other), means: moved(means) };
  const whole = { ...said, ...roles, subject: undefined };
  return hasGap(said) && !hasGap(whole) ? whole : undefined;
}

const followsWord = (word: string): boolean =>
  !/^(§(?!name[di])|a$|the$|their$|its$|'s$|and$|or$|that$|which$|\W|\d)/.test(word);

const STARTS_RELATIVE = /^(they|it|i|he|she|§name)$/;

/** How far before the word at which reading stopped an object may be missing. */
const REACH = 8;

/** The words with a gap after each participle, and after each word that may be in a relative clause. */
export function* withGaps(tokens: readonly Token[], stop: number): Generator<readonly Token[]> {
  const opening = tokens.findIndex(({ word }, at) => at > 2 && STARTS_RELATIVE.test(word));
  for (let at = Math.max(1, stop - REACH); at <= stop; at++) {
    const last = tokens[at - 1];
    if (!last || !followsWord(last.word)) continue;
    if (isPastParticiple(last.word) || (opening >= 0 && opening < at - 1))
      yield tokens.toSpliced(at, 0, { word: GAP_WORD, text: "", at: last.end, end: last.end });
  }
}

export const gaps: Text = [
  rule(bareNoun, t`${token("gap", ({ word }) => word === GAP_WORD || undefined)}`, (_gap) => GAP),
  rule(passive, t`${active}`, (said) => turned(said, undefined)),
  rule(relative, t`[that|which|whom] ${bareNoun} ${finite}`, (subject, said) =>
    hasGap(subject) || isAskedFor(subject) ? undefined : turned(said, subject),
  ),
  rule(relative, t`that|which ${finite}`, (said) => (said.times?.length && !said.subject ? said : undefined)),
  // "The exiled card".
  rule(bareNoun, t`the|that|those ${passive} ${head}`, (said, rest) =>
    said.object === SUBJECT && !(said.doer ?? said.other ?? said.word ?? said.details ?? rest.card)
      ? thing("the", rest, { relatives: [said] })
      : undefined,
  ),
  // "Nia's sacrificed creatures".
  rule(bareNoun, t`${whose} ${passive} ${head}`, (owner, said, rest) =>
    owner.kind === "player" &&
    said.object === SUBJECT &&
    !isState(said.verb) &&
    !(said.doer ?? said.other ?? said.word ?? said.details ?? rest.card)
      ? thing("the", rest, { whose: owner, relatives: [said] })
      : undefined,
  ),
  // "A dashed Zurgo Bellstriker".
  rule(bareNoun, t`${oneOf<Noun | null>(whose, words({ a: null }))} ${passive} ${cardName}`, (owner, said, card) =>
    "stacks" in said.verb && (said.manner ?? said.object?.kind === "ability") && !said.details
      ? thing(
          owner ? "the" : "a",
          { card, qualities: [], number: "one" },
          { whose: owner ?? undefined, relatives: [said] },
        )
      : undefined,
  ),
];
