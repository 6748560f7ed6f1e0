/** Puts the things that a clause speaks of into the set-up, trying each place where they could be. */

import { objectsIn } from "../../engine/state/read.ts";
import type { Filter } from "../../ir/filter.ts";
import { ZONES, type Zone } from "../../ir/terms.ts";
import { contains } from "../../oracle/tree.ts";
import { actorOf, type Clause, type Entity, entitiesOf, player, type Referent, ROLES, things } from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { isOwnArrival, triggersOf } from "../pairs/traits.ts";
import { denoted, denotes } from "../play/denote.ts";
import { isAnyCard, isPermanentCard } from "../story/discourse.ts";
import { ME } from "../story/players.ts";
import { isState, type Role } from "../verb.ts";
import { IS, RESOLVE, TARGET } from "../verbs/core.ts";
import { counterForX, faceOf, hasPrinted, nodesIn, staticsOf, zonesIn } from "./card-facts.ts";
import { descriptionsIn, holderFor, traitsOf } from "./described.ts";
import {
  assuming,
  type Draft,
  expecting,
  opponentIn,
  type Placement,
  placementOf,
  replacing,
  unnamed,
  WHOLE_GAME,
  withEntry,
} from "./draft.ts";
import { measured, partsOf, plainCard } from "./plain-cards.ts";
import type { Stage } from "./stage.ts";
import { isStandIn } from "./stand-ins.ts";

/** For a plural without a number. */
const SEVERAL = 2;
const MOST_COPIES = 200;
const MOST_DESCRIPTIONS = 3;

export const guessedCounters = (name: string): string => `${name} has ${SEVERAL} +1/+1 counters.`;

export interface Whereabouts {
  readonly zone: Zone;
  readonly player: string;
}

function labelFor(draft: Draft, name: string): string {
  const stem = (name.split(",")[0] ?? name)
    .toLowerCase()
    .normalize("NFKD")
    .replace(/[^a-z\d ]/g, "")
    .trim()
    .replaceAll(" ", "-");
  return `${stem}-${draft.placed.filter(({ label }) => label.replace(/-\d+$/, "") === stem).length + 1}`;
}

export function statusOf(qualities: readonly Filter[], isRealCard: boolean): Placement["entry"] {
  const parts = partsOf(qualities);
  const kinds = parts.map(({ kind }) => kind);
  const counters = parts.flatMap((part) => {
    const amount = measured([part], "counters");
    return amount && part.kind === "measures" && part.measure.kind === "counters"
      ? [[part.measure.counter ?? "+1/+1", amount]]
      : [];
  });
  return {
    ...(counters.length > 0 ? { counters: Object.fromEntries(counters) } : {}),
    ...(kinds.includes("tapped") ? { tapped: true } : {}),
    ...(kinds.includes("faceDown") ? { faceDown: true } : {}),
    ...(kinds.includes("commander") ? { commander: true } : {}),
    ...(kinds.includes("token") && isRealCard ? { token: true } : {}),
  };
}

/** The types of a plain thing, and the size of a token, are what is printed on it, and effects may change them. */
function shownBy({ card, qualities, relatives }: Entity): readonly Filter[] {
  const parts = partsOf(qualities);
  const isToken = parts.some(({ kind }) => kind === "token");
  // "A 2/2 with a +1/+1 counter" is a 3/3.
  const isAddedTo = relatives.some(({ verb }) => verb.name === "have counters" || verb.name === "be attached");
  const isPrinted = ({ kind }: Filter): boolean =>
    /^(type|subtype|supertype|color|keyword)$/.test(kind) || ((isToken || isAddedTo) && kind === "measures");
  return card ? qualities : parts.filter((part) => !isPrinted(part));
}

/** A card that is cast after "has three cards in hand" is one of the three. So it is with a library. */
function amongCounted(draft: Draft, { player, count, name, zone }: Placement): Draft {
  const counted = draft.placed.find((each) => each.zone === zone && each.player === player && isAnyCard(each.entity));
  if (!counted || counted.count < count || draft.setUps[player]?.[zone] === undefined) return draft;
  const fewer = replacing(draft, counted.entity, () => ({ count: counted.count - count }));
  return assuming(fewer, `${name} is one of the cards that ${player} is said to have in their ${zone}.`);
}

/** Plain cards that differ only in what their names leave out, such as a mana cost, need different names. */
function apart(draft: Draft, plain: ReturnType<typeof plainCard>): ReturnType<typeof plainCard> {
  const { printed, isInvented } = plain;
  const clashes = draft.placed.some(
    (each) => each.name === printed.name && each.printed.mana_cost !== printed.mana_cost,
  );
  return isInvented && clashes
    ? { ...plain, printed: { ...printed, name: `${printed.name} ${draft.placed.length + 1}` } }
    : plain;
}

/** Adds it to the set-up, and has it be what its adjectives say. */
export function placed(stage: Stage, draft: Draft, entity: Entity, { zone, player }: Whereabouts): Draft {
  const { card, qualities, whose } = entity;
  const { printed, isInvented } = card
    ? { printed: card.printed, isInvented: isStandIn(card) }
    : apart(draft, plainCard(stage.cards, qualities));
  const isTransformed = zone === "battlefield" && qualities.some(({ kind }) => kind === "transformed");
  const name = (isTransformed ? printed.card_faces?.[1]?.name : undefined) ?? card?.name ?? printed.name;
  const isPermanent = zone === "battlefield";
  const owner = isPermanent && whose !== undefined && whose !== player ? { owner: whose } : {};
  const [aside] =
    zone === "exile"
      ? nodesIn(qualities, (node): node is Filter<"setAside"> => "kind" in node && node.kind === "setAside")
      : [];
  const setAside = aside ? { setAside: aside.as } : {};
  const status = statusOf(qualities, !isInvented);
  const entry = { ...(isPermanent ? status : status.commander ? { commander: true } : {}), ...owner, ...setAside };
  const count = Math.min(entity.count ?? SEVERAL, MOST_COPIES);
  const placement = {
    entity,
    label: labelFor(draft, name),
    name,
    printed,
    isInvented,
    isPlain: isInvented && !card,
    zone,
    player,
    count,
    entry,
  };
  const isAmong =
    zone === "hand" ? !isAnyCard(entity) || entity.key < 0 : zone === "library" && entity.relatives.length === 0;
  const told = isAmong && (entity.key >= 0 || zone === "hand") ? amongCounted(draft, placement) : draft;
  const next = { ...told, placed: [...told.placed, placement] };
  // What is said of a card in a hand is said of the spell that it is to be.
  const shown =
    zone === "hand" || zone === "library" ? shownBy(entity).filter(({ kind }) => kind === "color") : shownBy(entity);
  const described =
    shown.length > 0 ? expecting(next, [{ verb: IS, object: things(entity), qualities: shown }], WHOLE_GAME) : next;
  if (isStandIn(card)) return assuming(described, `${name} says “${printed.oracle_text}”`);
  return isInvented ? assuming(described, `${name} has no other abilities.`) : described;
}

/** "A Forest in their graveyard" is there, wherever its verb would look for it. */
function whereSaid({ relatives, whose, qualities }: Entity, guess: Whereabouts): Whereabouts {
  if (contains(qualities, ({ kind }) => kind === "setAside") && guess.zone !== "battlefield")
    return { ...guess, zone: "exile" };
  const lying = relatives.find(({ verb, negated }) => (verb.name === "be in" || verb.name === "be on top") && !negated);
  const zone = ZONES.find((each) => each === lying?.word);
  return lying && zone ? { zone, player: actorOf(lying) ?? whose ?? guess.player } : guess;
}

/** 704.5m: an Aura that is said to be there enchants something, even if the question does not say what. */
function withHost(stage: Stage, draft: Draft, aura: Entity, holder: string): Draft[] {
  const face = faceOf(aura);
  const enchant = face?.abilities.find((each) => each.kind === "keyword" && each.keyword === "enchant");
  if (!enchant || aura.relatives.length > 0 || aura.count !== 1) return [];
  const said = (host: string): string => `${face?.name} enchants ${host}.`;
  const other = opponentIn(draft, holder);
  if (zonesIn(enchant).length === 0) return [assuming(withEntry(draft, aura, { attachedTo: other }), said(other))];
  const [description] = descriptionsIn(enchant, false);
  const host = { ...unnamed(draft), qualities: description ? traitsOf(description.filter) : [] };
  const next = placed(stage, draft, host, { zone: "battlefield", player: holder });
  const { label, name = "" } = next.placed.at(-1) ?? {};
  return [assuming(withEntry(next, aura, { attachedTo: label }), said(`${holder}'s ${name}`))];
}

const USUAL_TOUGHNESS: Filter = { kind: "measures", measure: { kind: "toughness" }, comparison: ">=", amount: SEVERAL };

const isSizedByCount = (entity: Entity): boolean =>
  faceOf(entity)?.types.includes("Creature") === true &&
  !faceOf(entity)?.toughness &&
  contains(staticsOf(entity), ({ toughness }) => typeof toughness === "object");

/** Adds it, and then makes true what is said of it in passing. */
export function* place(stage: Stage, draft: Draft, entity: Entity, guess: Whereabouts): Generator<Draft> {
  const where = whereSaid(entity, guess);
  const isOutOfPlace =
    where.zone === "battlefield" &&
    entity.card &&
    !isPermanentCard(entity.card) &&
    !statusOf(entity.qualities, true).faceDown;
  if ((entity.count ?? 0) > MOST_COPIES)
    throw new NotUnderstood(`A question may have at most ${MOST_COPIES} of one card.`);
  // 122.2: counters on a card in a hand would not be on the permanent that it becomes.
  const isCountersLost = where.zone === "hand" && entity.relatives.some(({ verb }) => verb.name === "have counters");
  const hasStatus = entity.qualities.some(({ kind }) => kind === "faceDown" || kind === "tapped");
  if (isOutOfPlace || isCountersLost || (hasStatus && where.zone === "library")) return;
  const next = placed(stage, draft, entity, where);
  // A designation such as monstrous is one that an ability of its own gave it.
  const gained =
    where.zone === "battlefield"
      ? entity.qualities.filter(({ kind }) => /^(monstrous|designated|saddled|goaded)$/.test(kind))
      : [];
  const relatives = [
    ...(gained.length > 0 ? [{ verb: IS, object: things(entity), qualities: gained }] : []),
    ...entity.relatives,
  ];
  yield* relatives.length === 0 ? [next] : stage.describe(next, { ...entity, relatives });
  if (where.zone === "battlefield") yield* withHost(stage, next, entity, where.player);
  const { name = "", toughness } = entity.card?.printed ?? {};
  const needsX = where.zone === "battlefield" && toughness === "0" && counterForX(entity.card) === "+1/+1";
  // 604.3: it has the size that is told, or stays at all, only with some of what it counts.
  const told = entity.card ? partsOf(entity.qualities).filter(({ kind }) => kind === "measures") : [];
  const size = { verb: IS, object: things(entity), qualities: told.length > 0 ? told : [USUAL_TOUGHNESS] };
  if (where.zone === "battlefield" && (told.length > 0 || isSizedByCount(entity)) && stage.maySupplyCause)
    yield* stage.describe(next, { ...entity, relatives: [size, ...relatives] });
  if (needsX && relatives.length === 0)
    yield assuming(withEntry(next, entity, { counters: { "+1/+1": SEVERAL } }), guessedCounters(name));
}

function whereabouts(draft: Draft, entity: Entity, role: Role, actor: string, source: unknown): Whereabouts[] {
  const spoken = zonesIn(source);
  const isBrought = role.mayArrive && contains(source, ({ kind, to }) => kind === "move" && to === "battlefield");
  const all = [
    ...(role.zones ?? []),
    ...(isBrought ? spoken.filter((zone) => zone !== "battlefield" && zone !== "stack") : []),
  ];
  const zones = [...all.filter((zone) => spoken.includes(zone)), ...all.filter((zone) => !spoken.includes(zone))];
  const opponent = opponentIn(draft, actor);
  const holders = (zone: Zone): string[] => {
    if (entity.whose !== undefined) return [entity.whose];
    // 310.11a: a Siege is attacked by its own controller.
    if (role.holder === "opponent" && faceOf(entity)?.subtypes.includes("Siege")) return [actor];
    if (role.holder !== "either") return [role.holder === "opponent" ? opponent : actor];
    return zone === "battlefield" && !isHelpful(source) ? [opponent, actor] : [actor, opponent];
  };
  // Once the text says where it looks, other zones would only fail for that reason.
  const tried = spoken.some((zone) => all.includes(zone))
    ? zones.filter((zone) => spoken.includes(zone) || zone === all[0])
    : zones;
  return tried.flatMap((zone) => holders(zone).map((player) => ({ zone, player })));
}

/** Whether it reads like something that one does to one's own permanents. */
function isHelpful(source: unknown): boolean {
  return /\b(you control|gets \+|\+1\/\+1 counter|gains|copy of)\b|^Equip/.test(
    JSON.stringify(source ?? "", (key, value) => (key === "said" ? undefined : value)),
  );
}

function isThere(stage: Stage, draft: Draft, entity: Entity, { zones = [] }: Role): boolean {
  const trace = stage.trace(draft);
  if (!trace) return false;
  const isIn = (game: typeof trace.paused, id: number): boolean =>
    zones.some(
      (zone) =>
        game.state.zones.flat().includes(id) &&
        game.state.objects.some((each) => each.id === id && each.zone === zone && zone !== "library"),
    );
  return [trace.paused, trace.resolved].some(
    (game) =>
      denoted({ game, names: trace.names, draft }, things(entity)).filter((id) => isIn(game, id)).length >=
      (entity.count ?? 1),
  );
}

/** Fills a library up to the depth that the earlier parts of the story reach, so that the next card is left for this one. */
function belowWhatIsUsed(stage: Stage, draft: Draft, name: string): Draft[] {
  const trace = draft.steps.length > 0 && !draft.setUps[name]?.library ? stage.trace(draft) : undefined;
  const start = trace?.before.get(0);
  const owner = start?.state.players.find((each) => each.name === name)?.id;
  const printed = stage.cards.find("Wastes");
  if (!trace || !start || owner === undefined || !printed) return [];
  const listed = draft.placed.filter(({ zone, player: holder }) => zone === "library" && holder === name);
  const depths = [trace.before.get(draft.episode.from) ?? start, trace.resolved].map((now) => {
    const used = objectsIn(start, "library", owner).filter((id) => !objectsIn(now, "library", owner).includes(id));
    return listed.reduce((left, each) => left - each.count, used.length);
  });
  return [...new Set(depths)]
    .filter((count) => count > 0)
    .map((count) =>
      placed(
        stage,
        draft,
        { ...unnamed(draft), card: { name: printed.name, printed }, count },
        { zone: "library", player: name },
      ),
    );
}

function* provideEntity(
  stage: Stage,
  draft: Draft,
  entity: Entity,
  role: Role,
  actor: string,
  source: unknown,
): Generator<Draft> {
  const known = placementOf(draft, entity);
  if (known?.entry.gone)
    throw new NotUnderstood(`It is not clear whether ${known.name} is the copy or what it copied.`);
  if (known) return yield draft;
  const isDescription = !entity.card && entity.relatives.length === 0;
  if (isDescription && (entity.isGiven || entity.count === 0 || !role.zones)) return yield draft;
  // A library whose size is told has no more cards than that.
  const isCounted = role.zones?.join() === "library" && draft.setUps[entity.whose ?? actor]?.library !== undefined;
  if (isDescription && isCounted && isAnyCard(entity) && !role.introduces) return yield draft;
  if (isDescription && !role.introduces && isThere(stage, draft, entity, role)) yield draft;
  for (const where of whereabouts(draft, entity, role.zones ? role : { zones: ["battlefield"] }, actor, source)) {
    const isGuess = entity.card && role.holder === "either" && entity.whose === undefined;
    const guessed = isGuess ? assuming(draft, `${entity.card.name} is ${where.player}'s.`) : draft;
    yield* place(stage, guessed, entity, where);
    for (const deeper of where.zone === "library" ? belowWhatIsUsed(stage, guessed, where.player) : [])
      yield* place(stage, deeper, entity, where);
  }
  if (stage.maySupplyCause) yield* asTheTextHasIt(stage, draft, entity, role, actor, source);
}

/** What is told to be targeted or chosen is what the card's text describes, and is where that looks. */
function* asTheTextHasIt(
  stage: Stage,
  draft: Draft,
  entity: Entity,
  role: Role,
  actor: string,
  source: unknown,
): Generator<Draft> {
  const tried = whereabouts(draft, entity, role, actor, source);
  const said = partsOf(entity.qualities).map((part) => JSON.stringify(part));
  for (const { filter, zone = role.zones?.[0] } of descriptionsIn(source, role === TARGET.roles.object).slice(
    0,
    MOST_DESCRIPTIONS,
  )) {
    const player =
      entity.whose ?? holderFor(draft, filter, actor) ?? tried.find((each) => each.zone === zone)?.player ?? actor;
    const more = entity.card ? [] : traitsOf(filter).filter((trait) => !said.includes(JSON.stringify(trait)));
    const isTried = more.length === 0 && tried.some((each) => each.zone === zone && each.player === player);
    if (zone === undefined || zone === "stack" || isTried || !role.zones) continue;
    yield* place(stage, draft, { ...entity, qualities: [...entity.qualities, ...more] }, { zone, player });
  }
}

interface Wanted {
  readonly entity: Entity;
  readonly role: Role;
  readonly actor: string;
}

function wantedBy(clause: Clause<Referent>, actor: string): Wanted[] {
  const own = actorOf(clause) ?? actor;
  const roleOf = (name: (typeof ROLES)[number]): Role => {
    const role = clause.verb.roles[name] ?? {};
    return name === "object" && clause.from ? { ...role, zones: [clause.from] } : role;
  };
  const direct = ROLES.flatMap((name) =>
    entitiesOf(clause[name]).map((entity) => ({ entity, role: roleOf(name), actor: own })),
  );
  // Such a thing would be put in the set-up, and then never be seen to come about.
  if (clause.verb.name === "create" && entitiesOf(clause.object).some(({ relatives }) => relatives.length > 0))
    throw new NotUnderstood("What is said of the token that is created is not understood.");
  return [...direct, ...[...(clause.details ?? []), ...(clause.purposes ?? [])].flatMap((each) => wantedBy(each, own))];
}

function* provideAll(
  stage: Stage,
  draft: Draft,
  [first, ...rest]: readonly Wanted[],
  source: unknown,
): Generator<Draft> {
  if (!first) return yield draft;
  for (const next of provideEntity(stage, draft, first.entity, first.role, first.actor, source))
    yield* provideAll(stage, next, rest, source);
}

/** `source` is the IR of what is being cast or is resolving, whose words show where its objects are. */
export function provide(stage: Stage, draft: Draft, clause: Clause<Referent>, source?: unknown): Iterable<Draft> {
  return provideAll(stage, draft, wantedBy(clause, draft.players[0] ?? ""), source);
}

/** "Do they get a Marit Lage token?" asks for any of that name, so none is put in the set-up. */
const isTokenToCome = (entity: Entity, { verb, object }: Clause<Referent>): boolean =>
  verb.name === "create" && entitiesOf(object).includes(entity);

/** "Is Nico's Forest a Swamp?" presumes that Nico has one, where the story has brought none about. */
function isPresumed(stage: Stage, draft: Draft, entity: Entity): boolean {
  const kinds = partsOf(entity.qualities).map(({ kind }) => kind);
  const isPermanent =
    kinds.some((kind) => kind === "type" || kind === "subtype") &&
    kinds.every((kind) => !/^(card|spell|token|attacking|blocking)$/.test(kind));
  const trace =
    entity.whose !== undefined && !entity.isGiven && isPermanent && !placementOf(draft, entity)
      ? stage.trace(draft)
      : undefined;
  if (!trace) return false;
  const { final: game, names } = trace;
  return !game.state.objects.some(
    ({ id, zone }) => zone === "battlefield" && denotes({ game, names, draft }, things(entity), id),
  );
}

/** "How many tokens does Lingering Souls make?" is asked of its being cast, by the one player who has anything. */
function withActorCast(stage: Stage, draft: Draft, { verb, doer, means, object }: Clause<Referent>): Iterable<Draft> {
  const spells = [doer, means].flatMap(entitiesOf).filter(({ card }) => card && !isPermanentCard(card));
  // So is what a permanent does only as it arrives.
  const arrivals = [doer, means].flatMap(entitiesOf).filter(({ card }) => {
    const own = triggersOf(card);
    return (
      draft.steps.length === 0 &&
      own.length > 0 &&
      own.some(({ event }) => isOwnArrival(event)) &&
      !hasPrinted(card, "activated")
    );
  });
  const newcomers =
    draft.steps.length === 0 && (verb.roles.object?.wants === "newcomer" || verb.name === "put counters") && !means
      ? entitiesOf(object)
      : [];
  const [entity, second] = isState(verb)
    ? []
    : [...spells, ...arrivals, ...newcomers].filter((each) => each.card && !placementOf(draft, each));
  const [holder, other] = new Set(draft.placed.map((each) => each.player));
  const caster = entity?.whose ?? (other === undefined ? holder : undefined);
  if (!entity || second || caster === undefined || draft.players.includes(ME)) return [];
  return stage.resolve(assuming(draft, `${caster} casts ${entity.card?.name}.`), {
    verb: RESOLVE,
    doer: player(caster),
    object: things(entity),
  });
}

/** "Does it untap in their untap step?" takes for granted that it is tapped. */
function withTapped(draft: Draft, { verb, object, times }: Clause<Referent>): Draft {
  const isAsked = verb.name === "untap" && times?.some((time) => time.kind === "step" && time.step === "untap");
  const untold = (isAsked && draft.steps.every(({ at, attack }) => at && !attack) ? entitiesOf(object) : [])
    .flatMap((entity) => placementOf(draft, entity) ?? [])
    .filter(({ zone, entry }) => zone === "battlefield" && entry.tapped === undefined);
  return untold.reduce(
    (sofar, { entity, name }) => assuming(withEntry(sofar, entity, { tapped: true }), `${name} is tapped.`),
    draft,
  );
}

/** "Is it returned to hand?" is asked of a permanent, and not of a card that is there already. */
function leaving(role: Role, { word }: Clause<Referent>): Role {
  const isMoved = ZONES.some((zone) => zone === word) && word !== "battlefield" && role.zones?.includes("battlefield");
  const others = role.zones?.filter((zone) => zone !== word && zone !== "battlefield") ?? [];
  return isMoved ? { ...role, zones: ["battlefield", ...others] } : role;
}

/** For a question about what happens: a description there asks for whatever fits, so only named cards are supplied. */
export function* provideNamed(stage: Stage, told: Draft, clause: Clause<Referent>): Generator<Draft> {
  const [draft = told] = withActorCast(stage, told, clause);
  const named = wantedBy(clause, draft.players[0] ?? "").filter(
    ({ entity }) =>
      !isTokenToCome(entity, clause) &&
      (entity.card || entity.relatives.length > 0 || isPresumed(stage, draft, entity)),
  );
  // A question about one card alone may be about an instant or sorcery.
  const isAlone = clause.verb === IS && draft.placed.length === 0;
  const resting = ({ card }: Entity): Role => ({
    zones: [isAlone && card && !isPermanentCard(card) ? "hand" : "battlefield"],
  });
  const stays = ({ role, ...rest }: Wanted): Wanted => ({
    ...rest,
    role: isState(clause.verb) ? resting(rest.entity) : leaving(role, clause),
  });
  for (const ready of provideAll(stage, draft, named.map(stays), undefined)) yield withTapped(ready, clause);
}
