/**
 * "No" is not given where what is asked does happen, and only a loose word keeps it from being seen. A player says that a
 * card does what it only lets happen ("does Seedborn Muse untap it?"), and counts over several actions without saying so.
 */
import { factFinding } from "../answer/consequences.ts";
import { type Asked, type Clause, entitiesIn, entitiesOf, type Referent, type Story } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import type { Played } from "../play-story.ts";
import type { Stage } from "../stage/stage.ts";
import { isPermanentCard } from "../story/discourse.ts";
import { ME } from "../story/players.ts";
import { isState } from "../verb.ts";

const isPermanent = (source: Referent | undefined): boolean =>
  source?.kind === "things" && entitiesOf(source).some(({ card }) => !card || isPermanentCard(card));

/** What it may find turns on something else, such as what is sacrificed or who has more lands. */
const OPEN_SEARCH =
  /library for [^,.]*(sacrificed|equal|same|number of|chosen|shares?|that \w+'s)|\bif\b[^.]*search|only if|instead|choose|level/i;

/** "Can Birthing Pod get Sun Titan?" is not settled by one creature that was supplied to sacrifice. */
function isOpenSearch({ statements, question }: Asked): boolean {
  if (question.kind !== "can" || !/^(find|get)$/.test(question.clause.verb.name)) return false;
  const { means, doer, details } = question.clause;
  const searchers = [means, doer].flatMap(entitiesOf);
  const isUntold = !details && statements.flatMap(entitiesIn).every((each) => searchers.includes(each));
  return isUntold && searchers.some(({ card }) => OPEN_SEARCH.test(card?.printed.oracle_text ?? ""));
}

export function requireFirmNo(stage: Stage, { players, asked }: Story, played: Played): void {
  const question = asked.at(-1)?.question;
  const finding = "conclusions" in played ? played.conclusions.at(-1)?.finding : undefined;
  if (finding?.verdict === false && asked.length === 1 && asked.every(isOpenSearch))
    throw new NotUnderstood("What that card can find depends on more than the question says.");
  if (!players.includes(ME) || question?.kind !== "whether" || !finding) return;
  const { clause } = question;
  const isAbsent = finding.verdict === Boolean(clause.negated) || finding.value === 0;
  if (!isAbsent || isState(clause.verb) || clause.verb.answers) return;
  const isSeen = (changes: Partial<Clause<Referent>>): boolean => {
    const { verdict, value } = factFinding(stage, finding.trace, { ...clause, ...changes, negated: false });
    return Boolean(verdict ?? value);
  };
  const isCounted =
    typeof (clause.amount ?? clause.repeats) === "number" ||
    entitiesOf(clause.object).some(({ count = 1 }) => count > 1);
  if (isCounted && !clause.times?.length && isSeen({ times: [{ kind: "in total" }] }))
    throw new NotUnderstood("It is not clear whether that is asked of the last action, or of them all together.");
  const role = (["doer", "means"] as const).find((each) => isPermanent(clause[each]));
  if (role && isSeen({ [role]: undefined }))
    throw new NotUnderstood("That happens, but it is not clear that it is that card's doing.");
}
