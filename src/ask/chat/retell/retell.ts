/** Retells a player's question as a judge would put it: the situation first, with all that it takes for granted. */
import { contains } from "../../../oracle/tree.ts";
import { type Clause, type Noun, type Sentence, SUBJECT, type Thing } from "../../meaning.ts";
import { ME } from "../../story/players.ts";
import { CAST } from "../../verbs/casting.ts";
import { ATTACK, BLOCK } from "../../verbs/combat.ts";
import { CONTROL, LIFE } from "../../verbs/states.ts";
import { HAS_KEYWORD } from "../../verbs/traits.ts";
import { DIE } from "../../verbs/zones.ts";
import { CREATURE, combatRoleOf } from "../nouns.ts";
import { deed, impliedBy, newcomersSide } from "./implied.ts";
import {
  cardIn,
  conditionsOf,
  definite,
  inRole,
  nounsIn,
  OPPONENT,
  otherSide,
  sideOf,
  spellIn,
  withClauses,
  withNouns,
} from "./nouns-in.ts";
import { earlierFirst, nounFirst, situationFirst } from "./order.ts";

/** "My creature gets Pathed": it is the other player who does that. */
function withCaster(said: Clause): Clause {
  const { subject, doer, object, details: [aim] = [] } = said;
  if (said.verb !== CAST || !subject || aim?.object !== SUBJECT || doer === SUBJECT || object === SUBJECT) return said;
  const holder = subject.kind === "thing" ? sideOf(subject.whose) : undefined;
  return {
    ...said,
    subject: doer ?? (holder ? otherSide(holder) : OPPONENT),
    doer: SUBJECT,
    details: [{ ...aim, object: subject }],
  };
}

/** "I have Soul Warden and play Soul Warden" is of two cards, if nothing has happened to the first. */
function withSecondCopy(said: Clause, told: readonly Clause[]): Clause {
  const { verb, object, subject = told.at(-1)?.subject } = said;
  if (verb !== CAST || object?.kind !== "thing" || !object.card || spellIn(object) || object.determiner === "the")
    return said;
  const isHad = (each: Clause): boolean =>
    sideOf(each.subject) === sideOf(subject) &&
    nounsIn([each]).some((noun) => cardIn(noun)?.name === object.card?.name);
  return told.some(isHad) && told.every((each) => each.verb === CONTROL)
    ? { ...said, object: { ...object, determiner: "another" } }
    : said;
}

/** "The blocker" is the one creature that was said to block. */
function combatant(noun: Noun, told: readonly Clause[]): Noun {
  const role = combatRoleOf(noun);
  const [first, second] = told.flatMap((said) => {
    if (said.verb === BLOCK)
      return (
        (role === "blocker"
          ? inRole(said, "object")
          : told.some(({ verb }) => verb === ATTACK)
            ? []
            : inRole(said, "other")) ?? []
      );
    return (said.verb === ATTACK && role === "attacker" && inRole(said, "object")) || [];
  });
  const isTelling = first?.kind === "thing" && (first.card !== undefined || first.qualities.length > 1 || first.whose);
  return role && isTelling && !second && first.count === 1 ? definite(first) : noun;
}

/** After one creature has blocked or fought another, "do they both die?" is asked of those two. */
function withPair(said: Clause, told: readonly Clause[]): Clause {
  const { subject, verb } = said;
  const isPlural = subject?.kind === "pronoun" && (subject.word === "both" || subject.word === "they");
  if (!isPlural || verb.name !== "die" || told.some((each) => each.verb === LIFE)) return said;
  const [meeting, second] = told.filter((each) => (each.verb === BLOCK && !each.negated) || each.verb.name === "fight");
  if (!meeting) return said;
  const attack = told.find((each) => each.verb === ATTACK);
  const pair = [inRole(meeting, "object"), (attack && inRole(attack, "object")) ?? inRole(meeting, "other")];
  const of = pair.flatMap((noun) => (noun?.kind === "thing" && noun.count === 1 ? definite(noun) : []));
  return second || of.length < 2
    ? { ...said, subject: { kind: "pronoun", word: "both" } }
    : { ...said, subject: { kind: "list", join: "and", of } };
}

/** "My creature has hexproof" is the first word of that creature. */
function introducing(said: Clause, told: readonly Clause[]): Clause {
  const { subject, ...trait } = said;
  const side =
    said.verb.name === HAS_KEYWORD.name && !said.negated && subject?.kind === "thing" && newcomersSide(subject, told);
  return side
    ? {
        ...deed(CONTROL, side, { ...subject, relatives: [...subject.relatives, { ...trait, times: undefined }] }),
        times: said.times,
      }
    : said;
}

/** A token that is said to die is a creature. */
function withCreatureToken(said: Clause): Clause {
  const isToken = (noun: Noun): noun is Thing =>
    noun.kind === "thing" &&
    noun.determiner === "a" &&
    !noun.card &&
    noun.qualities.every(({ kind }) => kind === "token") &&
    !noun.wanted;
  return said.verb === DIE
    ? withNouns(said, (noun) => (isToken(noun) ? { ...noun, qualities: [CREATURE, ...noun.qualities] } : noun))
    : said;
}

function withImplied(sentence: Sentence, told: Clause[]): Sentence {
  const implied = new Map<Clause, Clause[]>();
  const whole = withClauses(sentence, (original, isAsked) => {
    const plain = [
      withCaster,
      withSecondCopy,
      withPair,
      ...(isAsked ? [] : [introducing, withCreatureToken]),
    ].reduce<Clause>((sofar, change) => change(sofar, told), original);
    const said = withNouns(plain, (noun) => combatant(noun, told));
    const own = impliedBy(said, told, !isAsked ? "told" : sentence.question?.kind === "whether" ? "whether" : "can");
    const known = nounsIn(own);
    const again = withNouns(said, (noun) => (known.includes(noun) ? definite(noun) : noun));
    implied.set(again, [...conditionsOf(said).flatMap((each) => implied.get(each) ?? []), ...own]);
    told.push(...own, ...(isAsked ? [] : [again]));
    return again;
  });
  const { question } = whole;
  const asked =
    question && "clause" in question
      ? [question.clause]
      : question && "times" in question
        ? conditionsOf(question)
        : [];
  const before = (said: Clause): Clause[] => implied.get(said) ?? [];
  return {
    ...whole,
    statements: [...whole.statements.flatMap((said) => [...before(said), said]), ...asked.flatMap(before)],
  };
}

export function retold(sentences: readonly Sentence[]): Sentence[] {
  const ordered = situationFirst(sentences).map((sentence, at) =>
    at === 0 ? nounFirst(earlierFirst(sentence)) : sentence,
  );
  // Whoever names the players leaves little unsaid, and "the other player" is not known.
  if (contains(sentences, ({ kind, name }) => kind === "player" && name !== ME))
    return ordered.map((each) => withClauses(each, withCaster));
  const told: Clause[] = [];
  return ordered.map((sentence) => withImplied(sentence, told));
}
