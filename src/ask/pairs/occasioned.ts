/** A question about an event where nothing is told to happen: "does X trigger off Y?", "do I gain life from Y?". */

import { plainNameOf } from "../../engine/characteristics/words/names.ts";
import { isSelf } from "../../ir/filter.ts";
import { contains } from "../../oracle/tree.ts";
import { lazily } from "../../text/memoized.ts";
import { supposed } from "../answer/can.ts";
import { conclude } from "../answer/conclude.ts";
import { askedRole, isNumberAsked } from "../answer/facts.ts";
import type { Conclusion } from "../answer/finding.ts";
import { saysText } from "../answer/grounds/card-text.ts";
import { blanked } from "../answer/influence.ts";
import { actorOf, type Clause, type Entity, entitiesOf, player, type Referent, type Time, things } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { abilityBehind, sourceBehind } from "../play/denote.ts";
import { eventMatches } from "../play/match.ts";
import { faceOf, zonesIn } from "../stage/card-facts.ts";
import { type Draft, holdersFrom, placementOf, replacing } from "../stage/draft.ts";
import type { Stage } from "../stage/stage.ts";
import { ME } from "../story/players.ts";
import { isState } from "../verb.ts";
import { LOSE_LIFE } from "../verbs/life.ts";
import { TRIGGER } from "../verbs/triggers.ts";
import { awaited, withoutCondition } from "./awaited.ts";
import { aimsFor } from "./comparisons.ts";
import { cardFor, type Deed, deedsOf, doing, type Held, onlyAimed, single, slotsOf, standing } from "./deeds.ts";
import { isInFull, resultsOf } from "./results.ts";
import { hasKind, triggersOf } from "./traits.ts";
import { fitted, usesOf } from "./uses.ts";

type Bound = Clause<Referent>;

interface Occasion {
  readonly draft: Draft;
  /** What is asked of that game. */
  readonly clause: Bound;
  /** The card did all that it says, so that nothing was left untried. */
  readonly isInFull: boolean;
}

const isSeen = (stage: Stage, { draft, clause }: Pick<Occasion, "draft" | "clause">): boolean => {
  const trace = stage.trace(draft);
  const { negated: _negated, amount: _amount, repeats: _repeats, ...plain } = clause;
  return trace?.isWhole === true && eventMatches(trace, plain, draft.episode).length > 0;
};

/** The game in which it would do that if the other named permanents had no text. */
function despiteOthers(
  stage: Stage,
  draft: Draft,
  held: Held,
  deed: Deed,
  aim: Referent | undefined,
): Draft | undefined {
  const others = draft.placed.filter(
    ({ entity, zone }) => entity.card && zone === "battlefield" && entity.key !== held.entity.key,
  );
  const done = others.length > 0 ? doing(stage, others.reduce(blanked, draft), held, deed, { aim }) : undefined;
  const restored =
    done && others.reduce((sofar, each) => replacing(sofar, each.entity, () => each), onlyAimed(done, draft));
  return restored && stage.trace(restored)?.isWhole ? restored : undefined;
}

const isAtNamed = (aim: Referent | undefined): boolean => entitiesOf(aim).some(({ card }) => card);

/** Each game in which the card does one of its deeds. */
function* atWork(stage: Stage, draft: Draft, held: Held, clause: Bound): Generator<Occasion> {
  const card = cardFor(stage, held.entity);
  const others = draft.placed.filter(
    ({ entity, zone }) => zone === "battlefield" && entity.key >= 0 && entity.key !== held.entity.key,
  );
  // A card that waits for its own arrival might have been brought from another zone.
  const mayBring =
    usesOf(card).some(
      ({ zone, deed }) => zone !== "battlefield" && contains(deed.body, ({ to }) => to === "battlefield"),
    ) &&
    others.some(({ entity }) =>
      triggersOf(entity.card).some(({ event }) => event.kind === "enters" && isSelf(event.object)),
    );
  const told = (deed: Deed, isNamed: boolean): [Draft, Referent][] =>
    zonesIn(slotsOf(deed)).includes("battlefield")
      ? others.filter(({ entity }) => Boolean(entity.card) === isNamed).map(({ entity }) => [draft, things(entity)])
      : [];
  const printed = faceOf({ card })?.abilities ?? [];
  const isAsTold = isNumberAsked(clause) || typeof clause.amount === "number";
  for (const deed of deedsOf(card)) {
    if (deed.kind === "standing" || (deed.kind === "combat" && !card.printed.oracle_text)) continue;
    // 603.4: what its condition asks for would be supplied, where that may be just what the question is about.
    const isOwn = !entitiesOf(clause.other).some(({ key }) => key === held.entity.key);
    if (
      isOwn &&
      deed.kind === "ability" &&
      deed.ability.kind === "triggered" &&
      deed.ability.interveningIf &&
      (draft.expected.length > 1 || others.length > 0 || draft.placed.some(({ zone }) => zone !== "battlefield"))
    ) {
      for (const then of withoutCondition(stage, draft, held, deed.ability))
        yield { draft: then, clause, isInFull: false };
      yield { draft, clause, isInFull: false };
      continue;
    }
    let isStaged = false;
    for (const [ready, aim] of [
      ...told(deed, false),
      ...(told(deed, false).length > 0 ? [] : aimsFor(stage, draft, { patient: held }, deed)),
      ...told(deed, true),
    ]) {
      const done = doing(stage, ready, held, deed, { aim, isAsTold }) ?? despiteOthers(stage, ready, held, deed, aim);
      const trace = done && stage.trace(done);
      if (!done || !trace) continue;
      isStaged = true;
      // The life that lifelink gains is the only result of an attack that is not its attacker's own.
      const asked =
        deed.kind === "combat" && clause.verb.name === "trigger"
          ? { ...clause, verb: TRIGGER, other: undefined }
          : clause;
      yield {
        draft: done,
        clause: asked,
        isInFull: !mayBring && (isAtNamed(aim) || isInFull(deed, resultsOf(trace, held.entity, deed))),
      };
    }
    if (!isStaged && deed.kind === "ability" && printed.includes(deed.ability))
      yield { draft, clause, isInFull: false };
  }
}

function* causedBy(stage: Stage, draft: Draft, source: Held, cause: Entity, clause: Bound): Generator<Occasion> {
  const isOfOthers = triggersOf(source.entity.card).every(({ event }) => hasKind(event, "opponent"));
  const sides = holdersFrom(draft, source.holder);
  // "Mill" is tried with a plain spell that mills, of which it is neither the casting nor the card that is asked about.
  const isDeed = cause.card?.name === "Plain Spell";
  if (isDeed && triggersOf(source.entity.card).some(({ event }) => hasKind(event, "casts")))
    throw new NotUnderstood("It is not said whether that is done by casting a spell.");
  const told = placementOf(draft, cause)?.player ?? cause.whose;
  for (const holder of told === undefined
    ? isOfOthers || source.holder !== ME
      ? sides.toReversed()
      : sides
    : [told]) {
    const held = { entity: cause, holder };
    for (const then of isDeed ? [] : awaited(stage, draft, source.entity, held))
      yield { draft: then, clause, isInFull: true };
    yield* atWork(stage, draft, held, clause);
  }
}

/** The card whose ability is asked about, and what is asked to set it off. */
function partiesIn({ verb, doer, object, other, means }: Bound): [Entity?, Entity?] {
  const [source, cause] = (verb.name === "trigger" ? [object, other ?? means] : [doer, means]).map((each) =>
    entitiesOf(each),
  );
  if (source?.[1] || cause?.[1]) return [];
  return source?.[0]?.card ? [source[0], cause?.[0] && single(cause[0])] : [undefined, cause?.[0]];
}

/** What is asked about "tokens" is asked of the one that is tried, and what a card gives its controller, of that player. */
function asAsked(clause: Bound, source: Held, cause: Entity): Bound {
  if (clause.verb.name === "trigger") return { ...clause, other: things(cause), means: undefined };
  const isOfPlayer = clause.verb.says.startsWith("{player}");
  return { ...clause, doer: isOfPlayer ? player(source.holder) : undefined, means: things(source.entity) };
}

/** Where it does happen by a trigger, that ability's words are the reason. */
function concluded(stage: Stage, { draft, clause }: Occasion): Conclusion {
  const conclusion = conclude(stage, draft, { kind: "whether", clause });
  const { finding } = conclusion;
  const [scene] = finding.verdict && !clause.negated && clause.repeats === undefined ? finding.scenes : [];
  if (!scene) return conclusion;
  const { notice, game, cause } = scene;
  const [source, ability] =
    notice.kind === "triggered"
      ? [notice.triggered.frame.source, notice.triggered.ability]
      : cause === undefined
        ? []
        : [sourceBehind(game, cause), abilityBehind(game, cause)];
  const reasons =
    source !== undefined && ability ? [{ text: saysText(plainNameOf(game, source), ability), rules: ["603.2"] }] : [];
  return ability?.kind === "triggered" ? { ...conclusion, finding: { ...finding, reasons } } : conclusion;
}

/**
 * The first game in which it happens answers the question. If it happens in none, that is a "no" only beside a control in
 * which it does.
 */
function firstThatShows(
  stage: Stage,
  occasions: Iterable<Occasion>,
  isControlled: (one: Occasion) => boolean,
): Conclusion | undefined {
  const missed: Occasion[] = [];
  const shown: Conclusion[] = [];
  for (const each of occasions) {
    if (each.draft.steps.length === 0 || !isSeen(stage, each)) missed.push(each);
    else if (each.clause.repeats === undefined) return concluded(stage, each);
    else shown.push(concluded(stage, each));
  }
  // "Twice" may be meant of all that a card does together, such as a land's entering and its ability.
  if (shown.length > 0) return shown.find(({ finding }) => finding.verdict) ?? (shown[1] ? undefined : shown[0]);
  const hindered = missed.find((each) => each.draft.steps.length > 0 && isHindered(stage, each));
  const one = hindered ?? (missed.every(({ isInFull }) => isInFull) ? missed.find(isControlled) : undefined);
  return one && concluded(stage, one);
}

/** It does happen in that game once some named permanent has no text. */
function isHindered(stage: Stage, { draft, clause }: Occasion): boolean {
  return draft.placed.some(
    (each) => each.entity.card && each.zone === "battlefield" && isSeen(stage, { draft: blanked(draft, each), clause }),
  );
}

/** 603.2c: an ability triggers for each of several things at once, unless it waits for "one or more" or has a limit. */
function forEachOf(stage: Stage, draft: Draft, clause: Bound): Conclusion | undefined {
  const one = occasionedAnswer(stage, draft, { ...clause, repeats: undefined });
  const [{ notice } = {}] = one?.finding.verdict ? one.finding.scenes : [];
  if (!one || notice?.kind !== "triggered") return one;
  const { ability } = notice.triggered;
  const verdict = !hasKind(ability.event, "oneOrMore", "nthThisTurn") && ability.limit === undefined;
  const text = verdict ? "It triggers once for each." : "It triggers, but not again for each further one.";
  const reasons = one.finding.reasons.map((each) => ({ ...each, rules: ["603.2c"] }));
  return { ...one, finding: { ...one.finding, clause: undefined, key: text, verdict: undefined, text, reasons } };
}

/** Undefined if the question is not of this kind, or no game settles it. */
export function occasionedAnswer(stage: Stage, told: Draft, asked: Bound): Conclusion | undefined {
  const isSetting = (time: Time<Referent>): boolean => time.kind === "as" && isState(time.clause.verb);
  if (isState(asked.verb) || asked.verb.answers || told.steps.length > 0 || !(asked.times ?? []).every(isSetting))
    return undefined;
  if (
    asked.details?.length ||
    asked.purposes?.length ||
    asked.timing ||
    asked.isAgain ||
    asked.sequels ||
    asked.verb.looksAhead ||
    // Who it is would be settled by how we set the game up.
    (askedRole(asked) !== undefined && !isNumberAsked(asked) && told.placed.length === 0)
  )
    return undefined;
  const [draft, clause] = supposed(stage, told, { ...asked, isHindered: undefined });
  const [source, cause] = partiesIn(clause);
  // "Does Panharmonicon make it trigger twice?" A card that only stands there sets nothing off.
  const standsBy =
    cause?.card && clause.means && deedsOf(cause.card).every(({ kind }) => kind === "standing" || kind === "arrival");
  if (source && cause && standsBy && source.key !== cause.key) {
    const ready = standing(stage, draft, { entity: cause, holder: cause.whose ?? ME });
    return ready && occasionedAnswer(stage, ready, { ...clause, means: undefined });
  }
  const heldAs = (entity: Entity): Held => ({
    entity,
    holder:
      placementOf(draft, entity)?.player ??
      entity.whose ??
      (asked.verb.name === LOSE_LIFE.name ? ME : actorOf(clause)) ??
      ME,
  });
  // "Does it trigger for each token?" is not settled by one token.
  const isOfEach = clause.repeats === "asked" && entitiesOf(clause.other).some(({ card, isGiven }) => !card && isGiven);
  if (source && cause && isOfEach) return forEachOf(stage, draft, clause);
  if (source && cause && source.key !== cause.key && hasKind(cause.qualities, "card") && !cause.card) return undefined;
  if (source && cause && source.key !== cause.key) {
    const held = heldAs(source);
    const ready = standing(stage, draft, held);
    const question = asAsked(clause, held, cause);
    // "Tokens" are of the type that the card waits for.
    const [awaitedSort] = triggersOf(source.card).flatMap(
      ({ event }) => ("object" in event ? event.object : "spell" in event ? event.spell : undefined) ?? [],
    );
    const sample =
      cause.card || !awaitedSort
        ? cause
        : {
            ...cause,
            qualities: [
              ...cause.qualities,
              ...fitted(cause.qualities, awaitedSort).filter(({ kind }) => kind === "type"),
            ],
          };
    const control = { ...question, verb: question.verb.name === "trigger" ? TRIGGER : question.verb, other: undefined };
    // A plain thing sets it off, so it is the card that is asked about which does not.
    const isLive = lazily(
      () =>
        ready !== undefined &&
        [...awaited(stage, ready, source)].some((each) => isSeen(stage, { draft: each, clause: control })),
    );
    return ready && firstThatShows(stage, causedBy(stage, ready, held, sample, question), isLive);
  }
  const named = [source ?? cause ?? [], ...(source || cause ? [] : draft.placed.map(({ entity }) => entity))]
    .flat()
    .filter(({ card }) => card);
  function* all(): Generator<Occasion> {
    for (const entity of named) {
      yield* atWork(stage, draft, heldAs(entity), clause);
      const ready = source && cause ? standing(stage, draft, heldAs(entity)) : undefined;
      for (const then of ready ? awaited(stage, ready, entity, heldAs(entity)) : [])
        yield { draft: then, clause, isInFull: true };
    }
  }
  const seesItself = source && cause && triggersOf(source.card).length > 0;
  if (!seesItself) return named.length === 1 ? firstThatShows(stage, all(), () => false) : undefined;
  function* own(): Generator<Occasion> {
    for (const each of all()) yield { ...each, isInFull: true };
  }
  return firstThatShows(
    stage,
    own(),
    ({
      draft: {
        placed: [...cards],
      },
    }) => cards.length === draft.placed.length + Number(!placementOf(draft, source)),
  );
}
