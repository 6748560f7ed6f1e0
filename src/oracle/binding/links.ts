import type { Filter } from "../../ir/filter.ts";
import type { Selector } from "../../ir/selector.ts";
import type { Pronoun } from "../said.ts";
import { type Antecedent, antecedentsIn, isAside, type Lexicon, selectorAt } from "./antecedents.ts";
import type { Contest } from "./contest.ts";
import { resolveImplied } from "./implied/index.ts";
import { fit, knownOf, sortOf, YES } from "./knowledge.ts";
import { resolve } from "./resolve.ts";
import { commonAncestor, isWithin, lastingForEach, mentionOf, nearest, type Site } from "./sites.ts";

export interface Problem {
  readonly at: number;
  readonly end: number;
  readonly reason: string;
}

/** What the binder needs to know of the face. */
export interface Setting {
  readonly lexicon: Lexicon;
  readonly name: string;
  readonly text: string;
  /** What the source is known to be. */
  readonly self: Filter;
  readonly subtypes: readonly string[];
  readonly selfIsSpell: boolean;
  /** An X is announced when the card is cast or turned face up. */
  readonly announcesX: boolean;
  /** More than one of the costs of casting it has an X. */
  readonly hasSeveralXCosts?: boolean;
  /** Whether some instruction of the card has this participle. */
  readonly does: (done: string) => boolean;
  /** Where to note each pronoun that had several candidates. */
  readonly contests: Contest[];
}

/** What each pronoun stands for: an antecedent, or a selector that needs none. */
export type Links = ReadonlyMap<Site, Antecedent | Selector>;

/** 607.2: what another ability of the card did, where none of this one's instructions has done so. */
function linkedTo(
  site: Site,
  wanted: Pronoun,
  antecedents: readonly Antecedent[],
  setting: Setting,
): Antecedent | undefined {
  const { done } = wanted;
  if (!done || wanted.wants !== "object" || antecedents.some((each) => each.done.includes(done) && each.end <= site.at))
    return undefined;
  const fixed = setting.does(done) ? setting.lexicon.linked.get(done) : undefined;
  return fixed && { site, from: "noun", fixed, end: site.end, aside: false, done: [], identity: `linked ${done}` };
}

/** Resolves the pronouns from left to right, since each is also the latest mention of what it stands for. */
export function linkPronouns(sites: readonly Site[], setting: Setting, problems: Problem[]): Links {
  const links = new Map<Site, Antecedent | Selector>();
  const pronouns = sites.filter((site) => site.facts.pronoun).sort((a, b) => a.at - b.at);
  if (pronouns.length === 0) return links;
  const antecedents = antecedentsIn(sites, setting.self, setting.lexicon, setting.text);
  const discourse = { sites, antecedents, ...setting };
  for (const site of pronouns) {
    const wanted = site.facts.pronoun;
    if (!wanted) continue;
    const named = resolve(site, wanted, discourse);
    const found =
      typeof named === "string"
        ? (linkedTo(site, wanted, antecedents, setting) ?? resolveImplied(site, wanted, named, discourse) ?? named)
        : named;
    if (typeof found === "string") {
      problems.push({ at: site.at, end: site.end, reason: found });
      continue;
    }
    links.set(site, found);
    if (wanted.wants === "player" && !wanted.noun && !wanted.possessive && "identity" in found && found.aside)
      setting.contests.push({ rule: "only in passing", chosen: found, pronoun: site, over: [] });
    if (wanted.wants === "amount" || wanted.wants === "outcome" || wanted.otherThan || !("identity" in found)) continue;
    if (found.tested) continue;
    // "The rest" does not mention the whole that it is the rest of.
    if (site.parent?.node.kind === "rest") continue;
    // "One of them" is whatever they are.
    for (const [index, each] of antecedents.entries()) {
      const isPart = site.key === "of" && site.parent?.node.kind === "is" && site.parent.parent === each.site;
      if (isPart && found.known && each.from === "noun") antecedents[index] = { ...each, known: found.known };
    }
    const isPermanentNow =
      wanted.noun &&
      fit(wanted.noun, { kind: "in", zone: "battlefield" }) === YES &&
      found.known &&
      fit(found.known, { kind: "card" }) === YES;
    const mention: Antecedent = {
      ...found,
      known: (isPermanentNow ? wanted.noun : found.known) ?? wanted.noun ?? { kind: "card" },
      plural: found.plural ?? wanted.plural,
      end: site.end,
      aside: isAside(site),
      done: [],
      unit: undefined,
      asPronoun: site,
    };
    const next = antecedents.findIndex((each) => each.end >= site.end);
    antecedents.splice(next < 0 ? antecedents.length : next, 0, mention);
  }
  return links;
}

/** The selector for a pronoun that stands for whoever or whatever its own instruction is being applied to. */
export function boundVariable(site: Site, found: Antecedent, links: Links): Selector | undefined {
  if (found.via || found.plural === false) return undefined;
  // Nobody is acting as targets are chosen, nor is the same player when a delayed ability resolves.
  const edge = nearest(
    site,
    ({ key, parent }) => key === "said" || key === "body" || (key === "effect" && parent?.node.kind === "by"),
  );
  const by = edge?.key === "effect" ? edge.parent : undefined;
  const subject = by?.children.find(({ key }) => key === "players");
  const subjectLink = subject && links.get(subject);
  const isSubject = subjectLink && "identity" in subjectLink && subjectLink.identity === found.identity;
  if (subject && (isSubject || (found.from === "noun" && subject.phrase === found.site.phrase)))
    return { kind: "actor" };
  if (found.from !== "noun" || !found.site.facts.plural) return undefined;
  const isAffected = ({ children }: Site): boolean =>
    children.some((child) => child.key === "affected" && child.phrase === found.site.phrase && !isWithin(site, child));
  return nearest(site, isAffected) ? { kind: "candidate" } : undefined;
}

/** The "for each" around `site` that ranges over a pronoun for what was found, however often that is said again. */
export function roundOver(found: Antecedent, site: Site, links: Links): Site | undefined {
  const { asPronoun } = found;
  if (!asPronoun) return undefined;
  if (asPronoun.key === "of" && asPronoun.parent?.node.kind === "forEach")
    return isWithin(site, asPronoun.parent) ? asPronoun.parent : undefined;
  const earlier = links.get(asPronoun);
  return earlier && "identity" in earlier && !earlier.via ? roundOver(earlier, site, links) : undefined;
}

/** After "any target", "that creature" is nothing if a player or a planeswalker was hit. Nor is a later "it". */
export function meansOnlyCreature(site: Site, found: Antecedent, links: Links): boolean {
  const recipient = found.from === "outcome" ? found.site.children.find(({ key }) => key === "to") : undefined;
  const hit = recipient && selectorAt(recipient);
  const known = hit ? knownOf(hit) : found.known;
  if (found.from === "role" || found.via || !known || sortOf(known) !== "either") return false;
  const wanted = site.facts.pronoun;
  if (wanted?.wants !== "object" || wanted.otherThan || wanted.done) return false;
  if (wanted.noun) return fit(wanted.noun, { kind: "type", type: "Creature" }) === YES;
  const earlier = found.asPronoun && links.get(found.asPronoun);
  return !!found.asPronoun && !!earlier && "identity" in earlier && meansOnlyCreature(found.asPronoun, earlier, links);
}

/** The verb in which a pronoun stands for each member of another of its nouns in turn. */
export function distributedVerb(site: Site, found: Antecedent): Site | undefined {
  // A target is chosen once, before there is any turn to take.
  if (nearest(site, ({ key }) => key === "said")) return undefined;
  const lasting = found.plural && !found.via ? lastingForEach(site, mentionOf(found)) : undefined;
  if (lasting) return lasting;
  const verb =
    !found.via && found.plural && (found.asPronoun || found.from === "noun")
      ? (found.asPronoun ?? found.site).parent
      : undefined;
  if (!verb || !isWithin(site, verb) || "effect" in verb.node) return undefined;
  const isInstruction =
    verb.facts.as === "instruction" ||
    (verb.key === "effects" && verb.parent?.facts.as === "instruction" && verb.parent.node.kind !== "continuous");
  return isInstruction ? verb : undefined;
}

/** Whether `earlier` is sure to have been evaluated, if at all, by the time that `site` is. */
export function comesFirst(earlier: Site, site: Site): boolean {
  const common = commonAncestor(earlier, site);
  if (!common) return nearest(site, ({ parent }) => !parent)?.node.kind === "spell";
  // A static ability's parts are each evaluated by themselves.
  if (common.node.kind === "static") return false;
  const keyOf = (inner: Site): string | undefined => nearest(inner, ({ parent }) => parent === common)?.key;
  if (common.node.kind === "if") return keyOf(earlier) === "condition";
  if (common.node.kind === "either" || keyOf(earlier) === "modes") return false;
  // The payment is offered first (118.12a).
  if (common.node.kind === "unless" && keyOf(earlier) === "effect" && keyOf(site) === "cost") return false;
  if (keyOf(earlier) === "cost" && common.node.kind === "activated") return true;
  // The objects are picked out before the counters that they are to arrive with are counted.
  if (common.node.kind === "move" && keyOf(earlier) === "objects" && keyOf(site) === "counters") return true;
  const isVerb = common.facts.as === "instruction" && !("effect" in common.node || "effects" in common.node);
  return !isVerb && earlier.order < site.order;
}
