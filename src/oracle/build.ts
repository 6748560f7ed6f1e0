/** Small builders that rules share. */

import type { Ability } from "../ir/ability.ts";
import { anyOf, each, inZone } from "../ir/build.ts";
import type { Cost } from "../ir/cost.ts";
import type { Duration } from "../ir/duration.ts";
import type { Effect } from "../ir/effect.ts";
import { allOf, type Filter } from "../ir/filter.ts";
import type { Pattern } from "../ir/pattern.ts";
import type { Selector } from "../ir/selector.ts";
import type { Static } from "../ir/static.ts";
import type { Zone } from "../ir/terms.ts";
import { costPart, costPhrase, effect, type Place } from "./categories.ts";
import { located } from "./combinators.ts";
import { formsOfOne, type Text } from "./declarations.ts";
import { type Category, t, uncheckedRule } from "./rule.ts";
import { factsOf, said } from "./said.ts";

/** The `duration` of an instruction whose own words give none. "Until end of turn", before or after it, replaces it. */
export const UNSTATED: Duration = { lasts: "indefinitely" };

export const continuous = (effects: readonly Static[], duration: Duration = UNSTATED): Effect => ({
  kind: "continuous",
  effects,
  duration,
});

export function inPlace({ zones, owner, isAnyOne }: Place): Filter {
  const where = anyOf(...zones.map(inZone));
  if (isAnyOne) return said(where, { indefinite: true });
  return owner ? allOf(where, { kind: "ownedBy", player: owner }) : where;
}

/** The description in "each …", "a …" or "target …". */
export function filterOf(selector: Selector): Filter | undefined {
  return "filter" in selector ? selector.filter : factsOf(selector).slot?.filter;
}

/** Adds what a verb implies to "a …", "each …" or "target …", as "you control" for sacrifice. Others are unchanged. */
export function narrowed(selector: Selector, filter: Filter): Selector {
  const { slot } = factsOf(selector);
  if (slot) return said(selector, { slot: { ...slot, filter: allOf(slot.filter, filter) } });
  if (selector.kind === "union") return { ...selector, of: selector.of.map((part) => narrowed(part, filter)) };
  if (selector.kind !== "each" && selector.kind !== "choose") return selector;
  return { ...selector, filter: allOf(selector.filter, filter) };
}

/** The zones that a description confines its objects to. Empty if it does not say. */
export function zonesOf(filter: Filter): Zone[] {
  if (filter.kind === "in") return [filter.zone];
  if (filter.kind === "spell" || filter.kind === "ability") return ["stack"];
  if (filter.kind === "and") return filter.of.map(zonesOf).find((zones) => zones.length > 0) ?? [];
  if (filter.kind !== "or") return [];
  const parts = filter.of.map(zonesOf);
  return parts.some((zones) => zones.length === 0) ? [] : [...new Set(parts.flat())];
}

/** The pattern for a reading of `someObjects`. */
export function counted(some: { readonly oneOrMore: boolean }, pattern: Pattern): Pattern {
  return some.oneOrMore ? { kind: "oneOrMore", of: pattern } : pattern;
}

/** Whether a verb phrase starts with a form like "draws", and not like "draw" or "amass". */
export const isThirdPerson = (word: string): boolean => /[^s]s$|^doesn't$/.test(word);

/** Lets the instructions of these kinds be costs. Their behaviour must say whether they are possible in full. */
export function payable(...kinds: readonly Effect["kind"][]): Text {
  const asCost = (verb: Effect): Cost | undefined =>
    kinds.includes(verb.kind) ? [{ kind: "action", effect: verb } as const] : undefined;
  return formsOfOne(`as a cost: ${kinds.join(", ")}`, [
    uncheckedRule(costPart, t`${imperative}`, asCost),
    uncheckedRule(costPhrase, t`${effect}`, asCost),
  ]);
}

/** An `effect` in its plain form. */
export const imperative: Category<Effect> = located(effect, (verb, span) =>
  isThirdPerson(span.first) ? undefined : verb,
);

/** Abilities in Oracle's style, which the compiler reads in their place. A cost can be written with `Worded.text`. */
export function expansion(text: string): Ability {
  return { kind: "static", text: `${EXPANSION}${text}`, effects: [] };
}
export const EXPANSION = "\u0000";
export { inZone };

/** "Each creature": several, of which the rest of the sentence speaks one at a time. */
export const eachOne = (filter: Filter): Selector => said(each(filter), { plural: true, distributive: true });

/** The readings, unless one of them failed. */
export const allOrNone = <T>(all: readonly (T | undefined)[]): T[] | undefined =>
  all.every((one) => one !== undefined) ? [...all] : undefined;
