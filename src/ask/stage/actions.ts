/** Stages the actions that take priority: casting a spell, playing a land, activating an ability. */
import { openingWords } from "../../board/phrases.ts";
import type { Written } from "../../board/written.ts";
import { type Activation, activationsOf } from "../../engine/casting/activations.ts";
import { objectOf } from "../../engine/state/read.ts";
import { COMBAT_STEPS } from "../../ir/terms.ts";
import { contains } from "../../oracle/tree.ts";
import {
  actorOf,
  type Clause,
  type Entity,
  entitiesOf,
  type Manner,
  type Referent,
  things,
  type WhichAbility,
} from "../meaning.ts";
import { NotUnderstood } from "../not-understood.ts";
import { denoted, isAbility } from "../play/denote.ts";
import { isState } from "../verb.ts";
import { TARGET } from "../verbs/core.ts";
import { faceOf, isSlow, modalIn, targetSlotsIn, zonesIn } from "./card-facts.ts";
import { activeIn, settled } from "./clock.ts";
import { assuming, type Draft, expecting, newEpisode, placementOf, startingWith, withSteps } from "./draft.ts";
import { namesFor } from "./naming.ts";
import { provide } from "./provide.ts";
import type { Stage } from "./stage.ts";
import { stocked } from "./stock.ts";

type Bound = Clause<Referent>;

/** One action, as far as it is known before its moment and its targets are. */
interface Action {
  readonly step: Written;
  readonly actor: string;
  /** The IR of the spell or ability. */
  readonly source: unknown;
  readonly isSlow: boolean;
}

function modesOf({ modes }: Manner, source: unknown): number[] | undefined {
  const texts = modalIn(source)?.modes.map(({ text }) => text.toLowerCase()) ?? [];
  return modes?.map((mode) => {
    if (typeof mode === "number") return mode < 0 ? texts.length + 1 + mode : mode;
    const fitting = texts.filter((text) =>
      (mode.toLowerCase().match(/[\w{}]+/g) ?? []).every((word) => text.includes(word)),
    );
    if (fitting.length !== 1) throw new NotUnderstood(`It is not clear which mode is "${mode}".`);
    return texts.indexOf(fitting[0] ?? "") + 1;
  });
}

/** The moments at which the player may be meant to act, the likeliest first. */
function* moments(stage: Stage, draft: Draft, { actor, source, isSlow }: Action, clause: Bound): Generator<Draft> {
  const waits = settled(stage, draft);
  const zones = zonesIn(targetSlotsIn(source));
  const responding = { ...draft, isResponding: true };
  if (waits !== draft && (zones.includes("stack") || draft.isResponding)) yield responding;
  const isFixed = clause.times?.some(({ kind }) => kind === "response" || kind === "before");
  if (isFixed && waits !== draft) return;
  if (waits !== draft && zones.length === 1 && zones[0] === "stack") return;
  const now = newEpisode({ ...waits, isResponding: false });
  const game = stage.trace(waits)?.paused;
  const isFree = isSlow && game && !clause.times?.some(({ kind }) => kind !== "after" && kind !== "afterwards");
  if (isFree && draft.steps.length === 0 && draft.game.start === undefined) return yield startingWith(now, actor);
  yield now;
  if (waits !== draft && !isSlow && !draft.isResponding) yield responding;
  if (!isFree) return;
  const { number, step } = game.state.turn;
  if (activeIn(game) !== actor) {
    const turns =
      (draft.players.indexOf(actor) - draft.players.indexOf(activeIn(game)) + draft.players.length) %
      draft.players.length;
    yield newEpisode(assuming(withSteps(now, { at: `turn ${number + turns}` }), `${actor} waits for their own turn.`));
  } else if (step !== "main1" && step !== "main2") {
    yield newEpisode(withSteps(now, { at: COMBAT_STEPS.includes(step) ? "main2" : "main1" }));
  }
}

function orders<T>(items: readonly T[]): (readonly T[])[] {
  return items.length > 1 && new Set(items).size > 1 ? [items, items.toReversed()] : [items];
}

const flattened = (clauses: readonly Bound[] = []): Bound[] =>
  clauses.flatMap((each) => [each, ...flattened(each.details), ...flattened(each.purposes)]);

/** Once it is seen to do what it is meant to, the story may go on to foil that. */
function aimsOnly(draft: Draft, purposes: readonly Bound[]): Draft {
  return purposes.length === 0
    ? draft
    : {
        ...draft,
        expected: draft.expected.map((each) => (purposes.includes(each.clause) ? { ...each, isOnlyAim: true } : each)),
      };
}

function* taken(stage: Stage, draft: Draft, action: Action, clause: Bound): Generator<Draft> {
  const { source, actor } = action;
  const { manner = {} } = clause;
  const [details, purposes] = [flattened(clause.details), flattened(clause.purposes)];
  if ([...details, ...purposes].some(({ verb, times }) => isState(verb) || times?.length)) return;
  const slots = targetSlotsIn(source);
  const targeting =
    slots.length > 0 ? details.filter(({ verb, means, negated }) => verb === TARGET && !means && !negated) : [];
  const aimed = slots.length > 0 && targeting.length === 0 ? purposes[0] : undefined;
  const modes = modesOf(manner, source);
  for (const ready of moments(stage, draft, action, clause)) {
    const told = targeting.map(({ object }) => namesFor(stage, ready, object));
    if (told.includes(undefined)) continue;
    const aims = [aimed?.object, aimed?.other]
      .flatMap((each) => (each && [namesFor(stage, ready, each) ?? []]) ?? [])
      .filter((names) => names.length > 0);
    const lists = targeting.length > 0 ? orders(told.flatMap((names) => names ?? [])) : [...aims, undefined];
    const attempt = (base: Draft, targets: readonly string[] | undefined): Draft => {
      const keys = {
        by: actor,
        targets: targets && [...targets],
        x: manner.x,
        modes,
        using: manner.using,
        respond: base.isResponding || undefined,
      };
      const step = {
        ...action.step,
        ...Object.fromEntries(Object.entries(keys).filter(([, value]) => value !== undefined)),
      };
      return expecting({ ...withSteps(base, step), isResponding: false }, [...details, ...purposes], {
        from: base.steps.length,
      });
    };
    for (const base of [ready, ...stocked(stage, ready, source, actor, false)]) {
      const found = lists.flatMap((targets) => [...stage.check(attempt(base, targets))].slice(0, 1)).slice(0, 1);
      yield* found.map((each) => aimsOnly(each, purposes));
      if (found.length > 0) break;
    }
  }
}

function holderOf(draft: Draft, clause: Bound, entity: Entity): string {
  return actorOf(clause) ?? placementOf(draft, entity)?.player ?? entity.whose ?? draft.players[0] ?? "";
}

/** The one thing that the action is about. */
function onlyEntity({ object }: Bound): Entity | undefined {
  const [entity, second] = entitiesOf(object);
  return second ? undefined : entity;
}

export function* casting(stage: Stage, draft: Draft, clause: Bound): Generator<Draft> {
  const entity = onlyEntity(clause);
  if (!entity || clause.object?.kind !== "things") return;
  const zones = clause.from
    ? [clause.from]
    : clause.manner?.using
      ? (["hand", "graveyard", "exile"] as const)
      : (["hand"] as const);
  const verb = { ...clause.verb, roles: { object: { zones, introduces: true } } };
  for (const withCard of provide(stage, draft, { verb, doer: clause.doer, object: clause.object })) {
    const placed = placementOf(withCard, entity);
    const face = placed && faceOf({ ...entity, card: entity.card ?? placed });
    if (!placed || !face || (clause.from && clause.from !== placed.zone && withCard.steps.length === 0)) continue;
    const isPermanent = !face.types.includes("Instant") && !face.types.includes("Sorcery");
    // A permanent's own abilities choose their targets later, and not as it is cast.
    const source = isPermanent
      ? face.abilities.filter(
          (each) => each.kind === "static" || (each.kind === "keyword" && /enchant|bestow|mutate/.test(each.keyword)),
        )
      : face.abilities.filter(({ kind }) => kind !== "triggered" && kind !== "activated");
    const name =
      placed.printed.card_faces && entity.card?.name !== placed.printed.name
        ? (entity.card?.name ?? placed.label)
        : placed.label;
    const step = { [face.types.includes("Land") && !clause.manner?.using ? "play" : "cast"]: name };
    const action = { step, actor: holderOf(withCard, clause, entity), source, isSlow: isSlow(face) };
    for (const ready of provide(stage, withCard, clause, face.abilities)) yield* taken(stage, ready, action, clause);
  }
}

const isManaAbility = ({ ability }: Activation): boolean =>
  ability?.kind === "activated" &&
  contains(ability.body, ({ kind }) => kind === "addMana") &&
  targetSlotsIn(ability).length === 0 &&
  !ability.cost.some(({ kind }) => kind === "loyalty");

function activationsMeant(
  stage: Stage,
  draft: Draft,
  entity: Entity,
  which: WhichAbility,
  isBare: boolean,
): { name: string; meant: Activation[]; texts: string[] } | undefined {
  for (const there of new Set([settled(stage, draft), draft])) {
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
      if (which.sort === "mana") return isManaAbility(each);
      if (which.word !== undefined && each.labels.some((label) => label.toLowerCase() === which.word)) return true;
      return each.ability ? isAbility(game, id, each.ability, which) : Object.keys(which).length === 0;
    });
    const others = fitting.filter((each) => !isManaAbility(each));
    const meant = others.length === 0 ? fitting : isBare ? others : [...others, ...fitting.filter(isManaAbility)];
    return { name, meant, texts: all.map(({ labels }) => labels.at(-1) ?? "") };
  }
  return undefined;
}

export function* activating(stage: Stage, draft: Draft, clause: Bound): Generator<Draft> {
  const entity = onlyEntity(clause);
  if (!entity) return;
  const which = clause.object?.kind === "ability" ? clause.object.which : {};
  const verb = { ...clause.verb, roles: { object: { zones: ["battlefield", "hand", "graveyard"] as const } } };
  for (const withSource of provide(stage, draft, {
    verb,
    doer: clause.doer,
    object: things(entity),
    from: clause.from,
  })) {
    const found = activationsMeant(stage, withSource, entity, which, !clause.details && !clause.purposes);
    if (!found) continue;
    const distinct = [...new Map(found.meant.map((each) => [each.labels.at(-1) ?? "", each]))];
    const ways = distinct.map(function* ([text, { ability }]): Generator<Draft> {
      const step = { activate: found.name, ability: openingWords(text, found.texts) };
      const isSlow =
        ability?.kind === "activated" &&
        (ability.timing === "sorcery" || ability.cost.some(({ kind }) => kind === "loyalty"));
      const action = { step, actor: holderOf(withSource, clause, entity), source: ability, isSlow };
      for (const ready of provide(stage, withSource, clause, ability)) yield* taken(stage, ready, action, clause);
    });
    if (ways.length === 1) yield* ways[0] ?? [];
    const legal =
      ways.length > 1
        ? ways.flatMap((way, at) => {
            const { value } = way.next();
            return value ? [{ draft: value, at }] : [];
          })
        : [];
    const isMana = ({ at }: { at: number }): boolean =>
      distinct.slice(at, at + 1).some(([, each]) => isManaAbility(each));
    if (legal.filter((each) => !isMana(each)).length > 1 && stage.maySupplyCause)
      throw new NotUnderstood(`It is not clear which ability of ${entity.card?.name ?? found.name} is meant.`);
    yield* legal.map((each) => each.draft);
  }
}

/** "With Stifle", "uses X to": activates it if it is a permanent that has such an ability, and else casts it. */
export function* using(stage: Stage, draft: Draft, clause: Bound): Generator<Draft> {
  const entity = onlyEntity(clause);
  const face = entity && faceOf(entity);
  const zone = entity && placementOf(draft, entity)?.zone;
  const isSpell = face?.types.some((type) => type === "Instant" || type === "Sorcery");
  if (!isSpell || zone === "graveyard") yield* activating(stage, draft, clause);
  if (entity && zone !== "battlefield") yield* casting(stage, draft, { ...clause, object: things(entity) });
}
