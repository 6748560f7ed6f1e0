/**
 * A "no" to whether something happens is also what a story that was misread would give. So it is given only with a
 * reason that bears on it, and not where the thing does happen and only a loose word keeps it from being seen.
 */

import { isPlayer } from "../../engine/state/ids.ts";
import type { TriggeredAbility } from "../../ir/ability.ts";
import type { Reason } from "../../scenario/result.ts";
import { groundsPicked } from "../answer/because.ts";
import { factFinding } from "../answer/consequences.ts";
import type { Conclusion, Finding } from "../answer/finding.ts";
import { saysText } from "../answer/grounds/card-text.ts";
import { blanked } from "../answer/influence.ts";
import { said } from "../answer/say.ts";
import { type Clause, entitiesOf, type Referent } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { wordsOf } from "../pairs/stopping.ts";
import { hasKind, triggersOf } from "../pairs/traits.ts";
import { eventMatches } from "../play/match.ts";
import type { Trace } from "../play/trace.ts";
import type { Stage } from "../stage/stage.ts";
import { isPermanentCard } from "../story/discourse.ts";
import { ME } from "../story/players.ts";
import { isState } from "../verb.ts";
import { MOVE } from "../verbs/zones.ts";

type Bound = Clause<Referent>;

const isPermanent = (source: Referent | undefined): boolean =>
  source?.kind === "things" && entitiesOf(source).some(({ card }) => !card || isPermanentCard(card));

/** A player says that a card does what it only lets happen, and counts over several actions without saying so. */
function requireNotLoose(stage: Stage, { trace }: Finding, clause: Bound): void {
  const isSeen = (changes: Partial<Bound>): boolean => {
    const { verdict, value } = factFinding(stage, trace, { ...clause, ...changes, negated: false });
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

/** It happens to another player, or in another amount. */
function whatHappensInstead(trace: Trace, { verb, object, word }: Bound): Reason[] {
  const isMove = verb.name === "move";
  const isParticular = isMove || entitiesOf(object).some(({ card, isGiven }) => card ?? isGiven);
  const loose = { verb: isMove ? MOVE : verb, word, object: isParticular ? object : undefined };
  const matches = verb.name === "trigger" ? [] : eventMatches(trace, loose, trace.draft.episode);
  return matches.length > 0
    ? [{ text: said(loose, matches), rules: isMove ? ["400.3"] : [verb.rule ?? []].flat() }]
    : [];
}

/** A control: it does happen in the same story once one of the named permanents has no text. */
function whatHinders(stage: Stage, { draft, departures }: Trace, clause: Bound): Reason[] {
  return draft.placed.flatMap((each) => {
    const control =
      each.entity.card && each.zone === "battlefield"
        ? stage.trace(blanked({ ...draft, departures }, each))
        : undefined;
    const isSeen = control?.isWhole && eventMatches(control, clause, draft.episode).length > 0;
    return isSeen ? wordsOf(stage, each.entity) : [];
  });
}

/** The kind of instruction by which a verb comes about, where it has another name. */
const KINDS_BY_VERB: Readonly<Record<string, string>> = {
  "gain life": "gainLife",
  "lose life": "loseLife",
  "deal damage": "dealDamage",
  "put counters": "putCounters",
  exile: "move",
  return: "move",
  get: "draw",
};

/** The story has an event, and it is not the one that the only trigger which could do that waits for. */
function whatIsAwaited({ draft, scenes }: Trace, { verb: { name }, object }: Bound): Reason[] {
  const sources = name === "trigger" ? entitiesOf(object) : draft.placed.map(({ entity }) => entity);
  const couldDoIt = ({ body }: TriggeredAbility): boolean =>
    name === "trigger" || hasKind(body, KINDS_BY_VERB[name] ?? name);
  const all = sources.flatMap(({ card }) =>
    card
      ? triggersOf(card)
          .filter(couldDoIt)
          .map((ability) => ({ card, ability }))
      : [],
  );
  const hasTriggered = all.some(({ ability }) =>
    scenes.some(({ notice }) => notice.kind === "triggered" && notice.triggered.ability.text === ability.text),
  );
  const last = all.at(-1);
  if (!last || hasTriggered || draft.steps.length === 0) return [];
  return [{ text: `That is not what it waits for. ${saysText(last.card.name, last.ability)}`, rules: ["603.2"] }];
}

/** 603.4: "if an opponent controls more lands than you" is false in any game that is as bare as ours. */
function requireConditionsTold({ draft, entries }: Trace): void {
  const told = draft.expected.filter(({ clause, isOnlyAim }) => isState(clause.verb) && !isOnlyAim);
  const isOpen = ({ idle, rules }: Trace["entries"][number]): boolean =>
    rules.includes("603.4") &&
    idle?.ability?.kind === "triggered" &&
    hasKind(idle.ability.interveningIf, "count", "occurred");
  if (told.length <= 1 && draft.steps.filter(({ by }) => by).length <= 1 && entries.some(isOpen))
    throw new NotUnderstood("That depends on a condition of which the question says nothing.");
}

/** The conclusion, with its reason if that had to be looked for. Throws if it is a "no" that has none. */
export function firmly(stage: Stage, conclusion: Conclusion): Conclusion {
  const { finding, outcomes } = conclusion;
  const { clause, trace, verdict, value, focus } = finding;
  if (outcomes.length > 0 || !trace.draft.players.includes(ME)) return conclusion;
  if (verdict === false || value === 0) requireConditionsTold(trace);
  if (!clause || finding.reasons.length > 0) return conclusion;
  const isAbsent = verdict === Boolean(clause.negated) || value === 0;
  if (!isAbsent || isState(clause.verb) || clause.verb.answers) return conclusion;
  requireNotLoose(stage, finding, clause);
  const grounds = groundsPicked(stage, finding);
  const isActed = trace.draft.steps.length > 0;
  // That nothing set an ability off is a reason only where something was told to happen.
  if (grounds.some(({ force, isIdle, at }) => force !== "story" && (!isIdle || at !== undefined || isActed)))
    return conclusion;
  const reasons = [
    whatHappensInstead(trace, clause),
    whatHinders(stage, trace, clause),
    whatIsAwaited(trace, clause),
  ].find(({ length }) => length > 0);
  if (reasons) return { ...conclusion, finding: { ...finding, reasons } };
  // What was done to it, and was not enough, is reason enough.
  const isStruck = grounds.some(
    ({ about, at }) => at !== undefined && about.some((id) => focus.includes(id) || isPlayer(id)),
  );
  if (isActed && isStruck) return conclusion;
  throw new NotUnderstood(
    "That does not happen in the game as it was read, but no rule or ability was found to be why.",
  );
}
