/** What the rules for implied antecedents are asked, and the parts that they build their answers from. */

import type { Filter } from "../../../ir/filter.ts";
import type { Pronoun } from "../../said.ts";
import type { Antecedent } from "../antecedents.ts";
import type { Discourse, NounPronoun } from "../discourse.ts";
import { fit, NO, sortOf } from "../knowledge.ts";
import type { Site } from "../sites.ts";
import { isWithin } from "../sites.ts";

export interface Question<Wanted extends Pronoun = NounPronoun> {
  readonly site: Site;
  readonly wanted: Wanted;
  /** The mentions that it can see, the latest first. */
  readonly visible: readonly Antecedent[];
  readonly all: Discourse;
}

/** Whether the pronoun could be said of something of this description, number apart. */
export function suits({ wants, noun, expects }: NounPronoun, known: Filter | undefined): boolean {
  if (!known || (wants !== "either" && sortOf(known) !== "either" && sortOf(known) !== wants)) return false;
  return [noun, expects].every((each) => !each || fit(known, each) !== NO);
}

/** "They" is also one player. */
export const isInNumber = ({ wants, noun, plural: wanted }: NounPronoun, plural: boolean): boolean =>
  wanted === undefined || wanted === plural || (wanted && wants === "player" && !noun);

/** Something that the words at `site` imply. */
export function impliedBy(site: Site, facts: Pick<Antecedent, "written" | "known" | "plural">): Antecedent {
  return { site, from: "noun", end: site.end, aside: false, done: [], identity: `implied ${site.phrase}`, ...facts };
}

export const conjunctsAt = (site: Site): Site[] =>
  site.node.kind === "and" ? site.children.flatMap(conjunctsAt) : [site];

export const childAt = (site: Site | undefined, field: string): Site | undefined =>
  site?.children.find(({ key }) => key === field);

/** The conditions that have been stated before a site, and that hold if it is reached. The nearest comes first. */
export function conditionsOver(site: Site): Site[] {
  const found: Site[] = [];
  for (let step = site; step.parent; step = step.parent) {
    if (step.key === "otherwise") continue;
    const tests = step.parent.children.filter(({ key }) => key === "condition" || key === "interveningIf");
    found.push(...tests.filter((test) => test !== step && test.end <= site.at).flatMap(conjunctsAt));
  }
  return found;
}

/** The "each player" that the pronoun's own verb is done to. */
export const eachPlayerBeside = (site: Site, visible: readonly Antecedent[]): Antecedent | undefined =>
  visible.find(
    ({ site: { facts, parent }, known, asPronoun }) =>
      !asPronoun &&
      facts.distributive &&
      known &&
      sortOf(known) === "player" &&
      parent?.facts.as === "instruction" &&
      parent.node.kind !== "by" &&
      parent.node.kind !== "forEach" &&
      isWithin(site, parent),
  );
