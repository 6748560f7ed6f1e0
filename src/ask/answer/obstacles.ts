/** The rule that stops what could not be staged. Never a search that ran out, or something that was only left out. */
import { activationsOf } from "../../engine/casting/activations.ts";
import { nameOf } from "../../engine/explain.ts";
import { isManaAbility } from "../../engine/mana/abilities.ts";
import { isObject } from "../../engine/state/ids.ts";
import { isIn, objectOf, objectsIn } from "../../engine/state/read.ts";
import { characteristicsOf } from "../../engine/view/view.ts";
import { contains } from "../../oracle/tree.ts";
import type { Reason } from "../../scenario/result.ts";
import { type Clause, entitiesIn, entitiesOf, type Referent, things } from "../meaning.ts";
import { denoted, denotes } from "../play/denote.ts";
import { eventMatches } from "../play/match.ts";
import { entriesIn, scenesIn, type Trace } from "../play/trace.ts";
import { faceOf } from "../stage/card-facts.ts";
import { type Draft, placementOf } from "../stage/draft.ts";
import type { Failure, Stage } from "../stage/stage.ts";
import { isState } from "../verb.ts";
import { focusOf } from "./facts.ts";
import { whyNoResponse } from "./responses.ts";

type Bound = Clause<Referent>;

/** A clause that could not be made true in a draft, with all the ways that were tried. */
export interface Attempt {
  readonly draft: Draft;
  readonly clause: Bound;
  readonly failures: readonly Failure[];
}

export interface Obstacle {
  readonly trace: Trace;
  readonly reasons: readonly Reason[];
}

type Explanation = (failure: Failure, attempt: Attempt) => readonly Reason[];

/** A refusal that cites only these says that something is missing, and the asker may just have left that out. */
const FOR_WANT_OF_SOMETHING =
  /^(601\.2[a-h]?|601\.3|602\.1|602\.2b?|118\.3|115\.1\w?|506\.1|508\.1[ab]|508\.8|509\.1a|104\.1|700\.2[a-c]?|608\.2d|305\.1|733\.1|732\.1)$/;
/** What a card is not by itself, but may well be in the game that the asker has in mind. */
const STATUS =
  /\b(tapped|untapped|attack|block|counters?|damage|token|this turn|enchanted|equipped|attached|commander|face)/;
const PLACE = /\b(control|owne?[dr]|graveyard|exile|hand|library|battlefield|a spell|a permanent|no longer)/;

export function isDecisive({ rules }: Reason): boolean {
  return rules.some((rule) => !FOR_WANT_OF_SOMETHING.test(rule));
}

const isTold = (draft: Draft, referent: Referent | undefined): boolean =>
  entitiesOf(referent).length > 0 &&
  entitiesOf(referent).every((entity) => placementOf(draft, entity) ?? entity.isGiven);

const refusalIf = (isSo: boolean | undefined, { refusal }: Failure): Reason[] => (isSo && refusal ? [refusal] : []);

const forbidden: Explanation = (failure) => refusalIf(failure.refusal && isDecisive(failure.refusal), failure);

/** 115.1: a card that the question names is not what the spell or ability can target. */
const unfitTarget: Explanation = (failure, { draft, clause, failures }) => {
  const causeIn = ({ refusal }: Failure): string | undefined =>
    refusal?.text.match(/can't target .*?, because (.*)/)?.[1];
  const cause = causeIn(failure);
  const aims = [clause, ...(clause.details ?? []), ...(clause.purposes ?? [])].filter(
    ({ verb }) => !("stacks" in verb),
  );
  const targets = aims.flatMap(({ object, other }) => entitiesOf(object ?? other));
  if (cause === undefined || !failure.isCertain || targets.length === 0) return [];
  const isIntrinsic =
    targets.every(({ card }) => card) &&
    !PLACE.test(cause) &&
    !failures.some((each) => STATUS.test(causeIn(each) ?? ""));
  return refusalIf(
    isIntrinsic || targets.every((entity) => placementOf(draft, entity)?.entity.card ?? entity.isGiven),
    failure,
  );
};

/** Whether a permanent of the story could let a card be cast, by an ability that has not been used. */
function hasUnusedPermission(draft: Draft, trace: Trace): boolean {
  const used = trace.scenes.flatMap(({ notice, game }) =>
    notice.kind === "resolving" ? (objectOf(game, notice.object).stack?.ability?.text ?? []) : [],
  );
  return draft.placed
    .flatMap(({ entity }) => faceOf(entity)?.abilities ?? [])
    .some(
      ({ kind, text }) =>
        kind !== "static" &&
        kind !== "keyword" &&
        /\b(may|to) (cast|play)\b|gains? flashback/.test(text) &&
        !used.includes(text) &&
        (kind !== "spell" || draft.steps.length === 0),
    );
}

/** 601.3: the story says where the card is, and nothing lets it be cast from there or in that way. */
const notPermitted: Explanation = (failure, { draft, clause }) => {
  const { refusal, trace, isCertain } = failure;
  if (!refusal || !isCertain || clause.means || hasUnusedPermission(draft, trace)) return [];
  const [entity] = entitiesOf(clause.object);
  const way = clause.manner?.using;
  if (way !== undefined && /can't (be )?cast .*using/.test(refusal.text))
    return refusalIf(
      draft.placed.length > 0 &&
        !/^(madness|miracle|suspend|foretell|plot|rebound|cascade)$/.test(way) &&
        (isTold(draft, clause.object) || /^(alternative|free)$/.test(way)),
      failure,
    );
  // A card that was cast from the hand and is named once more may be another copy.
  const isSpent =
    entity && placementOf(draft, entity)?.zone === "hand" && /graveyard|battlefield|stack/.test(refusal.text);
  return refusalIf(
    refusal.text.startsWith("Nothing lets") &&
      (isTold(draft, clause.object) || clause.from !== undefined) &&
      (!isSpent || clause.from !== undefined || way !== undefined),
    failure,
  );
};

/** 118.3: what the cost or the targets need is not there, and the story says so. */
const lacking: Explanation = (failure, { failures, draft }) => {
  const { refusal, isCertain } = failure;
  if (!refusal || !isCertain || !refusal.rules.some((rule) => rule === "118.3" || rule === "601.2c")) return [];
  const isDenied = failures.some(
    ({ unmet }) =>
      unmet &&
      isState(unmet.clause.verb) &&
      draft.expected.includes(unmet) &&
      entitiesIn(unmet.clause).some(({ count }) => count === 0),
  );
  return refusalIf(isDenied || /\b(already tapped|is tapped|tapped already)\b/.test(refusal.text), failure);
};

/** What the engine said against it, where the action was legal and did not have that effect. */
const thwarted: Explanation = ({ trace, unmet, isCertain }) => {
  if (!unmet || !isCertain || unmet.clause.negated) return [];
  const focus = focusOf(trace, unmet.clause);
  return entriesIn(trace, unmet.span)
    .filter(({ tone, about }) => tone === "did-not" && about.some((id) => isObject(id) && focus.includes(id)))
    .map(({ text, rules }) => ({ text, rules }));
};

/** "Without losing": it happens whatever is chosen. */
const unavoidable: Explanation = ({ trace, unmet, isCertain }, { draft, clause, failures }) => {
  if (!unmet?.clause.negated || !isCertain || draft.expected.includes(unmet) || failures.some(({ refusal }) => refusal))
    return [];
  if (clause.means || clause.purposes) return [];
  const [{ scene } = {}] = eventMatches(trace, unmet.clause, unmet.span);
  const earlier = trace.scenes.findLast(({ said }) => said < (scene?.said ?? 0));
  return trace.entries
    .slice(earlier?.said, scene?.said ?? 0)
    .slice(0, 2)
    .map(({ text, rules }) => ({ text, rules }));
};

/** The choice does come up, and that card is not among what can be chosen. */
const notOffered: Explanation = ({ trace, unmet, isCertain }, { draft, failures }) => {
  const { object, verb, from } = unmet?.clause ?? {};
  if (!unmet || !isCertain || !object || !verb || unmet.clause.negated || failures.some((each) => !each.isCertain))
    return [];
  const [entity, second] = entitiesOf(object);
  if (!entity?.card || second || !(isTold(draft, object) || verb.name === "find" || from)) return [];
  const choices = scenesIn(trace, unmet.span).flatMap(({ notice, game }) =>
    notice.kind === "chose" && notice.decision.kind === "entities" && notice.decision.purpose !== "order"
      ? { decision: notice.decision, game }
      : [],
  );
  const isOffered = choices.some(({ decision, game }) =>
    decision.candidates.some((id) => denotes({ game, names: trace.names, draft: trace.draft }, object, id)),
  );
  const searches = scenesIn(trace, unmet.span).some(
    ({ notice }) => notice.kind === "events" && notice.moment.events.some(({ kind }) => kind === "search"),
  );
  const choice = choices.findLast(({ decision: { purpose, about } }) =>
    verb.name === "target"
      ? purpose === "target"
      : purpose === "choose" &&
        (verb.name === "choose" || (verb.name === "find" && searches) || about().includes(verb.name)),
  );
  if (isOffered || !choice) return [];
  const { decision, game } = choice;
  return [
    {
      text: `${nameOf(game, decision.player)} chooses ${decision.about()}, and ${entity.card.name} is not among what can be chosen then.`,
      rules: [decision.rule ?? verb.rule ?? "608.2d"],
    },
  ];
};

/** 106.6: the mana was made, and is left over because of its terms. */
const restrictedMana: Explanation = ({ trace, unmet, isCertain }) => {
  if (unmet?.clause.verb.name !== "pay with" || !isCertain) return [];
  return scenesIn(trace, unmet.span).flatMap(({ notice, game }) =>
    (notice.kind === "events" ? notice.moment.events : []).flatMap((event) =>
      event.kind === "addMana" &&
      event.provenance.terms &&
      /Spend this mana only|can't be spent/.test(event.ability?.text ?? "")
        ? {
            text: `The mana from ${nameOf(game, event.source)} can't be spent on that: “${event.ability?.text}”`,
            rules: ["106.6"],
          }
        : [],
    ),
  );
};

/** What has the ability that the clause is to use. */
function sourceIn({ means, verb, object }: Bound): Referent | undefined {
  return means ?? ("stacks" in verb && verb.stacks === "ability" ? object : undefined);
}

/** Nothing could be tried, because an effect has taken the permanent's abilities away. */
function withoutAbility(stage: Stage, { draft, clause, failures }: Attempt): Obstacle | undefined {
  const source = sourceIn(clause);
  const [entity] = entitiesOf(source);
  const trace = failures.length === 0 ? stage.trace(draft) : undefined;
  if (!trace || !entity || !source || clause.times?.length) return undefined;
  const game = trace.resolved;
  const [id, second] = denoted({ game, names: trace.names, draft }, things(entity))
    .filter(isObject)
    .filter((each) => isIn(game, each, "battlefield"));
  if (id === undefined || second !== undefined) return undefined;
  const left = activationsOf(game, id);
  if (objectOf(game, id).faceDown && source.kind === "ability" && source.which.word === "turn face up") {
    const text =
      "Face up, it would have no morph or disguise cost, and it is no manifested creature card, so it can't be turned face up that way.";
    return left.length === 0 && entity.card ? { trace, reasons: [{ text, rules: ["702.37e", "701.40b"] }] } : undefined;
  }
  const printed = faceOf(entity)?.abilities.filter((each) => contains(each, ({ kind }) => kind === "activated")) ?? [];
  const now = characteristicsOf(game, id).abilities;
  if (printed.length === 0 || printed.some((each) => now.some(({ text }) => text === each.text))) return undefined;
  if (left.some(({ ability }) => ability?.kind !== "activated" || !isManaAbility(ability))) return undefined;
  const layers = trace.entries.filter(
    ({ about, rules }) => about.includes(id) && rules.some((rule) => rule.startsWith("613.1")),
  );
  const lost = { text: `${nameOf(game, id)} does not have that ability now.`, rules: ["613.1"] };
  return { trace, reasons: [...layers.slice(-1).map(({ text, rules }) => ({ text, rules })), lost] };
}

/** 704.3: it enters and is gone again before anybody has priority. */
function neverThere(stage: Stage, { draft, clause }: Attempt): Obstacle | undefined {
  const source = sourceIn(clause);
  const trace = stage.trace(draft);
  if (!trace || !source) return undefined;
  const { names } = trace;
  const there = scenesIn(trace, draft.episode).filter(({ game }) =>
    denoted({ game, names, draft }, source).some((id) => objectsIn(game, "battlefield").includes(id)),
  );
  const isBrief =
    there.length > 0 &&
    !there.some(({ notice }) => notice.kind === "passes") &&
    there.every(({ cause }) => cause !== undefined);
  const isGone = !denoted({ game: trace.resolved, names, draft }, source).some((id) =>
    objectsIn(trace.resolved, "battlefield").includes(id),
  );
  const death = entriesIn(trace, draft.episode).find(
    ({ rules, about }) =>
      rules.some((rule) => rule.startsWith("704.5")) &&
      about.some((id) => focusOf(trace, { verb: clause.verb, object: source }).includes(id)),
  );
  if (!isBrief || !isGone || !death) return undefined;
  return {
    trace,
    reasons: [
      { text: `${death.text} That is before any player gets priority.`, rules: [...death.rules, "704.3", "117.5"] },
    ],
  };
}

function firstExplained(explanations: readonly Explanation[], attempt: Attempt): Obstacle | undefined {
  for (const explain of explanations)
    for (const failure of attempt.failures) {
      const reasons = explain(failure, attempt);
      if (reasons.length > 0) return { trace: failure.trace, reasons };
    }
  return undefined;
}

export function obstacleTo(stage: Stage, attempt: Attempt): Obstacle | undefined {
  const { failures, draft, clause } = attempt;
  if (failures.some(({ trace }) => trace.playing.stop?.undecided)) return undefined;
  const untimely =
    clause.times?.some(({ kind }) => kind === "response") && failures.length === 0
      ? whyNoResponse(stage, draft)
      : (neverThere(stage, attempt) ?? withoutAbility(stage, attempt));
  if (untimely) return untimely;
  return firstExplained(
    [forbidden, unfitTarget, thwarted, notOffered, restrictedMana, lacking, notPermitted, unavoidable],
    attempt,
  );
}

/** Why what the story says was done can't have been. That takes more than it does to answer "no". */
export function impossibility(stage: Stage, attempt: Attempt): Obstacle | undefined {
  if (attempt.clause.intended) return obstacleTo(stage, attempt);
  const { failures } = attempt;
  const prohibited: Explanation = (failure) =>
    refusalIf(
      failure.refusal?.rules.some((rule) => rule === "101.2" || rule === "115.5"),
      failure,
    );
  const isUnfit = failures.every((failure) => failure.refusal?.rules.includes("601.2c"));
  return firstExplained(
    [prohibited, ...(isUnfit ? [unfitTarget] : []), ...(failures.every(({ unmet }) => unmet) ? [notOffered] : [])],
    attempt,
  );
}
