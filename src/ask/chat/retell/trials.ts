/** Where nothing is told to happen, "does Murder kill it?" and "can I Negate a creature?" ask what a card can be used on. */

import { thing } from "../../grammar/nouns.ts";
import { asksSomething } from "../../grammar/wanted.ts";
import type { Sentence } from "../../meaning.ts";
import { type Clause, type Noun, SUBJECT, type Thing, type Time } from "../../meaning.ts";
import { isOfArrival } from "../../pairs/deeds.ts";
import { abilitiesIn, hasKind } from "../../pairs/traits.ts";
import { usesOf } from "../../pairs/uses.ts";
import { faceOf } from "../../stage/card-facts.ts";
import { isKnownAs } from "../../story/discourse.ts";
import { type EventVerb, isState } from "../../verb.ts";
import { CAST, USE } from "../../verbs/casting.ts";
import { TARGET } from "../../verbs/core.ts";
import { COUNTER } from "../../verbs/countering.ts";
import { DIE } from "../../verbs/dying.ts";
import { DAMAGE } from "../../verbs/life.ts";
import { COUNTERSPELL } from "../sorts.ts";
import { BEAR_ON, HIT, reaching, STOP, WORK_ON } from "../two-cards/trials.ts";
import { cardIn, inRole, isEvent, nounsIn, sideOf, spellIn, withNouns } from "./nouns-in.ts";

/** What a card can be asked to do to another. */
const OUTCOMES =
  /^(kill|die|destroy|exile|counter|target|find|return|bounce|reanimate|copy|tap|untap|discard|regenerate|gain control)$/;

interface Use {
  readonly source: Noun | undefined;
  readonly target: Noun | undefined;
  /** Undefined where the card is only said to be aimed at it. */
  readonly said?: Clause;
}

function useIn(asked: Clause): Use | undefined {
  const { verb, details = [], purposes = [] } = asked;
  const [aim, more] = [...details, ...purposes];
  if (verb === CAST || verb === USE)
    return aim &&
      !more &&
      asked.subject?.kind !== "thing" &&
      !asked.means &&
      !aim.details &&
      !aim.purposes &&
      !aim.negated &&
      !aim.times
      ? { source: inRole(asked, "object"), target: aim.object, said: aim.verb === TARGET ? undefined : aim }
      : undefined;
  // "Can it be countered?" is asked of a spell that would do that.
  const isOpen = verb === COUNTER && !asked.doer && !asked.means && cardIn(inRole(asked, "object")) !== undefined;
  const source = isOpen
    ? thing("a", { card: COUNTERSPELL, qualities: [], number: "one" })
    : [inRole(asked, "doer"), inRole(asked, "means")].find((each) => cardIn(each));
  return aim ? undefined : { source, target: inRole(asked, verb === DAMAGE ? "other" : "object"), said: asked };
}

function verbFor({ source, said }: Use): EventVerb | undefined {
  const card = cardIn(source);
  const uses = usesOf(card);
  const aimsAtAbilities =
    uses.some(({ filter }) => hasKind(filter, "ability")) && !uses.some(({ filter }) => hasKind(filter, "spell"));
  if (aimsAtAbilities)
    return !said || said.verb === COUNTER || said.verb === DAMAGE || said.verb.name === "affect" ? STOP : undefined;
  // "Can I Thoughtseize a land?" asks about what it does to the player whom it targets.
  if (!said)
    return uses.some(({ isTargeted }) => isTargeted)
      ? HIT
      : uses.some(({ zone }) => zone === "hand")
        ? WORK_ON
        : undefined;
  const { verb } = said;
  if (isState(verb) || (said.amount ?? said.word ?? said.qualities ?? said.repeats) !== undefined) return undefined;
  const isStatic = abilitiesIn(card).some((each) => each.kind === "static" && !isOfArrival(each));
  if (verb.name === "affect") return uses.length > 0 && (spellIn(source) || !isStatic) ? WORK_ON : BEAR_ON;
  if (verb === DAMAGE && !hasKind(abilitiesIn(card), "dealDamage", "divideDamage")) {
    const mayFight = faceOf({ card })?.types.includes("Creature") && uses.length === 0 && !isStatic;
    return mayFight ? undefined : uses.length > 0 && (spellIn(source) || !isStatic) ? HIT : BEAR_ON;
  }
  if (verb === COUNTER && uses.every(({ zone }) => zone !== "stack"))
    return hasKind(abilitiesIn(card), "counter") ? STOP : undefined;
  if (
    verb !== DAMAGE &&
    (!OUTCOMES.test(verb.name) || (verb.name !== "die" && verb.answers) || (verb !== DAMAGE && said.other))
  )
    return undefined;
  return uses.length > 0 && !(isStatic && /^(kill|die)$/.test(verb.name) && !spellIn(source))
    ? reaching(verb.name === "die" ? DIE : verb)
    : undefined;
}

export function asTrial(asked: Clause, told: readonly Clause[]): Clause {
  const use = useIn(asked);
  const isSetting = (time: Time): boolean => time.kind === "as" && isState(time.clause.verb);
  const isPlain =
    !asked.negated && !asked.timing && !asked.sequels && !asked.isAgain && (asked.times ?? []).every(isSetting);
  if (!use || !isPlain || told.some(({ verb }) => !isState(verb)) || asksSomething([asked])) return asked;
  const { source, target } = use;
  const verb = verbFor(use);
  // "Does my creature take damage from it?" may be asked of the first of its two targets.
  const hasTwoTargets = usesOf(cardIn(source)).some(({ deed }) => deed.body.targets.length > 1);
  if (hasTwoTargets && use.said?.verb === DAMAGE && target?.kind === "thing" && target.whose) return asked;
  const isOne =
    target?.kind === "pronoun" ? target.word === "it" : target?.kind === "thing" && (target.count ?? 1) === 1;
  if (!verb || source?.kind !== "thing" || !isOne || asked.manner?.x !== undefined || asked.manner?.modes) return asked;
  if (asked.manner?.using !== undefined && asked.manner.using !== "overload") return asked;
  const subject = { ...source, whose: source.whose ?? sideOf(asked.subject) };
  return {
    verb,
    subject,
    doer: SUBJECT,
    object: target,
    from: use.said?.from,
    manner: asked.manner,
    isPermitted: asked.isPermitted,
    times: asked.times,
  };
}

/** "My opponent's Elves" and "my own land" are any, and not the card that is asked about. */
export function withAnyOfTheKind(said: Clause, told: readonly Clause[]): Clause {
  const isKnown = (noun: Thing): boolean =>
    noun.count === 1 &&
    nounsIn(told).some(
      (each) =>
        each.kind === "thing" &&
        noun.qualities.every((filter) => isKnownAs(each, filter)) &&
        cardIn(each)?.printed !== cardIn(said.subject)?.printed,
    );
  return withNouns(said, (noun) =>
    noun.kind === "thing" && !noun.card && noun.determiner === "the" && !isKnown(noun)
      ? { ...noun, determiner: "a" }
      : noun,
  );
}

/** "Green Sun's Zenith for X = 0, does it get Dryad Arbor?" asks about that casting, and not about another. */
export function withUseFolded(sentences: readonly Sentence[]): readonly Sentence[] {
  const [only, second] = sentences.filter(({ question }) => question);
  const told = sentences.flatMap(({ statements }) => statements);
  const [cast, more] = told.filter(isEvent);
  const question = only?.question;
  if (second || more || !question || !("clause" in question) || cast?.verb !== CAST || cast.object?.kind !== "thing")
    return sentences;
  const { subject } = question.clause;
  const isOfIt =
    subject?.kind === "pronoun" ? !sideOf(subject) : cardIn(subject)?.printed === cast.object.card?.printed;
  if (
    !isOfIt ||
    !spellIn(cast.object) ||
    cast.details ||
    cast.purposes ||
    cast.times?.length ||
    cast.object.relatives.length > 0 ||
    cast.negated
  )
    return sentences;
  const trial = asTrial({ ...question.clause, subject: cast.object }, []);
  if (
    question.clause.manner ||
    !/^(reach|hit|work on)$/.test(trial.verb.name) ||
    !Object.keys(cast.manner ?? {}).every((key) => key === "x" || cast.manner?.using === "overload")
  )
    return sentences;
  const user = { ...cast.object, determiner: "the", whose: sideOf(cast.subject) } as const;
  return [
    {
      statements: told.filter((each) => each !== cast),
      question: { ...question, clause: { ...trial, subject: user, manner: cast.manner } },
    },
  ];
}
