/**
 * Answers a question that names a card and does not tell how it is used, by putting it to work. That something does not
 * happen counts only beside a control in which it does, and which differs in one thing that the question says.
 */

import { controllerOf } from "../../engine/characteristics/view.ts";
import { nameOf } from "../../engine/characteristics/words/names.ts";
import { isPlayer } from "../../engine/state/ids.ts";
import { conclude } from "../answer/conclude.ts";
import { askedRole, isNumberAsked, isYesOrNo, matchesOf } from "../answer/facts.ts";
import type { Conclusion, Finding } from "../answer/finding.ts";
import { settledBy } from "../answer/finding.ts";
import { blanked } from "../answer/influence.ts";
import { instructs } from "../answer/producers.ts";
import { eventsIn } from "../answer/stretches.ts";
import type { Clause, Entity, Mood, Referent, Time } from "../meaning.ts";
import { entitiesIn, entitiesOf } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { eventMatches } from "../play/match.ts";
import { faceOf, targetSlotsIn } from "../stage/card-facts.ts";
import { atTimes } from "../stage/clock.ts";
import type { Draft } from "../stage/draft.ts";
import { emptyDraft, placementOf } from "../stage/draft.ts";
import type { Stage } from "../stage/stage.ts";
import { byItself } from "../stage/tell.ts";
import { isAnyCard } from "../story/discourse.ts";
import { isState } from "../verb.ts";
import { TARGET } from "../verbs/core.ts";
import { isOfArrival, onlyAimed } from "./deeds.ts";
import type { Plan, Setting } from "./plans.ts";
import { plansFor, played } from "./plans.ts";
import { wordsOf } from "./stopping.ts";
import { abilitiesIn, aimsOf, hasKind } from "./traits.ts";

declare module "../meaning.ts" {
  interface Clause<N> {
    /** It is asked of a game in which a card of the question is put to work, since the story does not tell how. */
    readonly isDemonstrated?: boolean;
  }
}

type Bound = Clause<Referent>;

const UNSHOWN = "No game was found that shows this.";

/** A game, and the clause as it is asked of it. */
interface Shown {
  readonly plan: Plan;
  readonly draft: Draft;
  readonly clause: Bound;
}

/** Whether it happens at all, in whatever amount. */
function isSeenIn(
  stage: Stage,
  draft: Draft,
  { negated: _negated, amount: _amount, repeats: _repeats, ...clause }: Bound,
): boolean {
  const near = stage.trace(draft);
  if (!near?.isWhole) return false;
  if (matchesOf(near, clause, draft.episode).length > 0) return true;
  const far = isState(clause.verb) ? undefined : stage.trace(draft, "far");
  return far !== undefined && eventMatches(far, clause, draft.episode).some(({ scene }) => scene?.cause !== undefined);
}

const cardsActing = ({ doer, means }: Bound): Entity[] => [doer, means].flatMap(entitiesOf).filter(({ card }) => card);

/** The clause without the cards that it is said to be done by or with. */
function withoutCards(clause: Bound, cards: readonly Entity[]): Bound {
  const other = (role: Referent | undefined): Referent | undefined =>
    entitiesOf(role).some((each) => cards.includes(each)) ? undefined : role;
  return { ...clause, doer: other(clause.doer), means: other(clause.means) };
}

function isSeenWithout(stage: Stage, draft: Draft, entity: Entity, clause: Bound): boolean {
  const own = placementOf(draft, entity);
  return own !== undefined && isSeenIn(stage, blanked(onlyAimed(draft, emptyDraft([])), own), clause);
}

/** A card "does" what happens only because it is there, and what is done "with" a card that only stands by is done beside it. */
function clauseSeen(stage: Stage, draft: Draft, clause: Bound, { user }: Plan): Bound | undefined {
  if (isSeenIn(stage, draft, clause)) return clause;
  const standsBy = (entity: Entity): boolean =>
    entity.key !== user?.entity.key &&
    placementOf(draft, entity)?.zone === "battlefield" &&
    abilitiesIn(entity.card).some(({ kind }) => kind === "static");
  const beside = withoutCards(clause, entitiesOf(clause.means).filter(standsBy));
  if (entitiesOf(clause.doer).length > 0 && isSeenIn(stage, draft, beside)) return beside;
  const cards = cardsActing(clause);
  const loose = withoutCards(clause, cards);
  const isTheirDoing =
    cards.length > 0 &&
    isSeenIn(stage, draft, loose) &&
    cards.every((each) => placementOf(draft, each) && !isSeenWithout(stage, draft, each, loose));
  return isTheirDoing ? loose : undefined;
}

/** The plan's game, with the choices and the passing of time by which it is seen, if there are any. */
function shownBy(stage: Stage, plan: Plan, game: Draft, asked: Bound): Shown | undefined {
  const [draft] = atTimes(stage, game, asked.times);
  const clause = draft && clauseSeen(stage, draft, asked, plan);
  if (clause) return { plan, draft: game, clause };
  const isOfChoice =
    plan.user && isYesOrNo(asked) && !isState(asked.verb) && !asked.negated && !asked.timing && !asked.times?.length;
  const [chosen] = isOfChoice ? byItself(stage.attempting, game, asked) : [];
  return chosen && { plan, draft: chosen, clause: asked };
}

/** It is seen in the plan's game once one supposition is left out, or one of the other cards has no text. */
function hasControl(stage: Stage, setting: Setting, plan: Plan, game: Draft): boolean {
  const { clause, supposed } = setting;
  const own = [plan.user?.entity ?? [], entitiesIn(clause)].flat().map(({ key }) => key);
  const others = game.placed.filter(
    ({ entity, zone }) => entity.card && zone === "battlefield" && !own.includes(entity.key),
  );
  const isCause = (left: Bound): boolean =>
    played(stage, { ...setting, supposed: supposed.filter((each) => each !== left) }, plan).some((control) =>
      isSeenIn(stage, control, clause),
    );
  return (
    !clause.times?.length &&
    (others.some(({ entity }) => isSeenWithout(stage, game, entity, clause)) || supposed.some(isCause))
  );
}

/** Verbs that a card does only by an instruction of that kind. */
const LITERAL = /^(target|destroy|deal damage|draw|counter|gain life)$/;

/** "Does Blood Artist deal damage?" is asked of the card alone, and nothing in its text says to. */
function isNotInItsText({ story, supposed, clause }: Setting, { user }: Plan): boolean {
  const { verb, object, other, word, qualities, times = [] } = clause;
  const [card, second] = cardsActing(clause);
  const own = abilitiesIn(card?.card);
  const isBare =
    entitiesOf(object).every(isAnyCard) &&
    !other &&
    !word &&
    !qualities &&
    times.length + supposed.length === 0 &&
    story.placed.length <= 1;
  const isSaid =
    verb === TARGET
      ? targetSlotsIn(own).length + aimsOf(card?.card).length > 0
      : instructs(own, verb) || hasKind(own, "divideDamage", "fight");
  const isPlain =
    own.every((each) => each.kind !== "static" || isOfArrival(each)) &&
    !(
      verb.name === "deal damage" &&
      faceOf({ card: card?.card })?.types.includes("Creature") &&
      !hasKind(own, "loseLife")
    );
  return (
    user?.entity.key === card?.key &&
    !second &&
    LITERAL.test(verb.name) &&
    isBare &&
    isPlain &&
    !isSaid &&
    !clause.negated
  );
}

/** An amount that comes of what we supplied, or of a board that is bare only because nothing is told of it, is no answer. */
function requireAmountTold({ story, supposed, clause }: Setting, { plan: { deed }, draft }: Shown): void {
  const isAsked = isNumberAsked(clause) || typeof (clause.amount ?? clause.repeats) === "number";
  const isOfOurs = hasKind(deed?.body, "measured") && draft.placed.some(({ entity }) => entity.key < 0);
  const isBare =
    supposed.length === 0 &&
    story.expected.length <= 1 &&
    hasKind(deed?.body, "count", "measured", "x", "each", "recalled", "if", "depending");
  // "Twice" may be meant of all that a permanent does, its entering too.
  const isOfPart = clause.repeats !== undefined && deed?.ability.kind === "activated";
  if (isAsked && (isOfOurs || isBare || isOfPart))
    throw new NotUnderstood("That amount rests on more than the question says.");
}

/** Who does it is told of the game that we set up, so the answer says which that is. */
function withGameTold(finding: Finding, { plan: { user } }: Shown): Finding {
  if (!user || finding.text === undefined) return finding;
  const [aim] = finding.trace.scenes.flatMap((scene) =>
    eventsIn(scene, "target").map(({ target }) =>
      isPlayer(target)
        ? nameOf(scene.game, target)
        : `something that ${nameOf(scene.game, controllerOf(scene.game, target))} controls`,
    ),
  );
  return {
    ...finding,
    text: `Where ${user.holder} uses ${user.entity.card?.name}${aim ? ` on ${aim}` : ""}: ${finding.text}`,
  };
}

export function demonstrated(
  stage: Stage,
  story: Draft,
  kind: Mood,
  { isDemonstrated: _flag, times = [], ...asked }: Bound,
): Conclusion {
  const isSupposition = ({ kind }: Time<Referent>): boolean => kind === "as" || kind === "after";
  const clause = { ...asked, times: times.filter((time) => !isSupposition(time)) };
  const setting = {
    story,
    clause,
    supposed: times.filter(isSupposition).flatMap((time) => ("clause" in time ? time.clause : [])),
  };
  const mood = kind === "can" ? "whether" : kind;
  const games = plansFor(setting).flatMap((plan) => played(stage, setting, plan).map((game) => ({ plan, game })));
  const [shown, ...others] = games.flatMap(({ plan, game }) => shownBy(stage, plan, game, clause) ?? []);
  if (!shown) {
    const lacking =
      kind === "whether" && isYesOrNo(clause) && !clause.timing
        ? games.find(({ plan }) => plan.user && isNotInItsText(setting, plan))
        : undefined;
    const trace = lacking && stage.trace(lacking.game);
    if (lacking?.plan.user && trace?.isWhole) {
      const reasons = wordsOf(stage, lacking.plan.user.entity).map(({ text }) => ({
        text: `Nothing in its text does that. ${text}`,
        rules: [clause.verb.rule ?? "608.2c"],
      }));
      return settledBy({ trace, key: "false", verdict: false, focus: [], scenes: [], reasons });
    }
    const denied =
      isYesOrNo(clause) && !clause.timing && kind !== "can"
        ? games.find(({ plan, game }) => hasControl(stage, setting, plan, game))
        : undefined;
    if (!denied) throw new NotUnderstood(UNSHOWN);
    return conclude(stage, denied.game, { kind: mood, clause });
  }
  requireAmountTold(setting, shown);
  const answerIn = (each: Shown): Conclusion => conclude(stage, each.draft, { kind: mood, clause: each.clause });
  const conclusion = answerIn(shown);
  const { finding } = conclusion;
  const isMissed =
    finding.scenes.length === 0 &&
    !isState(clause.verb) &&
    isYesOrNo(clause) &&
    mood !== "must" &&
    (clause.amount ?? clause.repeats) === undefined;
  if (
    isMissed ||
    conclusion.outcomes.length > 0 ||
    finding.value === 0 ||
    (!isYesOrNo(clause) &&
      others.some(
        (each) => each.plan.deed !== shown.plan.deed && shown.plan.deed && answerIn(each).finding.key !== finding.key,
      ))
  )
    throw new NotUnderstood(UNSHOWN);
  const role = isNumberAsked(clause) ? undefined : askedRole(clause);
  // "Which creatures does it kill?" asks for a sort, and not for those that we supplied.
  if (role && clause[role]?.kind !== "players" && shown.draft.placed.some(({ entity }) => entity.key < 0))
    throw new NotUnderstood(UNSHOWN);
  return role ? { ...conclusion, finding: withGameTold(finding, shown) } : conclusion;
}
