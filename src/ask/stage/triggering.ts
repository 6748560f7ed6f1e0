/** Has an ability trigger that is named only as the means of something: "find it with the Saga's third chapter". */

import type { TriggeredAbility } from "../../ir/ability.ts";
import { contains } from "../../oracle/tree.ts";
import type { Written } from "../../scenario/write/written.ts";
import { type Clause, type Entity, type Referent, things } from "../meaning.ts";
import { denotes } from "../play/denote.ts";
import type { Trace } from "../play/trace.ts";
import { faceOf, nodesIn, printedNodes } from "./card-facts.ts";
import { settled } from "./clock.ts";
import {
  assuming,
  type Draft,
  expecting,
  newEpisode,
  placementOf,
  startingWith,
  withEntry,
  withSteps,
} from "./draft.ts";
import { eventsFitting } from "./occasions.ts";
import { provide } from "./provide.ts";
import type { Stage } from "./stage.ts";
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
function* occasions(stage: Stage, draft: Draft, entity: Entity, source: Referent): Generator<Draft> {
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
  const events = printedNodes(placed, "triggered").map(({ event }) => event);
  const isOnAttack = contains(
    events,
    ({ kind, combat }) => kind === "attacks" || (kind === "damage" && combat === true),
  );
  const isOnLeaving = contains(
    events,
    ({ kind, from }) => kind === "moves" && Array.isArray(from) && from.includes("battlefield"),
  );
  const steps: Written[] = [
    ...(turn ? [{ at: `turn ${turn.number} ${turn.step}` }] : []),
    ...(isOnAttack && ready.players[0] === placed.player ? [{ attack: [placed.label] }] : []),
    ...(isOnLeaving ? [{ effect: "Destroy target permanent.", targets: [placed.label] }] : []),
  ];
  const assumed = `${placed.name}'s ability triggers in the plainest way.`;
  for (const step of steps) yield assuming(withSteps(ready, step), assumed);
  // Where something has been told to happen, the question is whether that triggers it.
  const isTriggered = (node: object): node is TriggeredAbility => "kind" in node && node.kind === "triggered";
  for (const { event } of draft.steps.length === 0 ? nodesIn(faceOf(entity)?.abilities, isTriggered) : [])
    for (const then of eventsFitting(stage, ready, placed, event)) yield assuming(then, assumed);
}

/** `clause.object` is the card or its ability, and the purposes are what the ability is to do. */
export function* triggering(stage: Stage, draft: Draft, clause: Bound, entity: Entity): Generator<Draft> {
  const source = clause.object;
  const { abilities = [] } = faceOf(entity) ?? {};
  const isMeant =
    source?.kind === "ability" && source.which.sort === "triggered"
      ? true
      : !abilities.some(({ kind }) => kind === "activated" || kind === "spell");
  const told = stage.trace(draft);
  if (!source || !isMeant || !clause.purposes || clause.times?.length || !told || triggerIn(told, things(entity)))
    return;
  const verb = { ...clause.verb, roles: { object: { zones: ["battlefield"] as const } } };
  for (const ready of provide(stage, draft, { ...clause, verb }, abilities))
    for (const then of occasions(stage, ready, entity, source)) {
      const trace = stage.trace(then);
      if (trace && triggerIn(trace, source))
        yield* stage.check(expecting(then, flattened([...clause.purposes, ...(clause.details ?? [])]), then.episode));
    }
}
