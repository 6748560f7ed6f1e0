/** Pronouns that stand inside the very description or event of which they speak. */

import { CANDIDATE } from "../../../ir/build.ts";
import type { Filter } from "../../../ir/filter.ts";
import { isKind } from "../../../ir/node.ts";
import { factsOf } from "../../said.ts";
import { canonical, contains } from "../../tree.ts";
import { type Antecedent, rolesOf, selectorAt } from "../antecedents.ts";
import { knownOf, sortOf } from "../knowledge.ts";
import { childToward, isWithin, nearest, type Site } from "../sites.ts";
import { conjunctsAt, impliedBy, isInNumber, type Question, suits } from "./question.ts";

/** The noun in whose description a site is, and the part of that description that holds it. */
function describedAround(site: Site): { noun: Site; known: Filter; part: Site; parts: Site[] } | undefined {
  const filter = nearest(site, ({ key, parent }) => key === "filter" && !!parent && parent.facts.as !== "condition");
  const noun = filter?.parent?.key === "said" ? filter.parent.parent : filter?.parent;
  const selector = noun && selectorAt(noun);
  const parts = filter ? conjunctsAt(filter) : [];
  const part = parts.find((each) => isWithin(site, each));
  if (!selector || !part || nearest(site, (each) => each === part || each.node.kind === "suchThat") !== part)
    return undefined;
  return { noun, known: knownOf(selector), part, parts };
}

/** "Each artifact with mana value less than the number of counters on it". */
export function theOneDescribed({ site, wanted }: Question): Antecedent | undefined {
  const comparison = nearest(site, ({ node }) => node.kind === "measures" || node.kind === "shares");
  const around = comparison && describedAround(comparison);
  if (!around || wanted.wants === "player" || wanted.done || wanted.plural) return undefined;
  // Nothing is compared with itself.
  const isItself = wanted.otherThan
    ? comparison.node.kind !== "shares"
    : site.facts.at === undefined ||
      site.parent === comparison ||
      canonical(site.parent?.node.measure) === canonical(comparison.node.measure);
  // The grammar itself reads "its controller" there, so that a rival meaning refuses the card.
  if (site.parent?.node.kind === "controllerOf" && comparison.node.kind === "measures") return undefined;
  if (isItself || !suits({ ...wanted, noun: wanted.otherThan ?? wanted.noun }, around.known)) return undefined;
  const { noun, known, part } = around;
  return { ...impliedBy(noun, { known }), identity: noun.phrase, tested: { part, as: CANDIDATE } };
}

/** "Card in an opponent's graveyard that was put there from their library". */
export function itsOwnHolder({ site, wanted }: Question): Antecedent | undefined {
  const around = wanted.wants === "player" && !wanted.done ? describedAround(site) : undefined;
  const held = around?.parts.find(({ node, children: [who] }) => {
    const isHeld = node.kind === "ownedBy" || node.kind === "controlledBy";
    return isHeld && who?.facts.indefinite && who.order < site.order;
  });
  if (!around || !held) return undefined;
  const via = held.node.kind === "ownedBy" ? "ownerOf" : "controllerOf";
  return { ...impliedBy(around.noun, {}), via, tested: { part: around.part, as: { kind: via, of: CANDIDATE } } };
}

/** "Your opponents and/or planeswalkers they control". */
export function thePlayersBeside({ site, wanted }: Question): Antecedent | undefined {
  const either =
    wanted.wants === "player" && !wanted.noun ? nearest(site, ({ node }) => node.kind === "or") : undefined;
  const before = either?.children.filter(({ order }) => order < (childToward(either, site)?.order ?? 0)) ?? [];
  const [only, another] = before;
  if (!only || another || !isKind<Filter>(only.node, String(only.node.kind))) return undefined;
  if (sortOf(only.node) !== "player" || contains(only.node, ({ kind }) => kind === "you" && only.node.kind === "is"))
    return undefined;
  return impliedBy(only, { written: { kind: "each", filter: only.node }, known: only.node, plural: true });
}

/** The other parties of the event in whose own words a pronoun stands. */
export function partiesBeside({
  site,
  all,
}: Question): { parties: Antecedent[]; tested: Antecedent["tested"] } | undefined {
  const event = nearest(site, ({ key }) => key === "event");
  const pattern = nearest(site, ({ node }) => all.lexicon.roles.has(node.kind));
  if (!event || !pattern || !isWithin(pattern, event) || event.parent?.node.kind === "occurred") return undefined;
  const [place] = Object.entries(rolesOf(pattern.node, all.lexicon)).flatMap(([role, filter]) => {
    const holder = nearest(site, ({ node }) => node === filter);
    const part = holder && conjunctsAt(holder).find((each) => isWithin(site, each));
    return part ? [{ role, part }] : [];
  });
  if (!place) return undefined;
  const parties = all.antecedents.filter(
    (each) =>
      each.from === "role" &&
      each.site === event.parent &&
      !each.asPronoun &&
      each.known !== undefined &&
      each.role !== place.role &&
      (factsOf(each.known ?? {}).end ?? 0) <= site.at,
  );
  return { parties: parties.reverse(), tested: { ...place, pattern } };
}

/** "Whenever a creature deals combat damage to its owner". */
export function theOtherParty({ wanted, visible }: Question): Antecedent | undefined {
  if (wanted.done || wanted.otherThan) return undefined;
  const [only, another] = visible.filter((each) => !each.via && suits(wanted, each.known) && isInNumber(wanted, false));
  return another ? undefined : only;
}
