/** Plural pronouns for things that no one plural noun has named. */
import type { Filter } from "../../../ir/filter.ts";
import type { Selector } from "../../../ir/selector.ts";
import type { Pronoun } from "../../said.ts";
import type { Antecedent } from "../antecedents.ts";
import { distinct } from "../contest.ts";
import { ANYTHING } from "../knowledge.ts";
import { areAlternatives, mentionOf, nearest, type Site } from "../sites.ts";
import { referenceTo, standingFor } from "../written.ts";
import { impliedBy, type Question, suits } from "./question.ts";

export function together(
  [latest, ...others]: readonly Antecedent[],
  known: Filter | undefined,
): Antecedent | undefined {
  if (!latest || others.length === 0) return undefined;
  const written: Selector = { kind: "union", of: [latest, ...others].reverse().map(referenceTo) };
  return impliedBy(latest.site, { written, known: known ?? ANYTHING, plural: true });
}

/** "Look at that player's hand. You may cast a spell from among those cards". */
export function whatWasHandled({ wanted, visible, all }: Question): Antecedent | undefined {
  const latest = visible.find(({ from }) => from === "outcome");
  const declared = all.lexicon.outcomes.get(latest?.site.node.kind) ?? [];
  const known = latest && declared.map(({ of }) => of(latest.site.node)?.handles).find(Boolean);
  return latest && wanted.plural && !wanted.done && suits(wanted, known)
    ? { ...latest, known, plural: true }
    : undefined;
}

/** "Those cards", after several that played like parts: all targets, all sent to one zone, or an event's two parties. */
export function namedOneByOne({ site, wanted, visible, all }: Question): Antecedent | undefined {
  if (!wanted.plural || !wanted.noun || wanted.done || wanted.wants === "player") return undefined;
  // "Instead" replaces one instruction, and these were named by several.
  if (nearest(site, ({ facts }) => facts.instead === true)) return undefined;
  const things = distinct(
    visible.filter((each) => !each.aside && !each.via && !each.plural && suits(wanted, each.known)),
  ).filter(({ identity }) => identity !== "self" || !all.selfIsSpell);
  const zones = new Set(things.map((each) => mentionOf(each).parent?.node.to));
  const targets = things.filter(({ identity }) => identity !== "self");
  if (targets.length > 1 && targets.every((each) => each.site.facts.slot)) return together(targets, wanted.noun);
  const areParties = things.every(({ from }) => from === "role") && /^both /i.test(all.text.slice(site.at));
  return areParties || (zones.size === 1 && zones.has("exile")) ? together(things, wanted.noun) : undefined;
}

function instructionsThatDid(done: string, site: Site, visible: readonly Antecedent[]): Antecedent[] {
  const all = visible.filter((each) => each.done.includes(done) && !areAlternatives(each.site, site));
  return all.some((each) => nearest(each.site, ({ key }) => key === "cost")) ? [] : distinct(all);
}

/** "The chosen cards", after two instructions to choose. */
export function allThatWereSo({ site, wanted, visible }: Question): Antecedent | undefined {
  const { done, plural, noun, byYou } = wanted;
  const isCounted = site.parent?.node.kind === "among";
  if (!done || byYou || (plural === false && !isCounted)) return undefined;
  const instructions = instructionsThatDid(done, site, visible);
  const [latest, earlier] = instructions;
  if (!earlier) return visible.some((each) => each.done.includes(done) && each !== latest) ? latest : undefined;
  // What was set out before a shuffle is lost in it.
  if (site.parent?.node.kind === "rest") return earlier.site.node.kind === "shuffle" ? latest : undefined;
  const movesSource = instructions.some(({ site: { children } }) => children.some(({ node }) => node.kind === "self"));
  const isOwnPart = site.parent?.node.kind === "partOf";
  return movesSource || isOwnPart || (!noun && !isCounted) ? undefined : together(instructions, noun);
}

/** "Each player who searched a library this way", after several searches. */
export function allWhoDidSo({
  site,
  wanted,
  visible,
}: Question<Pronoun & { wants: "outcome" }>): Antecedent | undefined {
  const instructions = wanted.done && site.node.kind === "doer" ? instructionsThatDid(wanted.done, site, visible) : [];
  const [latest] = instructions;
  const of = instructions.reverse().map((each) => standingFor<Filter>(each, { kind: "doer", name: "" }));
  return latest && of.length > 1 ? impliedBy(site, { written: { kind: "or", of } }) : undefined;
}

/** A card whose name is that of several characters is "they". */
export function thePluralName({ site, wanted, visible, all }: Question): Antecedent | undefined {
  if (wanted.wants !== "object" || !wanted.plural || wanted.noun || wanted.done) return undefined;
  const [latest] = visible.filter(({ known }) => known);
  const isAlone = visible.every(({ identity, known }) => identity === "self" || !known);
  const hasActed = visible.some(({ from }) => from === "outcome");
  const isNamed = all.text
    .slice(0, site.at)
    .split("\n")
    .at(-1)
    ?.includes(all.name.split(",")[0] ?? all.name);
  return latest && isAlone && !hasActed && isNamed ? { ...latest, plural: undefined } : undefined;
}
