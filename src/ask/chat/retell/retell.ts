/** Retells a player's question as a judge would put it: the situation first, with all that it takes for granted. */
import { contains } from "../../../oracle/tree.ts";
import type { Clause, Sentence } from "../../meaning.ts";
import { ME } from "../../story/players.ts";
import { withDevotionColors } from "../devotion.ts";
import { withAbilityTargeted } from "./abilities.ts";
import { withArrivalTold } from "./arrivals.ts";
import { impliedBy } from "./implied.ts";
import {
  castToEnter,
  combatant,
  inTotal,
  introducing,
  inUntapStep,
  withBlocker,
  withCaster,
  withCreatureToken,
  withLegend,
  withOwnBenefit,
  withPair,
  withSecondCopy,
  withSingulars,
  withTriggerer,
} from "./meant.ts";
import { conditionsOf, definite, nounsIn, withClauses, withNouns } from "./nouns-in.ts";
import { earlierFirst, nounFirst, situationFirst } from "./order.ts";
import {
  withOpponentsObstacle,
  withOthersDrain,
  withOthersHindrance,
  withOthersTarget,
  withOwnVictim,
} from "./sides.ts";
import { withUnnamedVictim } from "./victims.ts";

function withImplied(sentence: Sentence, told: Clause[]): Sentence {
  const implied = new Map<Clause, Clause[]>();
  const whole = withClauses(sentence, (original, isAsked) => {
    const plain = [
      withCaster,
      withOthersTarget,
      withAbilityTargeted,
      withSecondCopy,
      withPair,
      withLegend,
      withTriggerer,
      ...(isAsked
        ? [inTotal, withOthersDrain, inUntapStep]
        : [withBlocker, withUnnamedVictim, withOwnVictim, introducing, castToEnter, withCreatureToken]),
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
  const ordered = situationFirst(withSingulars(withDevotionColors(sentences))).map((sentence, at) =>
    at === 0 ? nounFirst(earlierFirst(withOwnBenefit(withOpponentsObstacle(withArrivalTold(sentence))))) : sentence,
  );
  // Whoever names the players leaves little unsaid, and "the other player" is not known.
  if (contains(sentences, ({ kind, name }) => kind === "player" && name !== ME))
    return ordered.map((each) => withClauses(each, withCaster));
  const told: Clause[] = [];
  return ordered.map(withOthersHindrance).map((sentence) => withImplied(sentence, told));
}
