/** Retells a player's question as a judge would put it: the situation first, with all that it takes for granted. */

import type { TriggeredAbility } from "../../../ir/ability.ts";
import { contains } from "../../../oracle/tree.ts";
import type { Clause, Sentence } from "../../meaning.ts";
import { hasKind, isOwnArrival, triggersOf } from "../../pairs/traits.ts";
import { ME } from "../../story/players.ts";
import { isState } from "../../verb.ts";
import { COUNTER } from "../../verbs/countering.ts";
import { CONTROL } from "../../verbs/states.ts";
import { orWhatHappens, withBareAmount, withYield } from "../counting-up.ts";
import { withDevotionColors } from "../devotion.ts";
import { withTheftTold } from "../stealing.ts";
import { isTrial } from "../two-cards/trials.ts";
import { withAbilityMeant, withPinger, withTapAbility } from "../using.ts";
import { withArrivalTold } from "./arrivals.ts";
import { withTokensMade } from "./at-work.ts";
import { impliedBy } from "./implied/index.ts";
import { aimIsThere, hostIsThere, victimIsThere } from "./implied/presence.ts";
import { withManaTapped } from "./mana.ts";
import { combatant, withAttacker, withBlocker, withHitter, withPair } from "./meant/combat.ts";
import {
  castToEnter,
  inTotal,
  inUntapStep,
  withGainer,
  withHands,
  withOutlet,
  withoutUndone,
  withTriggerer,
} from "./meant/deeds.ts";
import {
  introducing,
  withCreatureToken,
  withOneOfAKind,
  withSamples,
  withSingulars,
  withStuff,
} from "./meant/kinds.ts";
import { withAnsweredTrigger, withSpellsToAnswer } from "./meant/responses.ts";
import {
  withCaster,
  withFittingAim,
  withMannerTold,
  withoutAim,
  withSecondCopy,
  withSubjectKept,
  withSuccessAsked,
} from "./meant/spells.ts";
import {
  cardIn,
  conditionsOf,
  deed,
  definite,
  isNamedIn,
  nounsIn,
  sideOf,
  spellIn,
  withClauses,
  withNouns,
} from "./nouns-in.ts";
import {
  earlierFirst,
  inOrderSupposed,
  inTurnAsked,
  nounFirst,
  settingFirst,
  situationFirst,
  withResponse,
} from "./order.ts";
import { sourcesIn, withOwners } from "./owners.ts";
import { withProductsMade } from "./products.ts";
import { withCharacters, withSortsNamed, withTopic } from "./pronouns.ts";
import {
  withAskerActing,
  withCastersSettled,
  withOpponentsObstacle,
  withOthersAttacker,
  withOthersTarget,
  withOwnMeant,
  withOwnSide,
  withOwnVictim,
} from "./sides.ts";
import { withNewcomer, withOwnState, withSettingApart, withSubjectTold } from "./subjects.ts";
import { asTrial, withAnyOfTheKind, withUseFolded } from "./trials.ts";
import { withUnnamedVictim } from "./victims.ts";

/** What a question's conditions need to be there already: a creature for its Aura, or the card that waits for them. */
function settingOf(asked: Clause, told: readonly Clause[]): Clause[] {
  const isResponse = contains(asked.times, ({ kind, to }) => kind === "response" && to !== undefined);
  const host =
    (isResponse
      ? victimIsThere(
          asked,
          [...told, ...conditionsOf(asked)].filter((each) => !each.times?.length),
        )
      : undefined) ?? hostIsThere(asked, told);
  const isWatching = ({ event, zones }: TriggeredAbility): boolean => !isOwnArrival(event) && zones === undefined;
  const watcher = sourcesIn(asked).find((each) => triggersOf(cardIn(each)).some(isWatching));
  const side =
    watcher?.kind === "thing" &&
    watcher.card &&
    !isNamedIn([...told, ...conditionsOf(asked)], watcher.card) &&
    sideOf(watcher.whose);
  const isConditional = conditionsOf(asked).some(({ verb }) => !isState(verb));
  return host.length === 0 && watcher && side && isConditional && !spellIn(watcher)
    ? [deed(CONTROL, side, watcher)]
    : host;
}

/** What is implied to be there is spoken of for the first time, though the question says "the creature". */
function introducingObject(said: Clause): Clause {
  const { verb, object } = said;
  const isDefinite =
    verb === CONTROL && object?.kind === "thing" && object.determiner === "the" && !object.card && !object.whose;
  return isDefinite && !hasKind(object.qualities, "card") ? { ...said, object: { ...object, determiner: "a" } } : said;
}

function withImplied(sentence: Sentence, told: Clause[]): Sentence {
  const implied = new Map<Clause, Clause[]>();
  const first =
    sentence.statements.length === 0 && sentence.question && "clause" in sentence.question
      ? sentence.question.clause
      : undefined;
  const setting = first && !isTrial(first) ? settingOf(first, told) : [];
  const whole = withClauses({ ...sentence, statements: [...setting, ...sentence.statements] }, (original, isAsked) => {
    const isOpenCounter =
      original.verb === COUNTER && !original.doer && !original.means && sentence.question?.kind !== "can";
    const tried =
      isAsked && sentence.question?.kind !== "must" && !isOpenCounter && !original.isDemonstrated
        ? asTrial(original, told)
        : original;
    if (isTrial(tried)) return withAnyOfTheKind(withOwnSide(tried), told);
    const there = isAsked ? [] : aimIsThere(withCaster(original, told), told);
    told.push(...there);
    const plain = [
      withCaster,
      withMannerTold,
      withoutAim,
      withOthersTarget,
      withSecondCopy,
      withPair,
      withTriggerer,
      ...(isAsked
        ? [
            withYield,
            withAbilityMeant,
            withGainer,
            inTotal,
            inUntapStep,
            ...(sentence.question?.kind === "can" ? [withSamples, withTapAbility, withPinger, withAskerActing] : []),
          ]
        : [
            withStuff,
            withOneOfAKind,
            withOutlet,
            withHitter,
            withFittingAim,
            withBlocker,
            withAttacker,
            withOthersAttacker,
            withUnnamedVictim,
            withOwnVictim,
            withOwnMeant,
            introducing,
            castToEnter,
            withCreatureToken,
          ]),
    ].reduce<Clause>((sofar, change) => change(sofar, told), original);
    const said = withNouns(plain, (noun) => combatant(noun, told));
    const own = impliedBy(
      said,
      told,
      !isAsked ? "told" : said.isDemonstrated ? "shown" : sentence.question?.kind === "whether" ? "whether" : "can",
    );
    const known = nounsIn(own);
    const again = withNouns(said, (noun) => (known.includes(noun) ? definite(noun) : noun));
    implied.set(again, [
      ...conditionsOf(said).flatMap((each) => implied.get(each) ?? []),
      ...there,
      ...own.map(introducingObject),
    ]);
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

type Retelling = (sentences: readonly Sentence[]) => readonly Sentence[];

/** For a message of one sentence only. */
const alone =
  (retell: (sentence: Sentence) => Sentence): Retelling =>
  (all) =>
    all.length === 1 ? all.map(retell) : all;

const RETELLINGS: readonly Retelling[] = [
  withCastersSettled,
  withUseFolded,
  alone(withoutUndone),
  alone(inOrderSupposed),
  alone(inTurnAsked),

  (all) => all.map(withSubjectKept).map(withSettingApart).map(withOwnState),
  settingFirst,
  withProductsMade,
  withTokensMade,
  withTheftTold,
  withAnsweredTrigger,
  withSpellsToAnswer,
  withSortsNamed,
  withCharacters,
  alone(withSubjectTold),
  withManaTapped,
  withNewcomer,
];

export function retold(sentences: readonly Sentence[]): Sentence[] {
  const inOrder = (all: readonly Sentence[]): Sentence[] =>
    all.map((sentence, at) =>
      withResponse(at === 0 ? nounFirst(earlierFirst(withOpponentsObstacle(withArrivalTold(sentence)))) : sentence),
    );
  const whole = situationFirst(
    withSingulars(withDevotionColors(withTopic(withBareAmount(withSuccessAsked(sentences)).map(withHands)))),
  );
  // Whoever names the players leaves little unsaid, and "the other player" is not known.
  if (contains(sentences, ({ kind, name }) => kind === "player" && name !== ME))
    return inOrder(whole).map((each) => withClauses(each, (said) => withCaster(said)));
  const told: Clause[] = [];
  const complete = RETELLINGS.reduce((sofar, retell) => retell(sofar), whole);
  return inOrder(withOwners(complete)).map((sentence) => orWhatHappens(withImplied(sentence, told), told));
}
