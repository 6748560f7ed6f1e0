/** Has an ability trigger that is named only as the means of something: "find it with the Saga's third chapter". */

import type { TriggeredAbility } from "../../ir/ability.ts";
import type { Pattern } from "../../ir/pattern.ts";
import { contains } from "../../oracle/tree.ts";
import { type Clause, type Entity, entitiesIn, player, type Referent, things } from "../meaning.ts";
import { isOwnArrival } from "../pairs/traits.ts";
import { denotes } from "../play/denote.ts";
import type { Trace } from "../play/trace.ts";
import { RESOLVE } from "../verbs/core.ts";
import { faceOf, nodesIn, printedNodes } from "./card-facts.ts";
import { settled } from "./clock.ts";
import {
  assuming,
  type Draft,
  type Expectation,
  expecting,
  newEpisode,
  type Placement,
  placementOf,
  startingWith,
  withEntry,
  withSteps,
} from "./draft.ts";
import { eventsFitting } from "./occasions.ts";
import { provide } from "./provide.ts";
import type { Stage } from "./stage.ts";
import { withTargets } from "./stock.ts";
import { flattened } from "./taking.ts";

type Bound = Clause<Referent>;

/** When it triggers in the playing, if it does. */
function triggerIn({ scenes, names, draft }: Trace, source: Referent): Trace["scenes"][number] | undefined {
  return scenes.find(
    ({ notice, game }) =>
      notice.kind === "triggered" &&
      denotes({ game, names, draft }, source, notice.triggered.frame.source, notice.triggered.ability),
  );
}

/** The plain things that make abilities trigger: time passing, an attack, its death. */
function* occasions(
  stage: Stage,
  draft: Draft,
  entity: Entity,
  source: Referent,
  hasResult: boolean,
): Generator<Draft> {
  const placed = placementOf(draft, entity);
  if (!placed) return;
  const seated =
    draft.steps.length === 0 && draft.game.start === undefined ? startingWith(draft, placed.player) : draft;
  const chapter = source.kind === "ability" ? source.which.chapter : undefined;
  const ready = newEpisode(
    settled(stage, chapter ? withEntry(seated, entity, { counters: { lore: chapter - 1 } }) : seated),
  );
  const far = stage.trace(ready, "far");
  const turn = far && triggerIn(far, source)?.game.state.turn;
  const isTriggered = (node: object): node is TriggeredAbility => "kind" in node && node.kind === "triggered";
  const events = nodesIn(faceOf(entity)?.abilities, isTriggered).map(({ event }) => event);
  const assumed = `${placed.name}'s ability triggers in the plainest way.`;
  if (turn) yield assuming(withSteps(ready, { at: `turn ${turn.number} ${turn.step}` }), assumed);
  // Where something has been told to happen, the question is whether that triggers it.
  const isOwnDeed = (event: Pattern): boolean => contains(event, ({ kind }) => kind === "self" || kind === "attacks");
  for (const event of draft.steps.length === 0 || hasResult ? events : events.filter(isOwnDeed))
    for (const then of eventsFitting(stage, ready, placed, event)) yield assuming(then, assumed);
  if (events.some(isOwnArrival) && draft.steps.length === 0) yield* arriving(stage, seated, placed);
}

/** A permanent of which nothing is told but who controls it has only just been cast. */
function* arriving(
  stage: Stage,
  draft: Draft,
  { entity, entry, player: caster, zone, count }: Placement,
): Generator<Draft> {
  const isOfIt = ({ clause }: Expectation): boolean => entitiesIn(clause).some(({ key }) => key === entity.key);
  const isBare =
    Object.keys(entry).length === 0 &&
    draft.expected.filter(isOfIt).every(({ clause }) => clause.verb.name === "control");
  if (!isBare || zone !== "battlefield" || count > 1) return;
  const without = {
    ...draft,
    placed: draft.placed.filter((each) => each.entity.key !== entity.key),
    expected: draft.expected.filter((each) => !isOfIt(each)),
  };
  const told = assuming(without, `${caster} has just cast ${entity.card?.name}.`);
  yield* stage.telling.resolve(told, { verb: RESOLVE, doer: player(caster), object: things(entity) });
}

/** `clause.object` is the card or its ability, and the purposes are what the ability is to do. */
export function* triggering(stage: Stage, draft: Draft, clause: Bound, entity: Entity): Generator<Draft> {
  const source = clause.object;
  const { abilities = [] } = faceOf(entity) ?? {};
  const isMeant =
    (source?.kind === "ability" && source.which.sort === "triggered") ||
    ((stage.maySupplyCause || !placementOf(draft, entity)) &&
      contains(abilities, ({ kind }) => kind === "triggered")) ||
    !abilities.some(({ kind }) => kind === "activated" || kind === "spell");
  const told = stage.trace(draft);
  if (
    !source ||
    !isMeant ||
    !clause.purposes ||
    clause.times?.some(({ kind }) => kind !== "turn" && kind !== "this turn") ||
    !told ||
    triggerIn(told, things(entity))
  )
    return;
  const verb = { ...clause.verb, roles: { object: { zones: ["battlefield"] as const } } };
  for (const ready of provide(stage, draft, { ...clause, verb }, abilities))
    for (const then of occasions(stage, ready, entity, source, stage.maySupplyCause)) {
      const trace = stage.trace(then);
      if (!trace || !triggerIn(trace, source)) continue;
      // 603.3d: an ability that is told of has something to target.
      const isAimless =
        stage.maySupplyCause && trace.entries.some(({ tone, rules }) => tone === "did-not" && rules.includes("603.3d"));
      const holder = placementOf(then, entity)?.player ?? "";
      const aimed = isAimless ? [withTargets(stage, then, printedNodes(entity.card, "triggered"), holder)] : [];
      for (const each of [...aimed, then])
        yield* stage.check(expecting(each, flattened([...clause.purposes, ...(clause.details ?? [])]), then.episode));
    }
}
