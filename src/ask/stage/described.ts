/** What a description in a card's text asks of a thing: where it is, whose it is, and what is printed on it. */

import type { Filter } from "../../ir/filter.ts";
import type { Zone } from "../../ir/terms.ts";
import { contains } from "../../oracle/tree.ts";
import { nodesIn, targetSlotsIn, zonesIn } from "./card-facts.ts";
import { type Draft, opponentIn } from "./draft.ts";
import { partsOf } from "./plain-cards.ts";

const SETTABLE: ReadonlySet<Filter["kind"]> = new Set([
  "type",
  "subtype",
  "supertype",
  "color",
  "keyword",
  "token",
  "tapped",
  "commander",
  "faceDown",
]);

const HAS_COUNTER: Filter = {
  kind: "measures",
  measure: { kind: "counters", counter: "+1/+1" },
  comparison: ">=",
  amount: 1,
};

/** The parts of a description that a plain card of the set-up can be given. */
export function traitsOf(filter: Filter): Filter[] {
  return partsOf([filter]).flatMap((part) => {
    // 700.9
    if (part.kind === "modified") return HAS_COUNTER;
    const isSettable = SETTABLE.has(part.kind === "not" ? part.of.kind : part.kind);
    return isSettable || (part.kind === "measures" && typeof part.amount === "number") ? part : [];
  });
}

/** The player whose it has to be, where `you` has the text. Undefined if it may be anybody's. */
export function holderFor(draft: Draft, filter: Filter, you: string): string | undefined {
  for (const part of partsOf([filter])) {
    const held = part.kind === "not" ? part.of : part;
    if (held.kind !== "controlledBy" && held.kind !== "ownedBy") continue;
    const isYours = held.player.kind === "you" || held.player.kind === "actor";
    if (isYours || contains(held, ({ kind }) => kind === "opponent"))
      return isYours === (part === held) ? you : opponentIn(draft, you);
  }
  return undefined;
}

const isChoice = (node: object): node is { filter: Filter } =>
  "kind" in node && (node.kind === "choose" || node.kind === "enchant") && "filter" in node;

/** What the text targets, or else enchants or has a player choose, each with its zone if it says one. */
export function descriptionsIn(text: unknown, isTarget: boolean): { filter: Filter; zone: Zone | undefined }[] {
  const all = [...targetSlotsIn(text), ...(isTarget ? [] : nodesIn(text, isChoice))];
  return all.map(({ filter }) => ({ filter, zone: zonesIn(filter)[0] }));
}
