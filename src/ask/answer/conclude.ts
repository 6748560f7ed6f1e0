/** Answers one question of a story that has been staged, over all the ways in which it could go. */

import { listed } from "../../engine/characteristics/words/names.ts";
import type { Game } from "../../engine/game.ts";
import type { PlayerId } from "../../engine/state/ids.ts";
import type { Clause, Mood, Question, Referent } from "../meaning.ts";
import { entitiesOf, things } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import type { Trace } from "../play/trace.ts";
import type { Draft } from "../stage/draft.ts";
import { PLENTY, withItsOccasion, withLandsSwept, withWhatIsAskedOf } from "../stage/presumed.ts";
import type { Stage } from "../stage/stage.ts";
import { ME } from "../story/players.ts";
import { isState } from "../verb.ts";
import { IS } from "../verbs/core.ts";
import { asStayingInExile } from "./already-exiled.ts";
import { can } from "./can.ts";
import { factFinding, stoppedAt } from "./consequences.ts";
import { eitherFinding } from "./either.ts";
import { lacksTarget, ofTheCardMeant, ofTheThingsPresumed, withActivatable } from "./empty-answers.ts";
import { aspectsFinding, isNumberAsked, isYesOrNo } from "./facts.ts";
import { type Conclusion, concluded, type Finding, settledBy } from "./finding.ts";
import { byAnotherHalf } from "./hybrid-costs.ts";
import { wholeOrInPart } from "./in-part.ts";
import { byComparison } from "./influence.ts";
import { requireLikelyQuestion } from "./misreadings.ts";
import { atTheMomentMeant } from "./moment.ts";
import { beyondTheStory } from "./most.ts";
import { must } from "./must.ts";
import { oneByOne } from "./one-by-one.ts";
import { options } from "./options.ts";
import { outcome } from "./outcome.ts";
import { first, prepared, whether } from "./playings.ts";
import { requireClearHolder } from "./presumptions.ts";
import { overWholeTurn, withPlentyToSacrifice } from "./readied-for.ts";
import { withLowLife } from "./unknowns.ts";
import { whenPossible } from "./when-possible.ts";

type Bound = Clause<Referent>;

const MOST_FOR_EXTREME = 300;

function extreme(stage: Stage, draft: Draft, clause: Bound, sign: 1 | -1): Conclusion {
  const stocked = withWhatIsAskedOf(stage, draft, clause, true);
  const { traces, isComplete } = stage.variations(stocked, { all: true, most: MOST_FOR_EXTREME });
  if (!isComplete) throw new NotUnderstood("There are too many ways in which this could go to try them all.");
  const findings = traces.map((trace) => factFinding(stage, trace, clause));
  const best = first(
    findings.sort((a, b) => sign * ((b.value ?? 0) - (a.value ?? 0))),
    "The story does not play out.",
  );
  if (stocked !== draft && (best.value ?? 0) >= PLENTY)
    throw new NotUnderstood("That turns on how many there are, which the question does not say.");
  if (best.value === 0 && lacksTarget(best.trace))
    throw new NotUnderstood("A trigger has nothing to target, and the question may just have left that out.");
  // Where the order of effects makes the difference, that choice is the reason.
  const [choice] = concluded(best, findings).finding.reasons;
  const isOrdered = choice?.rules[0] === "616.1" && best.reasons.length === 0;
  return settledBy(isOrdered ? { ...best, reasons: [choice] } : best);
}

/** "Can they find a Forest though they control Forest?": what is controlled is not the card in the library. */
function withOwnSought(clause: Bound): Bound {
  const [sought, second] = clause.verb.name === "find" ? entitiesOf(clause.object) : [];
  const isControlled = clause.times?.some(
    (time) => time.kind === "as" && time.clause.verb.name === "control" && entitiesOf(time.clause.object)[0] === sought,
  );
  return sought && !second && isControlled
    ? { ...clause, object: things({ ...sought, key: -1 - sought.key }) }
    : clause;
}

function whetherSo(stage: Stage, draft: Draft, clause: Bound): Conclusion {
  const isOfLife =
    /^(lose|win)$/.test(clause.verb.name) &&
    draft.players.includes(ME) &&
    draft.players.every((name) => draft.setUps[name]?.life === undefined);
  const ask = (trace: Trace): Finding => byComparison(stage, wholeOrInPart(stage, trace, clause), clause);
  return whether(stage, draft, ask, isOfLife ? withLowLife(draft) : []);
}

/** "Can it copy Hill Giant or Serra Angel?" has one answer only if that is the same for each. */
function canEither(stage: Stage, draft: Draft, clause: Bound): Conclusion {
  const { object } = clause;
  const cards = object?.kind === "things" && object.join === "or" ? object.entities : [];
  const conclusion = byAnotherHalf(stage, draft, clause) ?? can(stage, draft, clause);
  if (!conclusion.finding.verdict || cards.length < 2 || cards.some(({ card }) => !card)) return conclusion;
  const each = cards.map((entity) => ({
    name: entity.card?.name ?? "",
    ...can(stage, draft, { ...clause, object: things(entity) }).finding,
  }));
  const [able, unable] = [each.filter(({ verdict }) => verdict), each.filter(({ verdict }) => !verdict)];
  if (unable.length === 0) return conclusion;
  const text = `${listed(able.map(({ name }) => name))}, but not ${listed(
    unable.map(({ name }) => name),
    "or",
  )}.`;
  return settledBy({
    ...conclusion.finding,
    key: text,
    text,
    verdict: undefined,
    reasons: unable.flatMap(({ reasons }) => reasons),
  });
}

function ofClause(stage: Stage, draft: Draft, kind: Mood, clause: Bound): Conclusion {
  const own =
    oneByOne(stage, draft, clause, (ready, one) => conclude(stage, ready, { kind, clause: one })) ??
    clause.verb.answers?.(stage, draft, clause, kind);
  if (own) return own;
  const staying = kind === "whether" ? asStayingInExile(stage, draft, clause) : undefined;
  if (staying) return ofClause(stage, draft, kind, staying);
  if (kind === "can" && clause.timing === "when") return whenPossible(stage, draft, clause);
  if (kind === "must") return must(stage, draft, clause);
  if (kind === "can" && isYesOrNo(clause)) return canEither(stage, draft, clause);
  if (kind === "can" && !isNumberAsked(clause)) return options(stage, draft, clause);
  const most = kind === "can" ? beyondTheStory(stage, draft, clause) : undefined;
  if (most) return most;
  const told = prepared(stage, draft, clause, overWholeTurn(draft, clause));
  const ready = withPlentyToSacrifice(
    stage,
    isNumberAsked(clause) ? withItsOccasion(stage, told, clause) : told,
    clause,
  );
  if (kind === "can" || clause.amount === "most" || clause.amount === "least")
    return extreme(stage, ready, clause, clause.amount === "least" ? -1 : 1);
  return ofTheCardMeant(ready, clause, (meant) =>
    ofTheThingsPresumed(stage, ready, meant, (all) => whetherSo(stage, all, meant)),
  );
}

export function conclude(stage: Stage, draft: Draft, question: Question<Referent>): Conclusion {
  requireLikelyQuestion(question);
  if (question.kind === "aspects")
    requireClearHolder(stage.trace(draft), question.of, (game, id) =>
      question.aspects.map((each) => each.of(game, id)).join(),
    );
  if (question.kind === "whether" && isState(question.clause.verb) && question.clause.amount === "asked") {
    const { verb, doer, object } = question.clause;
    const amounts = (game: Game, id: PlayerId): string =>
      (isState(verb) ? verb.holdsIn(game) : [])
        .flatMap((seen) => ((doer ? seen.player : seen.object) === id ? (seen.amount ?? []) : []))
        .join();
    requireClearHolder(stage.trace(draft), doer ?? object, amounts);
  }
  switch (question.kind) {
    case "aspects":
      return whether(stage, prepared(stage, draft, { verb: IS, object: question.of }, question.times), (trace) =>
        atTheMomentMeant(
          stoppedAt(trace, question.times),
          question.of,
          question.times,
          (then) => ({ ...aspectsFinding(then, question), trace }),
          question.aspects.some(({ name }) => name === "mana value"),
        ),
      );
    case "outcome":
      return outcome(
        stage,
        withLandsSwept(stage, prepared(stage, draft, { verb: IS, object: question.of }, question.times)),
        question,
      );
    case "either": {
      const clause = first(question.clauses, "Nothing is asked.");
      const ready = prepared(stage, draft, clause, clause.times);
      return whether(stage, ready, (trace) => eitherFinding(stage, trace, question.clauses));
    }
    default:
      return ofClause(stage, draft, question.kind, withActivatable(draft, withOwnSought(question.clause)));
  }
}
