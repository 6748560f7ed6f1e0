import type { Filter } from "../../ir/filter.ts";
import type { Selector } from "../../ir/selector.ts";
import { SUBTYPES } from "../../ir/subtypes.ts";
import type { CardType } from "../../ir/terms.ts";
import { factsOf } from "../said.ts";

export type Sort = "object" | "player" | "either";

export const ANYTHING: Filter = { kind: "and", of: [] };
export const PLAYER: Filter = { kind: "player" };

/** What a noun phrase's own words say about it. */
export function knownOf(selector: Selector): Filter {
  const { slot, known, pronoun } = factsOf(selector);
  if (known) return known;
  if (slot) return slot.filter;
  if (pronoun && "noun" in pronoun && pronoun.noun) return pronoun.noun;
  if (pronoun?.wants === "player") return PLAYER;
  if (selector.kind === "among") return { kind: "and", of: [selector.filter, knownOf(selector.of)] };
  if (selector.kind === "each" || selector.kind === "choose") return selector.filter;
  if (selector.kind === "union") return { kind: "or", of: selector.of.map(knownOf) };
  if (selector.kind === "topOfLibrary") return { kind: "card" };
  return ["you", "actor", "activePlayer", "controllerOf", "ownerOf"].includes(selector.kind) ? PLAYER : ANYTHING;
}

export function sortOf(filter: Filter): Sort {
  if (filter.kind === "player" || filter.kind === "opponent") return "player";
  if (filter.kind === "is") return sortOf(knownOf(filter.of));
  if (filter.kind === "and") return filter.of.map(sortOf).find((sort) => sort !== "object") ?? "object";
  if (filter.kind !== "or") return "object";
  const [first = "object", ...others] = new Set(filter.of.map(sortOf));
  return others.length > 0 ? "either" : first;
}

export const NO = 0;
const MAYBE = 1;
export const YES = 2;

const goesWith = (filter: Filter<"subtype">, type: CardType): boolean =>
  (SUBTYPES.get(filter.subtype) ?? factsOf(filter).family ?? []).includes(type);

function atomFit(known: Filter, noun: Filter): number {
  if (known.kind === "not") return atomFit(known.of, noun) === YES && known.of.kind === noun.kind ? NO : MAYBE;
  switch (noun.kind) {
    case "type":
      if (known.kind === "subtype") return goesWith(known, noun.type) ? YES : NO;
      return known.kind !== "type" ? MAYBE : known.type === noun.type ? YES : NO;
    case "subtype":
      if (known.kind === "type") return goesWith(noun, known.type) ? MAYBE : NO;
      return known.kind !== "subtype" ? MAYBE : known.subtype === noun.subtype ? YES : NO;
    case "in":
      return known.kind === "in" && known.zone === noun.zone ? YES : known.kind === "ability" ? NO : MAYBE;
    case "card":
      return known.kind === "card" ? YES : known.kind === "token" || known.kind === "ability" ? NO : MAYBE;
    case "spell":
    case "ability":
      if (known.kind === "in" && known.zone === "battlefield") return NO;
      return known.kind === noun.kind ? YES : known.kind === "spell" || known.kind === "ability" ? NO : MAYBE;
    case "token":
      return known.kind === "token" ? YES : known.kind === "card" ? NO : MAYBE;
    case "opponent":
      return known.kind === "opponent" ? YES : MAYBE;
    case "player":
      return known.kind === "opponent" || known.kind === "player" ? YES : MAYBE;
    default:
      return known.kind === noun.kind ? YES : MAYBE;
  }
}

/** Whether something of which `known` was said would be called "that `noun`": NO, MAYBE or YES. */
export function fit(known: Filter, noun: Filter): number {
  if (known.kind === "is") return fit(knownOf(known.of), noun);
  if (known.kind === "or") {
    const fits = known.of.map((part) => fit(part, noun));
    return Math.max(...fits) === NO ? NO : Math.max(MAYBE, Math.min(...fits));
  }
  if (noun.kind === "not")
    return fit(known, noun.of) === YES && noun.of.kind === "type" && known.kind !== "not" ? NO : YES;
  if (noun.kind === "and") return Math.min(YES, ...noun.of.map((part) => fit(known, part)));
  if (noun.kind === "or") {
    const branch = known.kind === "and" ? known.of.find((part) => part.kind === "or") : undefined;
    return Math.max(branch && fit(branch, noun) === YES ? YES : NO, ...noun.of.map((part) => fit(known, part)));
  }
  if ((sortOf(known) === "player") !== (sortOf(noun) === "player")) return NO;
  if (known.kind !== "and") return atomFit(known, noun);
  const fits = known.of.map((part) => fit(part, noun));
  return fits.includes(YES) ? YES : fits.includes(NO) ? NO : MAYBE;
}

export function sideOf(filter: Filter): "yours" | "theirs" | undefined {
  if (filter.kind === "and") return filter.of.map(sideOf).find((side) => side !== undefined);
  if (filter.kind === "not")
    return sideOf(filter.of) === "yours" && filter.of.kind === "controlledBy" ? "theirs" : undefined;
  if (filter.kind !== "controlledBy") return undefined;
  return filter.player.kind === "you" ? "yours" : knownOf(filter.player).kind === "opponent" ? "theirs" : undefined;
}

/** Whether one is said to be yours and the other an opponent's. */
export function onOppositeSides(a: Filter, b: Filter): boolean {
  const sides = [sideOf(a), sideOf(b)];
  return sides.includes("yours") && sides.includes("theirs");
}
