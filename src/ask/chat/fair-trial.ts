/** An answer may not come of how we staged the story: of what we left out, supplied or chose for a player. */

import { permanents } from "../../engine/state/read.ts";
import type { TriggeredAbility } from "../../ir/ability.ts";
import { isSelf } from "../../ir/filter.ts";
import { contains } from "../../oracle/tree.ts";
import { askedRole, everDenoted, isNumberAsked, isYesOrNo } from "../answer/facts.ts";
import type { Finding } from "../answer/finding.ts";
import type { Producer } from "../answer/producers.ts";
import { couldBringAbout, producersOf } from "../answer/producers.ts";
import type { Clause, Mood, Question, Referent } from "../meaning.ts";
import { entitiesIn, entitiesOf, playersOf, things } from "../meaning.ts";
import { Ambiguous, NotUnderstood } from "../not-understood.ts";
import { isPayment } from "../pairs/comparisons.ts";
import { abilitiesIn, hasKind, isOwnArrival, triggersOf } from "../pairs/traits.ts";
import { denoted, isEntity } from "../play/denote.ts";
import type { Match } from "../play/match.ts";
import { eventMatches } from "../play/match.ts";
import type { Scene, Trace } from "../play/trace.ts";
import { faceOf, zonesIn } from "../stage/card-facts.ts";
import type { Placement } from "../stage/draft.ts";
import { placementOf } from "../stage/draft.ts";
import { ME } from "../story/players.ts";
import type { Verb } from "../verb.ts";
import { isState } from "../verb.ts";
import { ATTACK } from "../verbs/combat.ts";
import { DIE } from "../verbs/dying.ts";
import { LOSE_GAME } from "../verbs/life.ts";
import { ENTER } from "../verbs/zones.ts";
import { isTrial } from "./two-cards/trials.ts";

type Bound = Clause<Referent>;
/** Why the finding says nothing of the game that the asker has in mind, if it does not. */
type Check = (finding: Finding, clause: Bound, mood: Mood) => string | false | undefined;

/** A verb with its own way to answer may overlook what is asked for, and say only whether it happens. */
const onlyWhether: Check = ({ verdict }, clause, mood) =>
  mood === "whether" &&
  (clause.timing === "when" || !isYesOrNo(clause)) &&
  verdict !== undefined &&
  "It could be told whether that happens, but not what is asked about it.";

const byNobody: Check = ({ scenes, trace }, clause, mood) => {
  const hasCandidates = trace.draft.placed.some(({ entity, zone }) => entity.key >= 0 && zone === "battlefield");
  const role = mood === "whether" && !isState(clause.verb) && !clause.verb.answers ? askedRole(clause) : undefined;
  return (
    role &&
    (clause[role]?.kind === "players" || (!hasCandidates && !isNumberAsked(clause))) &&
    scenes.length === 0 &&
    "The question takes for granted that this happens, and in the game as it was read it does not."
  );
};

/** The answers to each choice of how to cast a spell, of which 0 is the usual way. */
const waysChosen = ({ scenes }: Trace): unknown[] =>
  scenes.flatMap(({ notice }) =>
    notice.kind === "chose" && notice.decision.kind === "option" && notice.decision.purpose === "way"
      ? [notice.answer]
      : [],
  );

/** Whether some mana can pay for a spell is asked of its usual cost, and of a source whose own cost can be paid. */
const otherPayment: Check = ({ trace, verdict, reasons }, { verb, manner }) => {
  const isOtherWay = waysChosen(trace).some((way) => way !== 0);
  const isUnpaid =
    reasons.some(({ rules }) => rules.includes("601.2g")) &&
    trace.draft.placed.filter(({ entity }) => entity.key >= 0).length <= 2;
  return (
    verb.name === "pay with" &&
    (verdict ? isOtherWay && !manner?.using : isUnpaid) &&
    "That turns on how the cost is paid, which the question does not say."
  );
};

/** 603.2: "its death trigger" may be an ability that triggers on entering too, and that is not what is asked. */
const onOtherEvent: Check = ({ trace, verdict }, { verb, object }) => {
  const word = verb.name === "trigger" && object?.kind === "ability" ? object.which.word : undefined;
  const isSeen = (each: Verb): boolean => eventMatches(trace, { verb: each }, { from: 0 }).length > 0;
  const needed = word === "dies" ? DIE : word === "enters" ? ENTER : word === "attack" ? ATTACK : undefined;
  return verdict && needed && !isSeen(needed) && "That ability triggers, but not on that event.";
};

/** We put the card on the battlefield, and all that could have brought it about is what it does as it enters. */
const neverArrived: Check = (finding, clause, mood) => {
  const { trace, verdict, value } = finding;
  const producers =
    mood === "whether" && (value === 0 || verdict === false) && !clause.negated ? producersOf(trace, clause) : [];
  const isIdle = ({ entity, ability }: Producer): boolean =>
    ability.kind === "triggered" &&
    ability.event.kind === "enters" &&
    isSelf(ability.event.object) &&
    placementOf(trace.draft, entity)?.zone === "battlefield" &&
    !trace.draft.expected.some((each) => entitiesIn(each.clause).some(({ key }) => key === entity.key));
  return (
    producers.length > 0 &&
    !clause.other &&
    producers.every(isIdle) &&
    "It is not said that the card is cast, or how it enters."
  );
};

/** "With five cards in hand" may or may not count the spell that is cast. */
const amongTheHand: Check = ({ trace: { draft }, value }) => {
  const spell = draft.placed.find(({ name }) =>
    draft.assumed.some((each) => each.startsWith(`${name} is one of the cards`)),
  );
  const countsHand = spell && zonesIn(abilitiesIn(spell.entity.card)).includes("hand");
  return value !== undefined && countsHand && `It is not clear whether ${spell.name} is one of the cards in hand.`;
};

/** "How many?" takes for granted that it happens. If it does, though not as it was read, "0" comes of the reading. */
const noneAsRead: Check = ({ trace, value }, { verb, doer, repeats }) => {
  const isOfPlayer = doer?.kind === "players" && repeats === undefined;
  const seen =
    value === 0 && !isState(verb) && verb.name !== "trigger"
      ? eventMatches(trace, { verb, doer: isOfPlayer ? undefined : doer }, trace.draft.episode)
      : [];
  return (
    doer?.kind === "things" && seen.length > 0 && "That happens, but not in the way in which the question was read."
  );
};

/** "Does Imperial Recruiter put the creature onto the battlefield?" is not so because Imperial Recruiter gets there. */
const ofItself: Check = ({ trace, verdict }, clause, mood) => {
  const [[plain], [source]] = [entitiesOf(clause.object), [clause.doer, clause.means].flatMap(entitiesOf)];
  // A description such as "the creature" was taken for the card that acts.
  if (
    source &&
    plain === source &&
    clause.object?.kind === "things" &&
    !clause.object.isPronoun &&
    clause.verb.name !== "trigger"
  )
    return `It is not clear whether that is asked of ${source.card?.name ?? "it"} itself.`;
  if (
    mood !== "whether" ||
    !verdict ||
    clause.negated ||
    !plain ||
    plain.card ||
    !source?.card ||
    placementOf(trace.draft, plain)
  )
    return false;
  const matches = eventMatches(trace, clause, trace.draft.episode);
  const isSource = ({ object, position }: Match): boolean => object !== undefined && isEntity(position, source, object);
  return matches.length > 0 && matches.every(isSource) && `That happens only to ${source.card.name} itself.`;
};

/** With a spell of our own making, anything can be done to "something". */
const byAnySpell: Check = ({ trace: { draft }, verdict }, { object }, mood) => {
  const isVague = entitiesOf(object).some(({ card, qualities }) => !card && qualities.length === 0);
  const isOurs = draft.placed.some(({ entity, label }) => entity.key < 0 && draft.steps.at(-1)?.cast === label);
  return mood === "can" && verdict && isVague && isOurs && "The question does not say what that would be done with.";
};

/** "How much do I take from a 6/6?" is not "none" because no 6/6 is in the game. */
const fromNothing: Check = ({ trace, value, verdict }, { verb, doer, means, object }, mood) =>
  mood === "whether" &&
  (value === 0 || verdict === false) &&
  [doer, means, verb.name === "have ability" ? object : undefined]
    .flatMap(entitiesOf)
    .some((each) => !each.card && each.count !== 0 && everDenoted(trace, things(each)).length === 0) &&
  "Something that is spoken of is not in the game.";

/** What is tried with a card that the story has cast already is tried with a second one, in another way. */
const withSecondCopy: Check = ({ trace: { draft } }, clause, mood) =>
  (isTrial({ verb: clause.verb }) || (mood === "can" && !clause.repeats && !clause.isAgain && !clause.sequels)) &&
  draft.placed.some(({ entity, count }) => entity.card && count > (entity.count ?? count)) &&
  "It is not clear whether that is asked of the spell that was cast, or of another.";

/** What shields a player from a creature does so in combat, which is not among the deeds of one that has abilities. */
const withoutCombat: Check = ({ trace, verdict }, { verb, doer, object, word, negated }) => {
  const [[shield], [threat]] = [entitiesOf(doer), object?.kind === "things" ? object.entities : []];
  const own = abilitiesIn(shield?.card);
  const shields = hasKind(own, "prevent", "combatCost") || contains(own, ({ keyword }) => keyword === "protection");
  const isUntried =
    threat && faceOf(threat)?.types.includes("Creature") && trace.draft.steps.every(({ attack }) => !attack);
  return (
    verb.name === "stop" &&
    verdict === Boolean(negated) &&
    !word &&
    shields &&
    isUntried &&
    !hasKind(own, "chosen") &&
    "It is not clear whether that is asked of its attack, or of its abilities."
  );
};

/** "How much if I cast four spells?" was measured at one of them. */
const atOneOfSeveral: Check = ({ value, scenes }, { times = [] }) =>
  value !== undefined &&
  times.some(
    (time) =>
      time.kind === "as" &&
      time.clause.verb.name === "cast" &&
      entitiesOf(time.clause.object).some(({ count = 1 }) => count > Math.max(1, scenes.length)),
  ) &&
  "It is not clear whether that is asked of each spell, or of all together.";

/** "Which permanents survive it?" asks for a sort of permanent, and not for those that we supplied. */
const amongOurs: Check = ({ trace: { draft } }, clause, mood) => {
  const role = mood === "whether" && clause.negated ? askedRole(clause) : undefined;
  const isTold = draft.placed.some(({ entity, zone }) => entity.key >= 0 && zone === "battlefield");
  return role && !isNumberAsked(clause) && !isTold && "The question does not say what is on the battlefield.";
};

/** "What do I pay?" may take in what a trigger such as ward asks for once the spell has been cast. */
const withLaterPayment: Check = ({ trace, value }, { verb, doer }) =>
  value !== undefined &&
  /^(cost|spend)$/.test(verb.name) &&
  trace.forks.some((fork) => isPayment(fork) && playersOf(doer).every((name) => name === fork.player)) &&
  "More is asked for once it has been cast, and it is not clear whether that counts.";

/** "Can I sacrifice it to both at once?" was tried with one after the other. */
const oneAfterAnother: Check = ({ verdict }, { isSimultaneous, object, means }, mood) =>
  mood === "can" &&
  verdict &&
  isSimultaneous &&
  means &&
  entitiesOf(object).every(({ count }) => count === 1) &&
  "That could be tried only one after the other, and not at once.";

/** What is asked of a spell was tried on a permanent that we supplied. */
const onPermanentInstead: Check = ({ trace: { draft } }, { object }) =>
  entitiesOf(object).some(
    (entity) =>
      !entity.card &&
      entity.qualities.some(({ kind }) => kind === "spell") &&
      placementOf(draft, entity)?.zone === "battlefield",
  ) && "That is asked of a spell, and could be tried only on a permanent.";

/** A creature that dies of itself, once a permanent that only stood by has gone, is not killed by that permanent. */
const onceItHasGone: Check = ({ trace: { draft, names }, verdict, scenes }, { verb, doer }) => {
  const isThere = ({ game }: Scene): boolean =>
    doer !== undefined &&
    denoted({ game, names, draft }, doer).some((id) => permanents(game).some((each) => each === id));
  return (
    verb.name === "kill" &&
    verdict &&
    entitiesOf(doer).some((entity) => placementOf(draft, entity)?.zone === "battlefield") &&
    draft.steps.every(({ at, resolve }) => (at ?? resolve) !== undefined) &&
    !scenes.some(isThere) &&
    "It dies only once that card has gone, and of what the question does not say."
  );
};

/** "Is it free?" is not "no" because we had it cast for its mana cost, where another way was open. */
const inUsualWay: Check = ({ trace, verdict }, { verb, amount, manner }) =>
  verb.name === "cost" &&
  amount === 0 &&
  verdict === false &&
  !manner?.using &&
  waysChosen(trace).length > 0 &&
  "It can be cast in more than one way. Ask whether it can be cast without paying its mana cost.";

const CHECKS: readonly Check[] = [
  inUsualWay,
  onPermanentInstead,
  onceItHasGone,
  withLaterPayment,
  amongOurs,
  atOneOfSeveral,
  withoutCombat,
  fromNothing,
  withSecondCopy,
  noneAsRead,
  ofItself,
  byAnySpell,
  amongTheHand,
  neverArrived,
  onlyWhether,
  byNobody,
  otherPayment,
  onOtherEvent,
];

/** Nothing comes of a deed that we had a nameless effect do, where a named card that says to do it was never used. */
function byUnnamedEffect({ trace, value, text }: Finding): string | undefined {
  const { steps, expected, placed } = trace.draft;
  const deeds = expected.filter(({ span }) => steps[span.from]?.effect !== undefined).map(({ clause }) => clause);
  const unused = placed.find(
    ({ entity, label }) =>
      !steps.some(({ cast, activate }) => (cast ?? activate) === label) &&
      abilitiesIn(entity.card).some(
        (each) =>
          (each.kind !== "triggered" || isOwnArrival(each.event)) &&
          deeds.some((deed) => couldBringAbout(each, deed.verb) && !entitiesIn(deed).includes(entity)),
      ),
  );
  return unused && (value === 0 || text?.startsWith("Nothing"))
    ? `It is not clear whether that is done by ${unused.name}.`
    : undefined;
}

/** A summary that is silent on what a named card does answers another question. */
function leavesCardOut({ trace, unsure = [], text = "" }: Finding): string | undefined {
  const hasTriggered = ({ label }: Placement): boolean =>
    trace.scenes.some(
      ({ notice, game }) =>
        notice.kind === "triggered" && trace.names.labelOf(game, notice.triggered.frame.source) === label,
    );
  const left = trace.draft.placed.find((each) => each.entity.card && !text.includes(each.name) && hasTriggered(each));
  return left && (unsure.length > 0 || text.startsWith("Nothing happens"))
    ? `What ${left.name} does rests on more than the question says.`
    : undefined;
}

/** We put it on the battlefield, where its size may be asked for just after it entered. */
function growsOnArrival({ trace: { draft } }: Finding, of: Referent): Placement | undefined {
  const grows = ({ event, body }: TriggeredAbility): boolean =>
    isOwnArrival(event) && hasKind(body, "boost", "putCounters");
  return entitiesOf(of)
    .flatMap((entity) => placementOf(draft, entity) ?? [])
    .find(
      ({ entity, zone }) =>
        zone === "battlefield" &&
        draft.steps.length === 0 &&
        entity.relatives.length === 0 &&
        triggersOf(entity.card).some(grows),
    );
}

/** The battlefield is empty only because the question has not said what is on it. */
function onEmptyBoard({ trace: { draft }, text = "" }: Finding): string | undefined {
  const isTold = draft.expected.some(
    ({ clause }) => clause.negated || entitiesIn(clause).some(({ count }) => count === 0),
  );
  if (!draft.players.includes(ME) || isTold) return undefined;
  if (/nothing for .* to copy/.test(text)) return "The question does not say what there is to copy.";
  const isSweeper = ({ entity, label }: Placement): boolean =>
    draft.steps.some(({ cast }) => cast === label) &&
    abilitiesIn(entity.card).some((each) => each.kind === "spell" && hasKind(each, "each"));
  return text.startsWith("Nothing happens") && draft.placed.some(isSweeper)
    ? "The question does not say what is on the battlefield."
    : undefined;
}

/** 800.4a: what becomes of a player's things as they leave shows only in a game that goes on without them. */
function afterTheEnd({ trace: { final, draft } }: Finding, of: Referent | undefined): string | undefined {
  const isTold = draft.expected.some(({ clause }) => clause.verb === LOSE_GAME);
  return final.state.over && isTold && of?.kind === "things" ? "It is not said how many players there are." : undefined;
}

export function requireFairTrial(question: Question<Referent> | undefined, finding: Finding | undefined): void {
  const fault =
    finding &&
    (byUnnamedEffect(finding) ??
      leavesCardOut(finding) ??
      (question?.kind === "outcome" ? (onEmptyBoard(finding) ?? afterTheEnd(finding, question.of)) : undefined));
  if (fault) throw new NotUnderstood(fault);
  const unarrived = finding && question?.kind === "aspects" ? growsOnArrival(finding, question.of) : undefined;
  if (unarrived) throw new NotUnderstood(`It is not said whether ${unarrived.name} has just entered.`);
  if (!finding || !question || !("clause" in question)) return;
  // Any other reading would only leave those words out.
  const apart = oneAfterAnother(finding, question.clause, question.kind);
  if (apart) throw new Ambiguous(apart);
  for (const check of CHECKS) {
    const own = check(finding, question.clause, question.kind);
    if (own) throw new NotUnderstood(own);
  }
}
