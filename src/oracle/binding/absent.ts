/** Conditions about something that may never have been chosen. */

import type { Antecedent } from "./antecedents.ts";
import { isWithin, nearest, type Site } from "./sites.ts";

const child = (site: Site | undefined, key: string): Site | undefined =>
  site?.children.find((each) => each.key === key);

/** The subject of a condition that would hold if there were none: "it wasn't a creature", "its power is 2 or less". */
export function subjectOfVacuous(test: Site): Site | undefined {
  if (test.node.kind === "not")
    return child(test, "of")?.node.kind === "fits" ? child(child(test, "of"), "subject") : undefined;
  const isUpperBound = test.node.kind === "compare" && ["<", "<=", "="].includes(String(test.node.comparison));
  return isUpperBound && child(test, "left")?.node.kind === "measured" ? child(child(test, "left"), "of") : undefined;
}

/** "Up to one target creature", or what a "may" before this sentence is about. */
export function mayBeAbsent({ site, plural }: Antecedent, from: Site): boolean {
  const offer = nearest(site, ({ node }) => node.kind === "may");
  const isOffered =
    offer !== undefined && !isWithin(from, offer) && (site.node.kind === "choose" || site.facts.as === "instruction");
  return !plural && (site.facts.slot?.min === 0 || isOffered);
}

/** In "you may return a creature. If you don't, …", there is no such creature to speak of. */
export function wasDeclined(chosen: Site, from: Site): boolean {
  const offer = chosen.node.kind === "choose" ? nearest(chosen, ({ node }) => node.kind === "may") : undefined;
  const branch = nearest(from, ({ key }) => key === "ifSo")?.parent;
  const test = child(branch, "condition");
  const wanted = test?.node.kind === "not" ? child(test, "of")?.facts.pronoun : undefined;
  if (!offer || !branch || wanted?.wants !== "outcome" || wanted.done) return false;
  const before = branch.parent?.children[branch.parent.children.indexOf(branch) - 1];
  return before !== undefined && isWithin(offer, before);
}
