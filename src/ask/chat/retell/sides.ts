/** Whose a card is, where a player leaves that unsaid: harm is done to the other side. */
import { type Clause, type Noun, type Sentence, SUBJECT } from "../../meaning.ts";
import { CAST, USE } from "../../verbs/casting.ts";
import { IS } from "../../verbs/core.ts";
import { LOSE_LIFE } from "../../verbs/life.ts";
import { CONTROL, IS_IN } from "../../verbs/states.ts";
import { deed, isNamedIn } from "./implied.ts";
import { cardIn, I, inRole, otherSide, sideOf, spellIn, withClauses, withNouns } from "./nouns-in.ts";

function isHarmful(noun: Noun | undefined): boolean {
  const text = cardIn(noun)?.printed.oracle_text ?? "";
  const harms = /(destroy|exile) (another )?target|damage to (any|target)|gets -|gain control|can't attack/i;
  return harms.test(text) && !/you control|graveyard/.test(text);
}

/** "Can I Bolt a Slippery Bogle?" and "can Murder kill it?" are not asked of the caster's own. */
export function withOthersTarget(said: Clause, told: readonly Clause[]): Clause {
  const isCast = said.verb === CAST || said.verb === USE;
  const aim = [...(said.details ?? []), ...(said.purposes ?? [])][0];
  const source = isCast ? said.object : (inRole(said, "means") ?? inRole(said, "doer"));
  const target = isCast
    ? aim?.object
    : said.verb.roles.object?.zones?.[0] === "battlefield"
      ? inRole(said, "object")
      : undefined;
  if (!isHarmful(source) || source?.kind !== "thing" || target?.kind !== "thing") return said;
  const isUnsaid = source.card && !isNamedIn(told, source.card);
  const side = sideOf(said.subject) ?? sideOf(source.whose) ?? (isUnsaid ? I : undefined);
  if (!side || !target.card || target.whose || isNamedIn(told, target.card)) return said;
  return withNouns(said, (noun) => (noun === target ? { ...target, determiner: "the", whose: otherSide(side) } : noun));
}

/** "Goldspan Dragon is targeted by their spell": it is the other player's. */
export function withOwnVictim(said: Clause, told: readonly Clause[]): Clause {
  const { subject, object, means } = said;
  const side = means?.kind === "thing" && spellIn(means) && sideOf(means.whose);
  return side &&
    object === SUBJECT &&
    subject?.kind === "thing" &&
    subject.card &&
    !subject.whose &&
    !isNamedIn(told, subject.card)
    ? { ...said, subject: { ...subject, determiner: "the", whose: otherSide(side) } }
    : said;
}

/** "Does Dauthi Voidwalker stop my creature from …?": the permanent that is in the way is the other player's. */
export function withOpponentsObstacle(sentence: Sentence): Sentence {
  const { question, statements } = sentence;
  if (question?.kind !== "whether" || !question.clause.negated) return sentence;
  const { subject, times: [time] = [] } = question.clause;
  const obstacle = time?.kind === "as" && time.clause.verb === IS ? time.clause.object : undefined;
  const side = sideOf(subject?.kind === "thing" ? subject.whose : subject);
  if (!side || obstacle?.kind !== "thing" || !obstacle.card || spellIn(obstacle) || statements.length > 0)
    return sentence;
  return { ...sentence, statements: [deed(CONTROL, sideOf(obstacle.whose) ?? otherSide(side), obstacle)] };
}

/** "Can I cast it with Drannith Magistrate out?": what holds back opponents is that of the player who is not asked about. */
export function withOthersHindrance(sentence: Sentence, _at: number, all: readonly Sentence[]): Sentence {
  const question = all.at(-1)?.question;
  const subject = question && "clause" in question ? question.clause.subject : undefined;
  const side = sideOf(subject?.kind === "thing" ? subject.whose : subject);
  const hinders = (noun: Noun): boolean =>
    /opponents? (can't|can cast|control (get -|enter|lose|can't))/.test(cardIn(noun)?.printed.oracle_text ?? "");
  if (!side) return sentence;
  return withClauses(sentence, (said, isAsked) =>
    isAsked || said.verb !== IS_IN || said.word !== "battlefield"
      ? said
      : withNouns(said, (noun) =>
          noun.kind === "thing" && !noun.whose && hinders(noun)
            ? { ...noun, determiner: "the", whose: otherSide(side) }
            : noun,
        ),
  );
}

/** "Does Sheoldred drain them?" is asked of the other player's. */
export function withOthersDrain(said: Clause, told: readonly Clause[]): Clause {
  const [side, source] = [sideOf(inRole(said, "doer")), inRole(said, "means")];
  if (said.verb !== LOSE_LIFE || !side || source?.kind !== "thing" || source.whose || !source.card) return said;
  return isNamedIn(told, source.card) || spellIn(source)
    ? said
    : withNouns(said, (noun) => (noun === source ? { ...source, determiner: "the", whose: otherSide(side) } : noun));
}
