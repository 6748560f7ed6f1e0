/** Who controls an object, which zone it is in, and what it is. */

import { controllerOf } from "../../engine/characteristics/view.ts";
import { objectOf, objectsIn } from "../../engine/state/read.ts";
import { holderOf } from "../../game/describe.ts";
import { ZONES, type Zone } from "../../ir/terms.ts";
import { words } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
import { contains } from "../../oracle/tree.ts";
import { active, bareNoun, clause, complement, noun, qualities, time, whose, zone } from "../grammar/categories.ts";
import { transitive } from "../grammar/frames.ts";
import { actorOf, type Clause, type Entity, entitiesOf, type Noun, type Referent, SUBJECT } from "../meaning.ts";
import { type Draft, placementOf, replacing, withSetUp } from "../stage/draft.ts";
import { confirmed, mayBeSet } from "../stage/facts.ts";
import { place, placed, type Whereabouts } from "../stage/provide.ts";
import type { Stage } from "../stage/stage.ts";
import { asItStands } from "../stage/tell.ts";
import { isAnyCard } from "../story/discourse.ts";
import type { StateVerb } from "../verb.ts";
import { everyObject, IS, onlyTold } from "./core.ts";

type Bound = Clause<Referent>;

/** What is first spoken of in a state was so from the start, even if the story has begun. */
export function* fromTheStart(
  stage: Stage,
  draft: Draft,
  clause: Bound,
  places: (whose: string | undefined) => Whereabouts[],
): Generator<Draft> {
  const isFresh = (entity: Entity): boolean =>
    placementOf(draft, entity)
      ? placementOf(draft, entity)?.entry.gone === true
      : !entity.isGiven && entity.count !== 0;
  const fresh = clause.negated ? [] : entitiesOf(clause.object).filter(isFresh);
  function* placing(sofar: Draft, [entity, ...rest]: typeof fresh): Generator<Draft> {
    if (!entity) return yield { ...sofar, awaitsFacts: draft.awaitsFacts };
    const known = placementOf(sofar, entity);
    if (known && !known.entry.gone) return yield* placing(sofar, rest);
    for (const where of places(entity.whose)) {
      // What was copied turns out to be there still.
      const kept = replacing(sofar, entity, ({ entry: { gone: _gone, ...entry } }) => ({ ...where, entry }));
      for (const next of known ? [kept] : place(stage, sofar, entity, where)) yield* placing(next, rest);
    }
  }
  const isOrderTold = draft.isOrderTold || clause.timing === "order";
  for (const ready of placing({ ...draft, isOrderTold, awaitsFacts: true }, fresh))
    yield* fresh.length > 0 || ready.steps.length === 0
      ? confirmed(stage, ready, clause)
      : asItStands(stage, ready, clause);
}

export const CONTROL: StateVerb = {
  name: "control",
  roles: { doer: { wants: "player" }, object: { wants: "permanent", introduces: true } },
  says: "{player} controls {object}",
  rule: "110.2",
  holdsIn: (game) =>
    [...objectsIn(game, "battlefield"), ...objectsIn(game, "stack")].map((object) => ({
      object,
      player: controllerOf(game, object),
    })),
  // 702.26b: one that is phased out is left out, unless it is the very one that is spoken of.
  fits: ({ object = 0, position: { game, draft } }, clause) =>
    !objectOf(game, object).phasedOut || entitiesOf(clause.object).some((entity) => placementOf(draft, entity)),
  *ways(stage, draft, clause): Generator<Draft> {
    yield* stage.underWay(draft, clause);
    yield* fromTheStart(stage, draft, clause, (whose) => {
      const player = actorOf(clause) ?? whose ?? draft.players[0] ?? "";
      // What an Aura has stolen is listed under its owner.
      return [...new Set([whose ?? player, player])].map((each) => ({ zone: "battlefield", player: each }));
    });
  },
};

/** The clause's word is the zone, and its `doer` the player whose it is. */
export const IS_IN: StateVerb = {
  name: "be in",
  roles: { object: { wants: "object", introduces: true } },
  says: "{object} is {word:in}",
  isSettledByCombat: true,
  holdsIn: (game) =>
    everyObject(game).map((object) => ({
      object,
      player: holderOf(game, object),
      words: [objectOf(game, object).zone],
    })),
  // It would be so of any greater number too.
  answers: onlyTold(({ object }) => entitiesOf(object).some((entity) => isAnyCard(entity) && (entity.count ?? 0) > 1)),
  ways(stage, draft, clause): Iterable<Draft> {
    const isUncast = draft.steps.length === 0 && !entitiesOf(clause.object).some((each) => placementOf(draft, each));
    if (clause.word === "stack" && clause.object?.kind === "things" && isUncast) return stage.underWay(draft, clause);
    if (clause.details) return [];
    const name = ZONES.find((each) => each === clause.word) ?? "battlefield";
    const player = actorOf(clause) ?? draft.players[0] ?? "";
    const isCounted = entitiesOf(clause.object).every(({ card }) => !card) && (name === "hand" || name === "library");
    const counted = isCounted ? withSetUp(draft, player, { [name]: [] }) : draft;
    // "No cards in hand" leaves aside those that the story goes on to cast.
    const isNone = entitiesOf(clause.object).every(({ count }) => count === 0) && !clause.negated;
    const isEmpty =
      draft.steps.length === 0 && !draft.placed.some((each) => each.zone === name && each.player === player);
    if (name === "hand" && isCounted && isNone && isEmpty) return confirmed(stage, counted);
    const [cards, others] = entitiesOf(clause.object);
    const isNumber =
      isCounted && cards && !others && isAnyCard(cards) && cards.relatives.length === 0 && (cards.count ?? 0) > 0;
    if (isNumber && mayBeSet(stage, clause) && !placementOf(draft, cards) && draft.steps.length === 0)
      return confirmed(stage, placed(stage, counted, cards, { zone: name, player }));
    return fromTheStart(stage, counted, clause, (whose) => [{ zone: name, player: whose ?? player }]);
  },
};

/** "Has a Forest on the battlefield and Shock in their hand": each is where it is said to be. */
export const HOLD: StateVerb = { ...CONTROL, name: "have", holdsIn: IS_IN.holdsIn, answers: onlyTold() };
const isElsewhere = (said: Noun): boolean =>
  said.kind === "list"
    ? said.of.some(isElsewhere)
    : said.kind === "thing" && said.relatives.some(({ verb, word }) => verb === IS_IN && word !== "battlefield");

export const pile = words({ hand: "hand", "library|deck": "library", graveyard: "graveyard" });
const NO_CARDS: Noun = { kind: "thing", determiner: "no", qualities: [{ kind: "card" }], relatives: [] };

export const isUnnamedCards = (said: Noun): boolean =>
  said.kind === "thing" && !said.card && said.qualities.length === 1 && said.qualities[0]?.kind === "card";

/** In "has Laboratory Maniac and no cards in their library", only the cards are there. */
function havingIn(object: Noun, word: string): Clause | undefined {
  const last = object.kind === "list" ? object.of.at(-1) : undefined;
  const isSplit = last?.kind === "thing" && isUnnamedCards(last) && last.determiner !== "another";
  return isSplit ? undefined : { verb: IS_IN, doer: SUBJECT, object, word };
}

const lyingIn = (where: { zone: Zone; whose?: Noun }): Clause => ({
  verb: IS_IN,
  doer: where.whose,
  object: SUBJECT,
  word: where.zone,
});

export const stateVerbs: Text = [
  transitive(CONTROL, "control"),
  rule(active, t`have ${noun} [out|in play|on board|on my board]`, (object) =>
    object.kind === "ability" && object.which.sort === undefined
      ? undefined
      : { verb: isElsewhere(object) ? HOLD : CONTROL, doer: SUBJECT, object },
  ),
  rule(active, t`have|own ${noun} [left] in|on ${zone}`, (object, where) => havingIn(object, where.zone)),
  rule(active, t`have ${noun} [left] in hand`, (object) => havingIn(object, "hand")),
  rule(complement, t`[left|remaining] in|on ${zone}`, lyingIn),
  rule(complement, t`(where|in what zone|in which zone)`, () => ({ verb: IS_IN, object: SUBJECT, wordIsAsked: true })),
];

export const beingSo: Text = [
  rule(complement, t`${qualities}`, (said) => ({ verb: IS, object: SUBJECT, qualities: said })),
];

export const zoneContents: Text = [
  rule(active, t`have a empty ${pile}`, (word) => ({ verb: IS_IN, doer: SUBJECT, object: NO_CARDS, word })),
  rule(time, t`with a empty ${pile}`, (word) => ({
    kind: "as",
    clause: { verb: IS_IN, doer: SUBJECT, object: NO_CARDS, word },
  })),
  rule(clause, t`${whose} ${pile} be empty`, (subject, word) => ({
    verb: IS_IN,
    subject,
    doer: SUBJECT,
    object: NO_CARDS,
    word,
  })),
  rule(clause, t`${whose} ${pile} (contain|consist of|have|hold) ${noun} [in it]`, (subject, word, object) => ({
    verb: IS_IN,
    subject,
    doer: SUBJECT,
    object,
    word,
  })),
  specific(
    rule(active, t`have ${bareNoun}`, (object) =>
      object.kind === "thing" && contains(object.qualities, ({ kind }) => kind === "setAside")
        ? { verb: IS_IN, doer: SUBJECT, object, word: "exile" }
        : undefined,
    ),
  ),
];
