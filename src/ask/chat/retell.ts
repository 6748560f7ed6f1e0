/** Puts what a player tells in the order in which it is staged: the situation, what it takes for granted, the question. */
import { contains } from "../../oracle/tree.ts";
import { type Clause, type NamedCard, type Noun, ROLES, type Sentence, SUBJECT, type Time } from "../meaning.ts";
import { faceOf, targetSlotsIn } from "../stage/card-facts.ts";
import { isPermanentCard } from "../story/discourse.ts";
import { ME } from "../story/players.ts";
import { isState } from "../verb.ts";
import { CAST } from "../verbs/casting.ts";
import { CONTROL } from "../verbs/states.ts";
import { castingOf } from "./spell-verbs.ts";

const PLACES = ["subject", ...ROLES] as const;
const I: Noun = { kind: "player", name: ME };
const OPPONENT: Noun = { kind: "opponent" };

const isIt = (noun: Noun): boolean => noun.kind === "pronoun" && noun.word === "it";
const spellIn = (noun: Noun | undefined): NamedCard | undefined =>
  noun?.kind === "thing" && noun.card && !isPermanentCard(noun.card) ? noun.card : undefined;
const definite = (noun: Noun): Noun =>
  noun.kind === "thing" && noun.determiner === "a" ? { ...noun, determiner: "the" } : noun;

/** The clause with each of its nouns changed, in the order in which they are said. */
function withNouns(said: Clause, change: (noun: Noun) => Noun): Clause {
  const changed = (noun: Noun): Noun =>
    noun.kind === "ability" ? { ...noun, of: noun.of && changed(noun.of) } : change(noun);
  const own = PLACES.flatMap((place) => (said[place] ? [[place, changed(said[place])] as const] : []));
  const inner = (clauses?: readonly Clause[]): Clause[] | undefined => clauses?.map((each) => withNouns(each, change));
  return { ...said, ...Object.fromEntries(own), details: inner(said.details), purposes: inner(said.purposes) };
}

function nounsIn(clauses: readonly Clause[]): Noun[] {
  const within = (noun: Noun | undefined): Noun[] => (noun?.kind === "ability" ? within(noun.of) : noun ? [noun] : []);
  return clauses.flatMap((said) => [
    ...PLACES.flatMap((place) => within(said[place])),
    ...nounsIn([...(said.details ?? []), ...(said.purposes ?? [])]),
  ]);
}

/** "Does it trigger? I have …": what is told after the only question comes before it. */
function situationFirst(sentences: readonly Sentence[]): readonly Sentence[] {
  const [asking, second] = sentences.filter(({ question }) => question);
  if (!asking || second || sentences.at(-1) === asking) return sentences;
  const at = sentences.indexOf(asking);
  const statements = sentences.slice(at).flatMap((each) => each.statements);
  return [...sentences.slice(0, at), { ...asking, statements, isToldAfter: asking.statements.length === 0 }];
}

/** "Does my 2/2 die if they Bolt it?": the condition is read first, so it gets the noun and the question refers back. */
function nounFirst(sentence: Sentence): Sentence {
  const { question, isToldAfter } = sentence;
  if (!question || !("clause" in question)) return sentence;
  const asked = question.clause;
  const topic = nounsIn([asked]).find((noun) => noun.kind === "thing" && !noun.wanted && !spellIn(noun));
  const [condition] = asked.times?.flatMap((time) => ("clause" in time ? time.clause : [])) ?? [];
  const told = isToldAfter ? sentence.statements : condition ? [condition] : [];
  const first = nounsIn(told).find((noun) => isIt(noun) || (noun.kind === "thing" && !spellIn(noun)));
  if (!topic || !first || !isIt(first)) return sentence;
  const named = (said: Clause): Clause => withNouns(said, (noun) => (noun === first ? topic : noun));
  const times = asked.times?.map(
    (time): Time =>
      "clause" in time && time.clause === condition && !isToldAfter ? { ...time, clause: named(condition) } : time,
  );
  const clause = { ...withNouns(asked, (noun) => (noun === topic ? definite(noun) : noun)), times };
  return {
    ...sentence,
    statements: isToldAfter ? told.map(named) : sentence.statements,
    question: { ...question, clause },
  };
}

/** Whose it is, if that is said, or if only one player has been spoken of. */
function holderOf(victim: Noun, told: readonly Clause[]): Noun | undefined {
  if (victim.kind === "player" || victim.kind === "opponent") return victim;
  if (victim.kind === "thing" && victim.whose) return victim.whose;
  const isMine = contains(told, ({ kind }) => kind === "player");
  const isTheirs = contains(told, ({ kind, word }) => kind === "opponent" || word === "they");
  return isMine && isTheirs ? undefined : isMine ? I : OPPONENT;
}

/** "Does Wrath of God kill it?" takes for granted that the other player casts that spell. */
function withSpellCast(sentence: Sentence, earlier: readonly Clause[]): Sentence {
  const { question } = sentence;
  if (question?.kind !== "whether" || isState(question.clause.verb) || "stacks" in question.clause.verb)
    return sentence;
  const { doer, means, object, other, subject, times = [] } = question.clause;
  const [cause, victim] = [means ?? doer, object ?? other].map((noun) => (noun === SUBJECT ? subject : noun));
  const card = spellIn(cause);
  const told = [...earlier, ...sentence.statements, ...times.flatMap((time) => ("clause" in time ? time.clause : []))];
  const isNamed = (name?: string): boolean => contains(told, (node) => name !== undefined && node.name === name);
  if (!card || !victim || isNamed(card.name) || (victim.kind === "thing" && victim.wanted)) return sentence;
  const holder = holderOf(victim, told);
  const hasOthers = contains([told, victim], ({ kind, name }) => kind === "player" && name !== ME);
  if (!holder || hasOthers || times.some((time) => "clause" in time)) return sentence;
  const isNew =
    victim.kind === "thing" &&
    (told.length === 0 || victim.determiner === "a" || (victim.card && !isNamed(victim.card.name)));
  const hasTargets = targetSlotsIn(faceOf({ card })?.abilities.filter(({ kind }) => kind !== "keyword")).length > 0;
  const there: Clause[] = isNew ? [{ verb: CONTROL, subject: holder, doer: SUBJECT, object: victim }] : [];
  const cast = {
    ...castingOf(card, hasTargets ? definite(victim) : undefined),
    subject: holder.kind === "player" ? OPPONENT : I,
    doer: SUBJECT,
  };
  const clause = withNouns(question.clause, (noun) => (noun === victim || noun === cause ? definite(noun) : noun));
  return { ...sentence, statements: [...sentence.statements, ...there, cast], question: { ...question, clause } };
}

/** "My creature gets Pathed": it is the other player who does that. */
function withCaster(said: Clause): Clause {
  const times = said.times?.map(
    (time): Time => ("clause" in time ? { ...time, clause: withCaster(time.clause) } : time),
  );
  const { subject, doer, object, details } = said;
  const [aim] = details ?? [];
  if (said.verb !== CAST || !subject || aim?.object !== SUBJECT || doer === SUBJECT || object === SUBJECT)
    return { ...said, times };
  const isTheirs = subject.kind === "thing" && subject.whose !== undefined && subject.whose.kind !== "player";
  return {
    ...said,
    times,
    subject: doer ?? (isTheirs ? I : OPPONENT),
    doer: SUBJECT,
    details: [{ ...aim, object: subject }],
  };
}

function withCasters({ statements, question, ...rest }: Sentence): Sentence {
  const asked = question && "clause" in question ? { ...question, clause: withCaster(question.clause) } : question;
  return { ...rest, statements: statements.map(withCaster), question: asked };
}

export function retold(sentences: readonly Sentence[]): Sentence[] {
  return situationFirst(sentences.map(withCasters)).map((sentence, at, all) =>
    withSpellCast(
      at === 0 ? nounFirst(sentence) : sentence,
      all.slice(0, at).flatMap(({ statements }) => statements),
    ),
  );
}
