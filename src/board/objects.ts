/** What the table says of the objects in a view. */
import type { ObjectView, View } from "../game/seen.ts";

export function objectsOf(view: View): ObjectView[] {
  const held = view.players.flatMap(({ hand, graveyard }) => [...hand, ...graveyard]);
  return [...view.battlefield, ...view.stack, ...view.exile, ...view.command, ...view.shown, ...held];
}

export function nameIn(view: View, id: number): string {
  return (view.players[id] ?? objectsOf(view).find((object) => object.id === id))?.name ?? "what is gone";
}

export function countersIn(counters: Readonly<Record<string, number>>): string[] {
  return Object.entries(counters).map(([kind, amount]) =>
    /^[+-]/.test(kind) ? `${amount} × ${kind}` : `${amount} ${kind}`,
  );
}

export interface Badge {
  readonly text: string;
  readonly tone?: "fight" | "hurt" | "counter" | "blank" | "tapped";
}

export function badgesOf(view: View, object: ObjectView): Badge[] {
  const names = (ids: readonly number[]): string => ids.map((id) => nameIn(view, id)).join(", ");
  const { attacking, defender, blocking, targets, attachedTo, damage } = object;
  const badges: (Badge | false)[] = [
    attacking && { text: defender === null ? "attacking" : `attacks ${names([defender])}`, tone: "fight" },
    blocking.length > 0 && { text: `blocks ${names(blocking)}`, tone: "fight" },
    targets.length > 0 && { text: `targets ${names(targets)}`, tone: "fight" },
    damage > 0 && { text: `${damage} damage`, tone: "hurt" },
    ...countersIn(object.counters).map((text): Badge => ({ text, tone: "counter" })),
    attachedTo !== null && { text: `on ${names([attachedTo])}` },
    object.tapped && { text: "tapped", tone: "tapped" },
    object.summoningSick && { text: "new" },
    object.phasedOut && { text: "phased out" },
    object.commander && !view.command.includes(object) && { text: "commander" },
    object.nature === "copy" && { text: "copy" },
    object.nature === "token" && !object.name.endsWith(" Token") && { text: "token" },
    object.card !== null &&
      object.nature === "card" &&
      !object.card.includes(object.name) && { text: `really ${object.card}` },
  ];
  return badges.filter((badge) => badge !== false);
}

/** Objects between which there is nothing to choose lie in one pile. `apart` tells further ones from each other. */
export function pilesOf(view: View, objects: readonly ObjectView[], apart: (id: number) => unknown): ObjectView[][] {
  const pointedAt = new Set([...view.battlefield, ...view.stack].flatMap((each) => [each.attachedTo, ...each.targets]));
  const piles = new Map<string, ObjectView[]>();
  for (const object of objects) {
    const isAlone = pointedAt.has(object.id) || object.attacking || object.blocking.length > 0;
    const key = JSON.stringify([{ ...object, id: isAlone ? object.id : 0 }, apart(object.id)]);
    const pile = piles.get(key) ?? [];
    pile.push(object);
    piles.set(key, pile);
  }
  return [...piles.values()];
}
