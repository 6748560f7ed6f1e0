/** Casting spells, playing lands and activating abilities, and how that is done. */

import { isObject } from "../../engine/state/ids.ts";
import { objectOf } from "../../engine/state/read.ts";
import type { Zone } from "../../ir/terms.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { contains } from "../../oracle/tree.ts";
import { active, bareNoun, noun } from "../grammar/categories.ts";
import { transitive } from "../grammar/frames.ts";
import {
  actorOf,
  type Clause,
  type Entity,
  entitiesOf,
  type Noun,
  type Referent,
  SUBJECT,
  things,
} from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { abilitiesIn, hasKind } from "../pairs/traits.ts";
import type { Match } from "../play/match.ts";
import { eventMatches } from "../play/match.ts";
import { activating, casting, using } from "../stage/actions.ts";
import { faceOf, letsCast, staticsOf, zonesIn } from "../stage/card-facts.ts";
import { atMoment, justBefore } from "../stage/clock.ts";
import { type Draft, expecting, type Placement, placementOf, replacing, withEntry } from "../stage/draft.ts";
import { provide } from "../stage/provide.ts";
import type { Stage } from "../stage/stage.ts";
import { byItself, byItsMeans, byWaiting } from "../stage/tell.ts";
import { isPermanentCard } from "../story/discourse.ts";
import { type EventVerb, isState, type Verb } from "../verb.ts";
import { ANSWER_MAY, aboutIt, CHOOSE_MODES } from "./announcing.ts";
import { IS, on, RESOLVE, TARGET } from "./core.ts";
import { TRIGGER } from "./triggers.ts";

type Bound = Clause<Referent>;
type Ways = NonNullable<Verb["ways"]>;

const MOST_ACTIONS = 20;

/** "Casts Shock twice" and "casts Shock and Opt" are several actions. */
function oneByOne(ways: Ways): Ways {
  return function* (stage, draft, clause): Generator<Draft> {
    const { object, repeats = 1 } = clause;
    if (clause.negated && draft.steps.length === 0 && stage.maySupplyCause) return yield draft;
    if (clause.negated) return yield* byItself(stage, draft, clause);
    const [mode, otherMode] = clause.manner?.modes ?? [];
    // "Choosing the first mode twice" is one action.
    if (mode !== undefined && otherMode === undefined && typeof repeats === "number" && repeats > 1)
      return yield* ways(stage, draft, {
        ...clause,
        repeats: undefined,
        manner: { ...clause.manner, modes: Array.from({ length: repeats }, () => mode) },
      });
    if (typeof repeats !== "number" || (object?.kind === "things" && object.join === "or")) return;
    const each =
      object?.kind === "things"
        ? object.entities.flatMap((entity) =>
            Array.from({ length: object.some ?? entity.count ?? (stage.maySupplyCause ? 2 : 1) }, () => things(entity)),
          )
        : [object];
    const all = Array.from({ length: repeats }, () => each).flat();
    if (all.length === 1) return yield* ways(stage, draft, clause);
    const single = (one: Referent | undefined): Referent | undefined =>
      one?.kind === "things" ? { ...one, some: 1 } : one;
    // "Twice, targeting X and Y" gives each its own target.
    const inTurn = (at: number): Bound["details"] =>
      clause.details?.map((each) => {
        const targets = each.verb === TARGET && each.object?.kind === "things" ? each.object.entities : [];
        return targets.length === all.length ? { ...each, object: things(...targets.slice(at, at + 1)) } : each;
      });
    // "Twice, targeting both Bears" leaves it to the search to tell the two apart.
    const shared = clause.details?.find(
      ({ verb, object: aim }) =>
        verb === TARGET &&
        aim?.kind === "things" &&
        aim.entities.length === 1 &&
        (aim.some ?? aim.entities[0]?.count) === all.length,
    );
    if (shared && repeats > 1 && stage.maySupplyCause)
      for (const ready of provide(stage, draft, shared))
        for (const told of oneByOne(ways)(stage, ready, {
          ...clause,
          details: clause.details?.filter((each) => each !== shared),
        }))
          yield* stage.check(expecting(told, [shared], { from: draft.steps.length }));
    const deeds = all.map((one, at) => ({
      ...clause,
      object: single(one),
      details: inTurn(at),
      repeats: undefined,
      times: undefined,
    }));
    const inResponse = deeds.map((each, at): Bound => (at === 0 ? each : { ...each, times: [{ kind: "response" }] }));
    const isOfAbility = repeats > 1 && clause.verb.name === "activate" && stage.maySupplyCause;
    for (const way of all.length > MOST_ACTIONS ? [] : isOfAbility ? [deeds, inResponse] : [deeds])
      for (const told of stage.tellAll(draft, way)) {
        // Once the first has resolved its source may have other abilities, which "twice" does not mean.
        const abilities = told.steps.slice(draft.steps.length).flatMap(({ ability }) => ability ?? []);
        const trace = stage.trace(told);
        // One action does not pass for two.
        const isEach = trace && eventMatches(trace, { verb: clause.verb, object }, { from: 0 }).length >= all.length;
        if ((isEach || clause.verb !== CAST) && (repeats === 1 || new Set(abilities).size <= each.length)) yield told;
      }
  };
}

/** The clause for a cast that is no step of its own, in which all that is announced must be seen. */
function asWatched(clause: Bound): Bound {
  const { modes, ...manner } = clause.manner ?? {};
  const details = [...(clause.details ?? []), ...(modes ? [{ verb: CHOOSE_MODES, manner: { modes } }] : [])];
  return { ...clause, manner, details: aboutIt(details, clause.object) };
}

function isInManner({ object, position: { game } }: Match, { manner = {} }: Bound): boolean {
  const cast = object !== undefined && isObject(object) ? objectOf(game, object).cast : null;
  const ways = [...Object.keys(cast?.paid ?? {}), cast?.manner?.word];
  const isWay =
    manner.using === undefined ||
    ways.includes(manner.using) ||
    (manner.using === "alternative" && !ways.includes("normal"));
  return isWay && (manner.x === undefined || manner.x === cast?.x);
}

/** "Casts it with dash" says how it is cast, and not that the card has the keyword that is printed on it. */
function takesMannerForTrait(entity: Entity): boolean {
  const printed = faceOf(entity)?.abilities.flatMap((each) => (each.kind === "keyword" ? each.keyword : [])) ?? [];
  return entity.relatives.some(({ verb, word }) => isState(verb) && printed.some((keyword) => keyword === word));
}

/** It lets spells be cast by a static ability, and has no other that could be meant. */
export function onlyPermits(giver: Entity, from: Zone | undefined): boolean {
  const isElsewhere = (from ?? "hand") !== "hand";
  const isStatic = faceOf(giver)?.abilities.every(({ kind }) => kind === "static" || kind === "keyword") ?? false;
  return (
    (isElsewhere || isStatic) &&
    contains(
      staticsOf(giver),
      ({ kind }) => kind === "mayPlay" || kind === "asThoughFlash" || kind === "alternativeCost",
    )
  );
}

/** The giver is there, and the spell is cast in the way and from the place that it speaks of. */
function* permitting(stage: Stage, draft: Draft, clause: Bound, giver: Entity): Generator<Draft> {
  const statics = staticsOf(giver);
  const [zone] = zonesIn(statics).filter((each) => each === "graveyard" || each === "library");
  const isFree = contains(
    statics,
    ({ kind, manner }) =>
      kind === "mayPlay" &&
      typeof manner === "object" &&
      manner !== null &&
      "cost" in manner &&
      Array.isArray(manner.cost) &&
      manner.cost.length === 0,
  );
  const isPlaced = entitiesOf(clause.object).some((entity) => placementOf(draft, entity));
  const isCheaper = contains(statics, ({ kind }) => kind === "alternativeCost");
  const manner = isFree || isCheaper ? { using: "free", ...clause.manner } : clause.manner;
  for (const ready of provide(stage, draft, { verb: IS, doer: clause.doer, object: things(giver) }))
    yield* casting(stage, ready, {
      ...clause,
      means: undefined,
      manner,
      from: clause.from ?? (isPlaced ? undefined : zone),
    });
}

const isCopy = ({ card, qualities }: Entity): boolean =>
  !card && qualities.some((each) => each.kind === "not" && each.of.kind === "card");

/** 707.12: the player's permanent that copies a card to be cast, if the story has not used it. */
function unusedCopier({ placed, steps }: Draft, clause: Bound): Placement | undefined {
  return placed.find(
    (card) =>
      card.player === actorOf(clause) &&
      card.zone === "battlefield" &&
      letsCast(card) &&
      !steps.some(({ activate }) => activate === card.label),
  );
}

function* waysToCast(stage: Stage, draft: Draft, clause: Bound): Generator<Draft> {
  if (entitiesOf(clause.object).some(takesMannerForTrait)) return;
  const isWithin = clause.means !== undefined || clause.times?.some(({ kind }) => kind === "as");
  if (isWithin) yield* byItself(stage, draft, asWatched(clause));
  const [entity] = entitiesOf(clause.object);
  const placed = entity && placementOf(draft, entity);
  const casts = draft.steps.filter(({ cast, play }) => placed && [cast, play].includes(placed.label)).length;
  // A story that casts one card more often than it has it means another copy.
  const isSpent = entity && placed?.zone === "hand" && casts >= placed.count && stage.maySupplyCause;
  if (!clause.means) {
    yield* casting(stage, draft, clause);
    const copier = entity && isCopy(entity) ? unusedCopier(draft, clause) : undefined;
    if (copier) yield* byItsMeans(stage, draft, { ...clause, means: things(copier.entity) });
    // "Casts it. Can they cast it with X = 2?" asks how that very casting can go.
    const isRetold =
      !stage.maySupplyCause && placed?.zone === "hand" && draft.steps.at(-1)?.cast === placed.label && casts === 1;
    const isOfManner = clause.details ?? clause.manner?.x ?? clause.manner?.modes;
    if (isRetold && isOfManner !== undefined && !(clause.from ?? clause.manner?.using) && !clause.times?.length)
      yield* casting(
        stage,
        { ...draft, steps: draft.steps.slice(0, -1), isResponding: draft.steps.at(-1)?.respond === true },
        clause,
      );
    if (isSpent)
      yield* casting(
        stage,
        replacing(draft, entity, ({ count }) => ({ count: count + 1 })),
        clause,
      );
    // That the story has cast it is no way to cast it now.
    const isOver = !draft.steps
      .slice(draft.episode.from)
      .some(({ cast, play }) => placed && [cast, play].includes(placed.label));
    if (!isWithin && (isOver || stage.maySupplyCause || clause.details || clause.manner))
      yield* byItself(stage, draft, asWatched(clause));
  } else {
    if (clause.means.kind === "ability" && clause.means.which.sort === "loyalty" && clause.times?.length)
      throw new NotUnderstood("It is not clear when that loyalty ability is activated.");
    // "With Muldrotha" may only name the permission.
    const [giver] = entitiesOf(clause.means);
    const permitted =
      giver && onlyPermits(giver, clause.from ?? placed?.zone) ? [...permitting(stage, draft, clause, giver)] : [];
    yield* permitted.length > 0 ? permitted : byItsMeans(stage, draft, clause);
  }
}

export const CAST: EventVerb = {
  name: "cast",
  roles: { object: { wants: "object", zones: ["hand", "library", "graveyard"], introduces: true } },
  says: "{player} casts {object}",
  rule: "601.2",
  stacks: "object",
  seenIn: (scene) => [
    ...on("cast", ({ spell, player, from }) => ({ object: spell, player, from }))(scene),
    ...on("playLand", ({ land, player, from }) => ({ object: land, player, from }))(scene),
  ],
  fits: isInManner,
  ways: oneByOne(waysToCast),
};

/** 702.62a: it waits in exile with its last time counter, and is cast as that one's trigger resolves. */
export const CAST_FROM_SUSPEND: EventVerb = {
  ...CAST,
  *ways(stage, draft, said): Generator<Draft> {
    const [entity] = entitiesOf(said.object);
    const clause = { ...asWatched(said), verb: CAST, from: "exile" as const };
    const isNew = entity && !placementOf(draft, entity) && stage.maySupplyCause;
    for (const ready of provide(stage, draft, { ...clause, details: undefined })) {
      const waiting = isNew ? withEntry(ready, entity, { counters: { time: 1 } }) : ready;
      const seated =
        isNew && draft.steps.length === 0
          ? atMoment(stage, waiting, { kind: "step", step: "upkeep", whose: said.doer })
          : waiting;
      const [cast] = seated ? [...byItself(stage, seated, clause), ...byWaiting(stage, seated, clause)] : [];
      if (cast) yield justBefore(stage, cast, { verb: RESOLVE, object: said.object }) ?? cast;
    }
  },
};

export const ACTIVATE: EventVerb = {
  name: "activate",
  roles: { object: { wants: "permanent", zones: ["battlefield"] } },
  says: "{player} activates an ability of {object}",
  rule: "602.2",
  stacks: "ability",
  seenIn: on("activate", ({ source, player, ability }) => ({ object: source, player, ability })),
  ways: oneByOne(activating),
};

export const USE: EventVerb = {
  ...ACTIVATE,
  name: "use",
  stacks: "object",
  seenIn: (scene) => [...CAST.seenIn(scene), ...ACTIVATE.seenIn(scene), ...TRIGGER.seenIn(scene)],
  fits: ({ ability }, { object }) =>
    ability?.kind !== "triggered" || (object?.kind === "ability" && object.which.sort === "triggered"),
  *ways(stage, draft, clause): Generator<Draft> {
    const [said, ...others] = clause.purposes ?? [];
    // In "uses Vedalken Orrery to cast Blaze with X equal to 4", X is the spell's.
    const x = clause.manner?.x;
    const isOfSpell =
      said?.verb === CAST && x !== undefined && !hasKind(abilitiesIn(entitiesOf(clause.object)[0]?.card), "x");
    const purpose = isOfSpell ? { ...said, manner: { x, ...said.manner } } : said;
    // To use an ability that says "may" is to do what it offers.
    if (clause.object && !(purpose ?? clause.details ?? clause.manner) && stage.maySupplyCause) {
      const { doer, object, negated } = clause;
      const [answered] = byItself(stage, draft, { verb: ANSWER_MAY, doer, object, word: negated ? "no" : "yes" });
      if (answered && (negated || object.kind === "ability")) return yield answered;
    }
    if (purpose && others.length === 0 && !clause.details)
      yield* byItself(stage, draft, { ...purpose, means: clause.object });
    const [giver] = entitiesOf(clause.object);
    const label = giver && placementOf(draft, giver)?.label;
    const isSpent =
      giver?.card &&
      !isPermanentCard(giver.card) &&
      draft.steps.some(({ cast }) => cast !== undefined && cast === label);
    if (purpose?.verb === CAST && others.length === 0 && !clause.details && giver && onlyPermits(giver, clause.from))
      yield* stage.tell(draft, { ...purpose, from: purpose.from ?? clause.from, means: clause.object });
    if (!isSpent || !purpose) return yield* oneByOne(using)(stage, draft, clause);
    // A spell that has been cast is not cast again for the purpose, but may have left a permission behind.
    if (purpose.verb === CAST && purpose.from && purpose.from !== "hand") yield* casting(stage, draft, purpose);
  },
};

export const targeting = (object: Noun): Clause => ({ verb: TARGET, doer: SUBJECT, object });

export const castingVerbs: Text = [
  transitive(CAST, "cast|play|recast|replay"),
  transitive(CAST, "(hardcast|hard cast|hard-cast)", { manner: { using: "normal" } }),
  transitive(ACTIVATE, "activate|reactivate|crack"),
  transitive(USE, "use"),
  rule(
    active,
    t`(begin casting|begin to cast|start casting|start to cast|announce|follow up with|follow that up with|follow it up with) ${noun}`,
    (object) => ({ verb: CAST, doer: SUBJECT, object }),
  ),
  rule(active, t`(begin|start) (activating|to activate) ${noun}`, (object) => ({
    verb: ACTIVATE,
    doer: SUBJECT,
    object,
  })),
  rule(active, t`respond with ${noun}`, (object) => ({
    verb: USE,
    doer: SUBJECT,
    object,
    times: [{ kind: "response" }],
  })),
  rule(active, t`enchant ${bareNoun} with ${bareNoun}`, (host, object) => ({
    verb: CAST,
    doer: SUBJECT,
    object,
    details: [targeting(host)],
  })),
  rule(active, t`put ${bareNoun} on|onto the stack`, (object) =>
    object.kind === "thing" && object.card && !isPermanentCard(object.card)
      ? { verb: CAST, doer: SUBJECT, object }
      : undefined,
  ),
  rule(active, t`(ultimate|ult) ${bareNoun}`, (of) => ({
    verb: ACTIVATE,
    doer: SUBJECT,
    object: { kind: "ability", of, which: { sort: "loyalty", place: -1 } },
  })),
  rule(active, t`respond to ${bareNoun} with ${noun}`, (to, object) => ({
    verb: USE,
    doer: SUBJECT,
    object,
    times: [{ kind: "response", to }],
  })),
];
