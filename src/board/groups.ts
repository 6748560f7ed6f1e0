/** The candidates of a question, with those between which there is nothing to choose as one. */
import type { Candidate } from "../game/asked.ts";
import type { View } from "../game/seen.ts";
import { badgesOf, objectsOf, pilesOf } from "./objects.ts";

export interface Group {
  readonly ids: readonly number[];
  readonly label: string;
}

/** Where two have one label, each gets what tells it from the other. */
export function labelled<T extends Candidate>(view: View, candidates: readonly T[]): T[] {
  const objects = new Map(objectsOf(view).map((object) => [object.id, object]));
  const detailed = candidates.map((candidate) => {
    const object = objects.get(candidate.id);
    const twins = candidates.filter(({ label }) => label === candidate.label);
    if (!object || twins.length === 1) return candidate;
    const isMixed = twins.some(({ id }) => objects.get(id)?.controller !== object.controller);
    const size = object.power !== null && `${object.power}/${object.toughness}`;
    const facts = [
      isMixed && `${view.players[object.controller]?.name}'s`,
      size,
      ...badgesOf(view, object).map(({ text }) => text),
    ];
    const told = facts.filter(Boolean).join(", ");
    return { ...candidate, label: told ? `${candidate.label} (${told})` : candidate.label };
  });
  return detailed.map((candidate) => {
    const twins = detailed.filter(({ label }) => label === candidate.label);
    return twins.length === 1
      ? candidate
      : { ...candidate, label: `${candidate.label} #${twins.indexOf(candidate) + 1}` };
  });
}

export function groupsOf(view: View, candidates: readonly Candidate[]): Group[] {
  const labels = new Map(candidates.map(({ id, label }) => [id, label]));
  const zones = [
    view.battlefield,
    view.stack,
    view.exile,
    view.shown,
    ...view.players.map(({ graveyard }) => graveyard),
  ];
  const apart = (id: number): unknown => [
    labels.get(id),
    zones.findIndex((zone) => zone.some((each) => each.id === id)),
  ];
  const piles = pilesOf(
    view,
    objectsOf(view).filter(({ id }) => labels.has(id)),
    apart,
  );
  const pileOf = new Map(piles.flatMap((pile) => pile.map(({ id }) => [id, pile] as const)));
  const alike = new Map<unknown, Candidate & { readonly ids: number[] }>();
  for (const candidate of candidates) {
    const key = pileOf.get(candidate.id) ?? candidate;
    alike.set(key, alike.get(key) ?? { ...candidate, ids: [] });
    alike.get(key)?.ids.push(candidate.id);
  }
  return labelled(view, [...alike.values()]).map(({ ids, label }) => ({ ids, label }));
}
