/** How verbs, adjuncts and subjects make clauses, and clauses a narrative. */

import { flag, located, many, oneOf, phrase, words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { number } from "../../oracle/terminals.ts";
import { type Clause, type Noun, SUBJECT, type Time } from "../meaning.ts";
import { isState } from "../verb.ts";
import { isPastParticiple, isPresentParticiple } from "../words/inflection.ts";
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
  relative,
  simple,
  statements,
  time,
  zone,
} from "./categories.ts";

const inForm =
  (isForm: (word: string) => boolean) =>
  (said: Clause, { first }: { first: string }): Clause | undefined =>
    isForm(first) ? said : undefined;
export const participle = located(simple, inForm(isPresentParticiple));
export const infinitive = located(
  simple,
  inForm((word) => !isPresentParticiple(word) && !/[^s]s$|[^e]ed$/.test(word)),
);
export const finite = located(predicate, (said, { first, text }) =>
  isPresentParticiple(first) ? undefined : { ...said, quote: text },
);

export function timed(said: Clause, times: readonly Time[]): Clause {
  return times.length === 0 ? said : { ...said, times: [...times, ...(said.times ?? [])] };
}

/** Stands where a verb's object, or the subject of a passive that is put in the active, is missing. */
export const GAP: Noun = { kind: "pronoun", word: "that" };

/** Nobody is said to do it. */
function withoutDoer(said: Clause): Clause {
  return {
    ...said,
    doer: said.doer === SUBJECT ? undefined : said.doer,
    details: said.details?.map(withoutDoer),
    purposes: said.purposes?.map(withoutDoer),
  };
}

export function withSubject(subject: Noun, said: Clause): Clause | undefined {
  if (said.subject) return undefined;
  return subject === GAP && said.doer === SUBJECT ? withoutDoer(said) : { ...said, subject };
}

/** Its subject can only be a permanent. */
export function isOfPermanent({ verb, object, other }: Clause): boolean {
  if (other === SUBJECT) return verb.name === "be attached";
  return object === SUBJECT && isState(verb) && /^(permanent|creature)$/.test(verb.roles.object?.wants ?? "");
}

const negatedIf = (isNegated: boolean, said: Clause): Clause =>
  isNegated ? { ...said, negated: !said.negated } : said;
/** "Chooses to have it copy X": the inner subject takes over. */
export const delegated = (subject: Noun, said: Clause): Clause => bound(said, subject);

function bound(said: Clause, subject: Noun): Clause {
  const role = (who: Noun | undefined): Noun | undefined => (who === SUBJECT ? subject : who);
  return { ...said, doer: role(said.doer), object: role(said.object), other: role(said.other) };
}

/** A card "from Nico's graveyard" is Nico's. */
export function heldIn({ whose }: { readonly whose?: Noun }, card: Noun): Noun {
  return card.kind === "thing" && !card.whose && whose?.kind === "player" ? { ...card, whose } : card;
}

/** In "activates it to become a creature" it is the permanent that changes, and not the player. */
function ofItsSource({ verb, doer }: Clause, purpose: Clause): Clause {
  const { object, verb: change } = purpose;
  const isChange = object === SUBJECT && !isState(change) && change.result !== undefined;
  return isChange && doer === SUBJECT && "stacks" in verb
    ? { ...purpose, object: { kind: "pronoun", word: "it" } }
    : purpose;
}

/** "Cast it before X resolves": what is named only for when it ends is not what an earlier "it" stands for. */
const isLimit = (when: Time): boolean =>
  when.kind === "before" && when.clause.verb.name === "resolve" && when.clause.subject?.kind === "thing";

const isExtended = ({ details, purposes, times }: Clause): boolean => Boolean(details ?? purposes ?? times);
const isThing = ({ kind }: Noun): boolean => kind === "thing" || kind === "ability" || kind === "pronoun";

/** What can follow "is". */
export const afterBe = oneOf(complement, passive, located(active, inForm(isPresentParticiple)));
export const reduced = oneOf(
  passive,
  phrase(t`${passive} ${adjunct}`, (said, add) => add(said)),
);
const link = words({
  "(and|then|and then|but|but then|so|after which|at which point|and later|and finally|next|and next|whereas|meanwhile)": true,
});
/** "They drew a card this turn" came before what has been told in the present. */
function soonerIfPast(said: Clause, { first }: { first: string }): Clause {
  const isPast = /^(has|have|had)$/.test(first) || (isPastParticiple(first) && !/^(cast|put|hit)$/.test(first));
  const isOfThisTurn = said.times?.length === 1 && said.times[0]?.kind === "this turn";
  return isPast && isOfThisTurn && !isState(said.verb) && !said.negated ? timed(said, [{ kind: "earlier" }]) : said;
}

/** In "how many do they have left?" nothing leaves. */
const perfect = located(simple, (said, { first, text }) =>
  isPastParticiple(first) && !/^left\W*$/.test(text) ? said : undefined,
);

/** In "uses X to cast Y, targeting Z" it is Y that targets. */
function detailed(said: Clause, detail: Clause): Clause {
  const purpose = said.purposes?.at(-1);
  return purpose?.verb.name === "cast" && said.verb.name === "use"
    ? { ...said, purposes: said.purposes?.with(-1, detailed(purpose, detail)) }
    : { ...said, details: [...(said.details ?? []), detail] };
}

const opening = many(time);

export const clauses: Text = [
  rule(simple, t`${active}`, (said) => said),
  rule(simple, t`be ${flag("not")} ${afterBe}`, negatedIf),
  rule(simple, t`get|become ${passive}`, (said) => said),
  rule(simple, t`stay|remain ${complement}`, (said) => (said.verb.name === "die" ? undefined : said)),
  rule(simple, t`${simple} ${adjunct}`, (said, add) => add(said)),
  rule(active, t`choose|decide ${flag("not")} to ${flag("not")} ${active}`, (before, after, said) =>
    negatedIf(before || after, said),
  ),
  rule(active, t`choose|decide to be ${passive}`, (said) => said),
  rule(
    active,
    t`have ${bareNoun} ${located(
      active,
      inForm(
        (word) => !/(s|ed|ing)$/.test(word) && (!isPastParticiple(word) || /^(cast|put|hit|become|come)$/.test(word)),
      ),
    )}`,
    delegated,
  ),

  rule(predicate, t`${simple}`, (said) => said),
  rule(predicate, t`(do|will) not ${infinitive}`, (said) => negatedIf(true, said)),
  rule(predicate, t`(will|be going to|get to) ${infinitive}`, (said) => said),
  rule(predicate, t`have ${flag("not")} ${perfect}`, negatedIf),
  rule(predicate, t`(then|later|subsequently|eventually|finally) ${predicate}`, (said) => said),
  rule(predicate, t`instead ${predicate}`, (said) => ({ ...said, isInstead: true })),
  rule(predicate, t`(previously|have previously) ${predicate}`, (said) => timed(said, [{ kind: "earlier" }])),
  rule(predicate, t`(no longer|never) ${simple}`, (said) => negatedIf(true, said)),
  rule(simple, t`be no longer ${afterBe}`, (said) => negatedIf(true, said)),
  rule(simple, t`be then ${afterBe}`, (said) => said),
  rule(simple, t`be being ${passive}`, (said) => said),
  rule(simple, t`(end up|go on to|proceed to|manage to|opt to|elect to) ${active}`, (said) => said),
  rule(simple, t`(decline|fail|refuse) to ${active}`, (said) => negatedIf(true, said)),
  rule(predicate, t`(want|would like|try|attempt|plan) to ${infinitive}`, (said) => ({ ...said, intended: true })),
  rule(predicate, t`${predicate} ${adjunct}`, (said, add) => (isExtended(said) ? add(said) : undefined)),
  rule(predicate, t`${predicate} ${time}`, (said, when) =>
    "clause" in when && (when.clause.subject?.kind === "pronoun" || isLimit(when))
      ? { ...said, times: [...(said.times ?? []), { ...when, looksBack: true }] }
      : undefined,
  ),
  rule(predicate, t`would ${infinitive}`, (said) => (said.means ? undefined : said)),
  rule(simple, t`be both|each|all ${afterBe}`, (said) => said),
  rule(
    adjunct,
    t`for ${bareNoun}`,
    (means) => (said) =>
      said.means ||
      isState(said.verb) ||
      "stacks" in said.verb ||
      said.verb.answers ||
      !(means.kind === "ability" || (means.kind === "thing" && means.card))
        ? undefined
        : { ...said, means },
  ),
  rule(predicate, t`${predicate} ${time}`, (said, when) =>
    isLimit(when) || (when.kind === "this turn" && said.times?.at(-1)?.kind === "this turn")
      ? undefined
      : {
          ...said,
          times: [
            ...(said.times ?? []),
            when.kind === "turn" || when.kind === "step" || ("clause" in when && isState(when.clause.verb))
              ? { ...when, follows: true }
              : when,
          ],
        },
  ),
  rule(predicate, t`${predicate} ${words({ "[by]": false, and: true })} ${participle}`, (said, isFurther, detail) =>
    // "Using Icy Manipulator" names the means, and no deed of its own.
    isState(said.verb) ||
    (isFurther && !said.details) ||
    (detail.verb.name === "use" && detail.object?.kind === "thing" && !detail.details && said.verb.name !== "cast")
      ? undefined
      : detailed(said, detail),
  ),
  rule(predicate, t`${predicate} [in order] to ${infinitive}`, (said, purpose) =>
    // What only happens to its subject has no aim: in "dies to Shock" the name is no verb.
    isState(said.verb) || (said.object === SUBJECT && purpose.verb.name === "cast")
      ? undefined
      : { ...said, purposes: [...(said.purposes ?? []), ofItsSource(said, purpose)] },
  ),

  rule(
    adjunct,
    t`(with|using|via|due to|because of|off|off of|from|to|by) ${bareNoun}`,
    (means) => (said) =>
      said.means ||
      isState(said.verb) ||
      said.verb.stacks === "ability" ||
      !isThing(means) ||
      (said.verb.name === "attach" &&
        said.object === SUBJECT &&
        means.kind === "thing" &&
        /\bAura\b/.test(means.card?.printed.type_line ?? ""))
        ? undefined
        : { ...said, means },
  ),
  // Only a card can let a spell be cast: "with a +1/+1 counter" is no means.
  rule(adjunct, t`(with|using|via|off|off of) ${bareNoun}`, (means) => (said) => {
    const source = means.kind === "ability" ? means.of : means;
    const isCard = source?.kind === "thing" && source.card !== undefined;
    return said.verb.name === "cast" && !said.means && isCard ? { ...said, means } : undefined;
  }),
  rule(adjunct, t`by ${bareNoun}`, (doer) => (said) => (said.doer || isThing(doer) ? undefined : { ...said, doer })),
  rule(
    adjunct,
    t`from ${zone}`,
    (from) => (said) =>
      said.from || isState(said.verb) || (said.verb.name === "leave" && from.zone !== "battlefield")
        ? undefined
        : { ...said, from: from.zone, object: said.object && heldIn(from, said.object) },
  ),
  rule(
    adjunct,
    t`${oneOf<number | "asked">(words({ once: 1, twice: 2, "(only once|one time)": 1, "(how many times|how often)": "asked" }), t`${number} times`)}`,
    // In "casts it, replicating it twice", it is the cost that is paid twice.
    (repeats) => (said) =>
      said.repeats ||
      isState(said.verb) ||
      [said, said.details?.at(-1)].some((each) => each?.verb.name === "pay an optional cost")
        ? undefined
        : { ...said, repeats },
  ),

  rule(
    relative,
    t`that|which|who ${located(
      simple,
      inForm((word) => !isPresentParticiple(word)),
    )}`,
    (said) => said,
  ),
  rule(relative, t`${reduced}`, (said) => said),

  rule(clause, t`${noun} [each|both|all] ${located(finite, soonerIfPast)}`, withSubject),
  rule(
    statements,
    t`[then|and|and then|so|but|next|finally|first|meanwhile|subsequently] ${opening} [then] ${clause}`,
    (times, said) => [timed(said, times)],
  ),
  rule(
    statements,
    t`${statements} ${oneOf(link, comma)} ${opening} ${oneOf(clause, finite)}`,
    (before, _link, times, said) => [...before, timed(said, times)],
  ),
  // "While it is animated" tells of something that came first.
  rule(statements, t`${statements} while ${opening} ${oneOf(clause, finite)}`, (before, times, said) =>
    said.subject?.kind === "pronoun" && said.object === SUBJECT && !isState(said.verb)
      ? undefined
      : [...before, timed(said, times)],
  ),
];

export const gerund = located(predicate, inForm(isPresentParticiple));
