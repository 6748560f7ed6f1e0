/** Stages the actions that take priority: casting a spell, playing a land, activating an ability. */

import { KEYWORDS } from "../../compile/keywords.ts";
import { type Activation, activationsOf } from "../../engine/casting/offered-actions.ts";
import { isManaAbility } from "../../engine/mana/abilities.ts";
import { objectOf } from "../../engine/state/read.ts";
import { functions } from "../../engine/state/sorted-abilities.ts";
import type { ActivatedAbility } from "../../ir/ability.ts";
import type { Characteristics } from "../../ir/card.ts";
import type { Filter } from "../../ir/filter.ts";
import type { Zone } from "../../ir/terms.ts";
import { contains } from "../../oracle/tree.ts";
import { openingWords } from "../../scenario/write/phrases.ts";
import {
  actorOf,
  type Clause,
  type Entity,
  entitiesOf,
  player,
  type Referent,
  things,
  type WhichAbility,
} from "../meaning.ts";
import { denoted, isAbility } from "../play/denote.ts";
import { eventMatches } from "../play/match.ts";
import { isPermanentCard } from "../story/discourse.ts";
import { nextAfter } from "../story/players.ts";
import { PAY_OPTIONAL_COST } from "../verbs/announcing.ts";
import { IS, IS_NEXT, RESOLVE, TARGET } from "../verbs/core.ts";
import {
  alternativeWaysOf,
  faceOf,
  hasManaAbility,
  hasPrinted,
  isSlow,
  nodesIn,
  targetSlotsIn,
  zonesIn,
} from "./card-facts.ts";
import { justBefore, settled } from "./clock.ts";
import { meeting } from "./conditions.ts";
import { traitsOf } from "./described.ts";
import { assuming, type Draft, expecting, placementOf, startingWith } from "./draft.ts";
import { namesFor } from "./naming.ts";
import { partsOf } from "./plain-cards.ts";
import { provide } from "./provide.ts";
import { readied } from "./readied.ts";
import type { Stage } from "./stage.ts";
import { standIn } from "./stand-ins.ts";
import { type Action, flattened, taken } from "./taking.ts";
import { triggering } from "./triggering.ts";

type Bound = Clause<Referent>;

function holderOf(draft: Draft, clause: Bound, entity: Entity): string {
  return actorOf(clause) ?? placementOf(draft, entity)?.player ?? entity.whose ?? draft.players[0] ?? "";
}

/** The one thing that the action is about. */
function onlyEntity({ object }: Bound): Entity | undefined {
  const [entity, second] = entitiesOf(object);
  return second ? undefined : entity;
}

const ofType = (type: "Instant" | "Sorcery" | "Artifact" | "Creature"): Filter => ({ kind: "type", type });
const COSTS_ONE: Filter = { kind: "measures", measure: { kind: "manaValue" }, comparison: "=", amount: 1 };

/** "A spell" may be of any type and cost, and that one filler does not fit proves nothing. */
function fillers(stage: Stage, draft: Draft, entity: Entity): Entity[] {
  if (entity.card || placementOf(draft, entity)) return [entity];
  const kinds = partsOf(entity.qualities).map(({ kind }) => kind);
  const others =
    kinds.includes("type") || kinds.includes("subtype")
      ? [[]]
      : [[], [ofType("Instant")], [ofType("Sorcery")], [ofType("Artifact")]];
  const isAsked = !stage.maySupplyCause && !kinds.includes("measures");
  // "Can they cast spells?" and "can they cast anything?" are asked of any one.
  const isAny =
    !stage.maySupplyCause && entity.count === undefined && !kinds.includes("not") && entity.relatives.length === 0;
  return [...others, ...(isAsked ? others.slice(0, 2).map((each) => [...each, COSTS_ONE]) : [])].map((more) => ({
    ...entity,
    ...(isAny ? { isGiven: false, count: 1 } : {}),
    qualities: [...entity.qualities, ...more],
  }));
}

/** Has a spell cast that is spoken of only as what is responded to. */
export function* withSpellCast(stage: Stage, draft: Draft, entity: Entity, responder: string): Generator<Draft> {
  const caster = entity.whose ?? nextAfter(draft.players, responder);
  const seated =
    draft.steps.length === 0 && draft.game.start === undefined
      ? startingWith(draft, entity.key < 0 ? responder : caster)
      : draft;
  const told = assuming(seated, `${caster} casts ${entity.card?.name ?? "a spell"}.`);
  // "That was cast with flashback" tells of this casting, and not of an earlier one.
  const how = entity.relatives.find(({ verb }) => verb.name === "cast");
  const object = things({ ...entity, relatives: entity.relatives.filter((each) => each !== how) });
  const [cast] = casting(stage.telling, told, { verb: TARGET, ...how, doer: player(caster), object });

  if (cast) yield { ...cast, isResponding: true };
}

const TARGETED = standIn("Targeted Spell", "Instant", "Target player reveals their hand.");

/** A spell or ability that targets a spell needs one, whether the question names it or not. */
function* withSpellToTarget(
  stage: Stage,
  draft: Draft,
  { source, actor }: Action,
  clause: Bound,
  text: unknown,
): Generator<Draft> {
  // A permanent's trigger may be what is aimed at it.
  const [spell] =
    zonesIn(targetSlotsIn(source)).includes("stack") || zonesIn(targetSlotsIn(text)).join() !== "stack"
      ? []
      : flattened(clause.details).flatMap(({ object }) => (object?.kind === "things" ? object.entities : []));
  if (spell?.card && !placementOf(draft, spell)) return yield* withSpellCast(stage, draft, spell, actor);
  const slots = targetSlotsIn(source).filter(({ filter }) => zonesIn(filter).includes("stack"));
  const isOnlyUse = slots.length > 0 && slots.length === targetSlotsIn(source).length;
  const aimedAt = [
    ...flattened(clause.details).filter(({ verb }) => verb === TARGET || verb.name === "counter"),
    ...(clause.purposes ?? []),
  ];
  const things = aimedAt.flatMap(({ object }) => (object?.kind === "things" ? object.entities : []));
  const isEmpty = settled(stage, draft) === draft;
  const ability = aimedAt.find(({ object }) => object?.kind === "ability" && object.of)?.object;
  if (ability && slots.length > 0 && draft.steps.length === 0) {
    const [source] = entitiesOf(ability);
    const holder = (source && (placementOf(draft, source)?.player ?? source.whose)) ?? nextAfter(draft.players, actor);
    const resolves = { verb: RESOLVE, doer: player(holder), object: ability };
    // 605.3b: a mana ability is activated, and never gets to the stack.
    if (ability.kind === "ability" && ability.which.sort !== "triggered")
      for (const begun of activating(stage, draft, resolves)) yield { ...begun, isResponding: true };
    for (const begun of hasPrinted(source?.card, "triggered") ? stage.telling.resolve(draft, resolves) : []) {
      // It may be countered, and so is only expected to get as far as the stack.
      const then = justBefore(stage, begun, resolves);
      if (then)
        yield { ...then, expected: then.expected.filter((each) => each.clause.verb !== IS_NEXT), isResponding: true };
    }
    return;
  }
  const isNew = (entity: Entity): boolean => !placementOf(draft, entity) && (entity.card !== undefined || isEmpty);
  const named = slots.length > 0 ? things.find(isNew) : undefined;
  const isSpell = named && (isOnlyUse || faceOf(named)?.types.some((type) => type === "Instant" || type === "Sorcery"));
  if (named && isSpell) return yield* withSpellCast(stage, draft, named, actor);
  if (!isOnlyUse || aimedAt.length > 0 || draft.steps.length > 0) return yield draft;
  const described = partsOf(slots.slice(0, 1).map(({ filter }) => filter));
  const qualities = described.flatMap(traitsOf);
  const unnamed = { key: -1 - draft.placed.length, count: 1, isGiven: false, relatives: [] };
  const hasTarget = contains(qualities, ({ kind }) => kind === "targetCount");
  yield* withSpellCast(
    stage,
    draft,
    hasTarget ? { ...unnamed, card: TARGETED, qualities: [] } : { ...unnamed, qualities },
    actor,
  );
}

/** The abilities that bear on how it is cast. A permanent's own abilities choose their targets later. */
function castingText({ abilities }: Characteristics, using: string | undefined): unknown {
  return abilities.flatMap((each) => {
    if (each.kind !== "keyword") return each.kind === "triggered" || each.kind === "activated" ? [] : each;
    const isUnused = KEYWORDS.get(each.keyword)?.isVerbForCasting && using !== undefined && each.keyword !== using;
    return isUnused ? [] : each.abilities.filter(({ kind }) => kind !== "triggered" && kind !== "activated");
  });
}

/** An ability that does nothing unless a condition holds is activated when it does, if nothing told bears on that. */
function withPoint(stage: Stage, draft: Draft, { step, source: ability, actor }: Action): Draft {
  const source = draft.placed.find(({ label }) => label === step.activate);
  const isActivated = (node: object): node is ActivatedAbility => "kind" in node && node.kind === "activated";
  const [{ body } = {}] = nodesIn(ability, isActivated);
  const effect = body && "effect" in body ? body.effect : undefined;
  const isAlone = draft.placed.every(
    (each) => each === source || each.player !== actor || each.zone === "exile" || each.listed,
  );
  return source &&
    effect?.kind === "if" &&
    !effect.otherwise &&
    isAlone &&
    stage.maySupplyCause &&
    draft.steps.length === 0
    ? meeting(draft, { stage, source }, effect.condition)
    : draft;
}

function* acting(stage: Stage, draft: Draft, action: Action, clause: Bound, text: unknown): Generator<Draft> {
  for (const aimed of withSpellToTarget(stage, withPoint(stage, draft, action), action, clause, text))
    for (const ready of provide(stage, aimed, clause, text)) {
      // Whether it can be activated at all is asked of the permanent as it was told.
      let mayReady = stage.maySupplyCause || clause.purposes !== undefined;
      for (const done of taken(stage, ready, action, clause)) {
        mayReady = false;
        yield done;
      }
      const able = mayReady ? readied(stage, ready, action.step.activate, action.source) : ready;
      if (able !== ready) yield* taken(stage, able, action, clause);
    }
}

/** What is said of a card in a hand is said of the spell that it becomes: "a kicked Burst Lightning". */
function asDescribed(stage: Stage, draft: Draft, entity: Entity, from: Zone): Iterable<Draft> {
  const qualities = entity.card ? entity.qualities : entity.qualities.filter(({ kind }) => kind === "paid");
  if (from !== "hand" || qualities.length === 0) return [draft];
  return stage.check(expecting(draft, [{ verb: IS, object: things(entity), qualities }], { from: draft.steps.length }));
}

/** A step names the card and not its zone, which may have changed since the story began. */
function isFromThere(stage: Stage, draft: Draft, { verb, object, from }: Bound): boolean {
  const trace = from !== undefined && "stacks" in verb ? stage.trace(draft) : undefined;
  return !trace || eventMatches(trace, { verb, object, from }, { from: draft.steps.length - 1 }).length > 0;
}

function* castingOne(stage: Stage, draft: Draft, clause: Bound, entity: Entity): Generator<Draft> {
  const { using } = clause.manner ?? {};
  const elsewhere: Zone[] = using && !/^(normal|alternative|free)$/.test(using) ? ["graveyard"] : [];
  const home = entity.qualities.some(({ kind }) => kind === "commander") ? "command" : "hand";
  const zones: Zone[] = clause.from ? [clause.from] : [home, ...elsewhere];
  const verb = { ...clause.verb, roles: { object: { zones, introduces: true } } };
  for (const withCard of provide(stage, draft, { verb, doer: clause.doer, object: things(entity) })) {
    const placed = placementOf(withCard, entity);
    const face = placed && faceOf({ ...entity, card: entity.card ?? placed });
    if (!placed || !face || (clause.from && clause.from !== placed.zone && withCard.steps.length === 0)) continue;
    // 702.146a: with disturb, it is the other face that is cast.
    const isFace =
      placed.printed.card_faces && entity.card && using !== "disturb" && entity.card.name !== placed.printed.name;
    const step = { [face.types.includes("Land") && !using ? "play" : "cast"]: isFace ? face.name : placed.label };
    // Players call any way without the mana cost "free", and any other cost "alternative".
    const others =
      using === "alternative" ? ["free", ...alternativeWaysOf(face)] : using === "free" ? ["alternative"] : [];
    for (const way of [using, ...others]) {
      const source = castingText(face, way);
      const action = { step, actor: holderOf(withCard, clause, entity), source, isSlow: isSlow(face) };
      const inThatWay = { ...clause, manner: { ...clause.manner, using: way } };
      for (const cast of acting(stage, withCard, action, inThatWay, face.abilities))
        if (isFromThere(stage, cast, clause)) yield* asDescribed(stage, cast, entity, placed.zone);
    }
  }
}

export function* casting(stage: Stage, draft: Draft, clause: Bound): Generator<Draft> {
  const entity = onlyEntity(clause);
  if (entity && clause.object?.kind === "things")
    for (const each of fillers(stage, draft, entity)) yield* castingOne(stage, draft, clause, each);
}

const makesMana = ({ ability }: Activation): boolean => ability?.kind === "activated" && isManaAbility(ability);

function activationsMeant(
  stage: Stage,
  draft: Draft,
  entity: Entity,
  which: WhichAbility,
  isBare: boolean,
): { name: string; meant: Activation[]; texts: string[] } | undefined {
  const midway = settled(stage, draft) === draft ? [] : [{ ...draft, steps: [...draft.steps, { resolve: 1 }] }];
  for (const there of new Set([...(draft.isResponding ? [draft] : []), settled(stage, draft), draft, ...midway])) {
    const trace = stage.trace(there);
    const [name] = namesFor(stage, there, things(entity)) ?? [];
    if (!trace || name === undefined) continue;
    const game = trace.paused;
    const id = denoted({ game, names: trace.names, draft }, things(entity)).find(
      (each) => objectOf(game, each).nature !== "ability" && activationsOf(game, each).length > 0,
    );
    if (id === undefined) continue;
    const all = activationsOf(game, id);
    const fitting = all.filter((each) => {
      if (which.sort === "mana") return makesMana(each);
      if (which.word !== undefined && each.labels.some((label) => label.toLowerCase() === which.word)) return true;
      return each.ability ? isAbility(game, id, each.ability, which) : Object.keys(which).length === 0;
    });
    const { zone } = objectOf(game, id);
    const usable = fitting.filter(({ ability }) =>
      ability?.kind === "activated" ? functions(ability, zone) : zone === "hand" || objectOf(game, id).faceDown,
    );
    const here = usable.length > 0 ? usable : fitting;
    const others = here.filter((each) => !makesMana(each));
    // A land that has lost its own abilities is not asked about for the one that it has in their place.
    const printed =
      faceOf(entity)
        ?.abilities.filter(({ kind }) => kind === "activated")
        .map(({ text }) => text) ?? [];
    const isReplaced = printed.length > 0 && !here.some(({ ability }) => printed.includes(ability?.text ?? ""));
    if (isReplaced && others.length === 0 && which.sort !== "mana" && !stage.maySupplyCause) continue;
    const meant = others.length === 0 ? here : isBare ? others : [...others, ...here.filter(makesMana)];
    if (meant.length > 0) return { name, meant, texts: all.map(({ labels }) => labels.at(-1) ?? "") };
  }
  // "Its first ability" may count only those that can be activated.
  return which.place !== undefined && which.sort === undefined
    ? activationsMeant(stage, draft, entity, { ...which, sort: "activated" }, isBare)
    : undefined;
}

/** A card whose place is not told is where the ability works. */
function isUsableIn(zone: Zone | undefined, { action, ability }: Activation): boolean {
  return ability?.kind === "activated"
    ? zone !== undefined && functions(ability, zone)
    : (zone === "hand") === (action.kind === "special");
}

export function* activating(stage: Stage, draft: Draft, clause: Bound): Generator<Draft> {
  let isStaged = false;
  for (const done of activatingAsSaid(stage, draft, clause)) {
    isStaged = true;
    yield done;
  }
  // "Its second ability" may leave a mana ability uncounted, if what it is to do shows that.
  const { object, purposes } = clause;
  const place = object?.kind === "ability" && object.which.sort === undefined ? object.which.place : undefined;
  const isShifted =
    !isStaged && purposes && stage.maySupplyCause && entitiesOf(object).every((each) => hasManaAbility(faceOf(each)));
  if (isShifted && object?.kind === "ability" && place !== undefined && place > 0)
    yield* activatingAsSaid(stage, draft, { ...clause, object: { ...object, which: { place: place + 1 } } });
}

function* activatingAsSaid(stage: Stage, draft: Draft, clause: Bound): Generator<Draft> {
  const said = onlyEntity(clause);
  // Nothing here could show that it is done by that means.
  if (!said || clause.means) return;
  const which = clause.object?.kind === "ability" ? clause.object.which : {};
  const isSupplied = !placementOf(draft, said) && said.card !== undefined && !clause.from;
  const entity: Entity =
    isSupplied && which.word === "turn face up"
      ? { ...said, qualities: [...said.qualities, { kind: "faceDown" }] }
      : said;
  const verb = { ...clause.verb, roles: { object: { zones: ["battlefield", "hand", "graveyard"] as const } } };
  for (const withSource of provide(stage, draft, {
    verb,
    doer: clause.doer,
    object: things(entity),
    from: clause.from,
  })) {
    const found = activationsMeant(stage, withSource, entity, which, !clause.details && !clause.purposes);
    if (!found) continue;
    const meant = found.meant.filter((each) => !isSupplied || isUsableIn(placementOf(withSource, entity)?.zone, each));
    const distinct = [...new Map(meant.map((each) => [each.labels.at(-1) ?? "", each]))];
    const ways = distinct.map(([text, { ability }]) => {
      const step = { activate: found.name, ability: openingWords(text, found.texts) };
      const isSlow =
        ability?.kind === "activated" &&
        (ability.timing === "sorcery" || ability.cost.some(({ kind }) => kind === "loyalty"));
      const actor = holderOf(withSource, clause, entity);
      // 702.62a, 702.170a: some special actions wait for a time when the card could be cast.
      return acting(
        stage,
        withSource,
        {
          step,
          actor,
          source: ability,
          isSlow: isSlow || KEYWORDS.get(which.word ?? "")?.waitsForCastingTime === true,
        },
        clause,
        ability,
      );
    });
    if (ways.length === 1) yield* ways[0] ?? [];
    const legal = (ways.length > 1 ? ways : []).flatMap((way, at) => {
      const { value } = way.next();
      return value ? [{ draft: value, isMana: distinct.slice(at, at + 1).some(([, each]) => makesMana(each)) }] : [];
    });
    const rivals = stage.maySupplyCause ? legal.filter(({ isMana }) => !isMana) : [];
    const doubt = `It is not clear which ability of ${entity.card?.name ?? found.name} is meant.`;
    yield* (rivals.length > 1 ? stage.either(rivals, doubt) : legal).map((each) => each.draft);
  }
}

/** "With Stifle", "uses X to": activates it if it is a permanent that has such an ability, and else casts it. */
export function* using(stage: Stage, draft: Draft, clause: Bound): Generator<Draft> {
  const entity = onlyEntity(clause);
  const face = entity && faceOf(entity);
  const zone = entity && placementOf(draft, entity)?.zone;
  const isSpell = face?.types.some((type) => type === "Instant" || type === "Sorcery");
  if (!isSpell || zone === "graveyard") yield* activating(stage, draft, clause);
  if (entity && !isSpell) yield* triggering(stage, draft, clause, entity);
  // Whether a permanent's ability can be used is not settled by whether the card could be cast then.
  const isAbilityMeant =
    !isSpell && !stage.maySupplyCause && zone === undefined && face?.abilities.some(({ kind }) => kind === "activated");
  if (entity && zone !== "battlefield" && !isAbilityMeant)
    yield* casting(stage, draft, { ...clause, object: things(entity) });
  if (entity && zone === undefined && clause.purposes && !clause.manner?.using && stage.maySupplyCause)
    yield* byItsKeywords(stage, draft, clause, entity);
}

/** What a card does not do as it is plainly cast, it may by one of its keywords: cycling, awaken, kicker. */
function* byItsKeywords(stage: Stage, draft: Draft, clause: Bound, entity: Entity): Generator<Draft> {
  const face = faceOf(entity);
  const object = things(entity);
  const keywords = face?.abilities.filter((each) => each.kind === "keyword") ?? [];
  for (const { keyword: word, abilities } of keywords) {
    if (alternativeWaysOf(face).includes(word))
      yield* casting(stage, draft, { ...clause, object, manner: { ...clause.manner, using: word } });
    if (KEYWORDS.get(word)?.isOptionalCost)
      yield* casting(stage, draft, {
        ...clause,
        object,
        details: [...(clause.details ?? []), { verb: PAY_OPTIONAL_COST, word }],
      });
    if (abilities.some(({ kind }) => kind === "activated") && entity.card && !isPermanentCard(entity.card))
      yield* activating(stage, draft, { ...clause, object: { kind: "ability", of: object, which: { word } } });
  }
}
