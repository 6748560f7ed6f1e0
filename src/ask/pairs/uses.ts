/** The ways in which a card can be used on something, and the samples of a kind of card that they are tried on. */

import type { Filter } from "../../ir/filter.ts";
import { SUBTYPES } from "../../ir/subtypes.ts";
import { canonical, contains } from "../../oracle/tree.ts";
import { measuring } from "../answer/unknowns.ts";
import type { Entity, NamedCard } from "../meaning.ts";
import { zonesIn } from "../stage/card-facts.ts";
import { partsOf } from "../stage/plain-cards.ts";
import type { Deed, Sort } from "./deeds.ts";
import { deedsOf, SMALL, slotsOf, sortsIn } from "./deeds.ts";
import { abilitiesIn, hasKind, isOwnArrival } from "./traits.ts";

export type Acting = Deed & { kind: "ability" };

const LARGE: Filter[] = [...measuring(6, "power", "toughness"), ...measuring(7, "manaValue")];

/** One way to use a card on something. */
export interface Use extends Sort {
  readonly deed: Acting;
  readonly isTargeted: boolean;
}

export function usesOf(card: NamedCard | undefined): Use[] {
  return (card ? deedsOf(card) : []).flatMap((deed) => {
    if (deed.kind !== "ability") return [];
    const targets = slotsOf(deed).flatMap(({ filter }) =>
      zonesIn(filter).map((zone) => ({ deed, filter, zone, isTargeted: true })),
    );
    return [...targets, ...sortsIn(deed).map((sort) => ({ ...sort, deed, isTargeted: false }))];
  });
}

/** The traits that the filter asks for, and of which the description says nothing. */
export function fitted(qualities: readonly Filter[], filter: Filter): Filter[] {
  const said = partsOf(qualities);
  const has = (kind: Filter["kind"]): boolean => said.some((each) => each.kind === kind);
  const isOfType = (subtype: string): boolean =>
    said.every((each) => each.kind !== "type" || SUBTYPES.get(subtype)?.includes(each.type));
  return partsOf([filter]).filter((part) => {
    if (part.kind === "type")
      return (
        !has("type") &&
        !has("subtype") &&
        !said.some((each) => each.kind === "not" && canonical(each.of) === canonical(part))
      );
    if (part.kind === "not") return part.of.kind === "type" && !has("type") && !has("subtype");
    if (part.kind === "subtype") return !has("subtype") && isOfType(part.subtype);
    if (part.kind === "measures") return typeof part.amount === "number";
    return (part.kind === "color" && !has("color")) || (part.kind === "supertype" && !has("not"));
  });
}

/** A named card as it is, and a kind of card as the likeliest to be hit and as the least likely. */
export function samples(entity: Entity, { filter, zone }: Sort): Entity[] {
  const status = zone === "battlefield" ? partsOf([filter]).filter(({ kind }) => kind === "tapped") : [];
  const qualities = [...entity.qualities, ...status];
  if (entity.card) return [{ ...entity, qualities }];
  const isSized = (what: string): boolean => contains(qualities, ({ kind }) => kind === what);
  const open = (more: readonly Filter[]): Filter[] =>
    more.filter((each) => each.kind !== "measures" || !isSized(each.measure.kind));
  const own = fitted(qualities, filter);
  const traits = own.filter(({ kind }) => kind !== "measures");
  return [
    [...own, ...SMALL],
    [...traits, ...LARGE],
  ].map((more) => ({ ...entity, qualities: [...qualities, ...open(more)] }));
}

/** It acts on each permanent of some sort, and has nobody choose one. */
export const isSweeper = (card: NamedCard | undefined): boolean =>
  usesOf(card).some(({ zone }) => zone === "battlefield") && !hasKind(abilitiesIn(card), "choose");

export const isOnArrival = ({ ability }: Acting): boolean =>
  ability.kind === "spell" || (ability.kind === "triggered" && isOwnArrival(ability.event));

/** It waits for something that another card or a player does, which only the question can tell of. */
export function waitsForOthers(deed: Acting): boolean {
  return deed.ability.kind === "triggered" && !isOnArrival(deed) && !hasKind(deed.ability.event, "stepBegins");
}
