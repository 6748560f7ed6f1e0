/** Which of several candidates a pronoun stands for. */
import type { Filter } from "../../ir/filter.ts";
import { canonical, contains, isBranch } from "../tree.ts";
import type { Antecedent } from "./antecedents.ts";
import type { Discourse, Resolution } from "./discourse.ts";
import { NOTHING, SEVERAL } from "./discourse.ts";
import { fit, MAYBE, NO, onOppositeSides, sortOf, YES } from "./knowledge.ts";
import { isWithin, nearest, type Site, verbOf } from "./sites.ts";

/** What a noun says without an adjective. */
const PLAIN_KINDS: ReadonlySet<string> = new Set(["in", "card", "spell", "token", "type", "subtype", "or"]);

/** "That creature" is the latest thing that was called a creature, or else the latest that could be one. */
export function byNoun(candidates: readonly Antecedent[], noun: Filter): Resolution {
  const fitOf = ({ known }: Antecedent): number => (known && !onOppositeSides(known, noun) ? fit(known, noun) : NO);
  const possible = candidates.filter((each) => fitOf(each) !== NO);
  // A card that is put onto the battlefield is never a spell.
  if (noun.kind === "spell" && (possible[0]?.echo ?? possible[0]?.site)?.parent?.node.to === "battlefield")
    return NOTHING;
  const spoken = possible.filter((each) => !(each.aside && each.from === "role"));
  const sure = spoken.find((each) => fitOf(each) === YES);
  const isQualified = noun.kind === "and" && noun.of.some(({ kind }) => !PLAIN_KINDS.has(kind));
  if (!sure && isQualified && new Set(spoken.map(({ identity }) => identity)).size > 1) return SEVERAL;
  // A card that was put onto the battlefield may have become that permanent.
  const becomes = (each: Antecedent): boolean =>
    each.known !== undefined &&
    fit(each.known, { kind: "card" }) === YES &&
    each.site.parent?.node.to === "battlefield";
  const isPermanent = fit(noun, { kind: "in", zone: "battlefield" }) === YES;
  // "That player or planeswalker" is what was called both, and not a player who was mentioned since.
  const both = sortOf(noun) === "either" && spoken.find(({ known }) => known && sortOf(known) === "either");
  if (both && sure?.site.node.kind === "controllerOf") return both;
  if (!sure) return (isPermanent ? spoken.find(becomes) : undefined) ?? spoken[0] ?? possible[0] ?? NOTHING;
  // Of an event's two parties, "that creature" is the one that was called so, and not the one that was called a Sliver.
  const isCalled = ({ known }: Antecedent): boolean =>
    contains(known, (part) => part.kind === "type" && contains(noun, ({ type }) => type === part.type));
  const namesake = spoken.find(
    (each) => each.from === "role" && each.site === sure.site && fitOf(each) === YES && isCalled(each),
  );
  if (sure.from === "role" && namesake && !isCalled(sure)) return namesake;
  const later = spoken.slice(0, spoken.indexOf(sure));
  if (isPermanent) return later.find(becomes) ?? sure;
  // And a permanent that was exiled since has become that card.
  const exiled = later.find((each) => (each.echo ?? each.site).parent?.node.to === "exile");
  if (exiled && noun.kind === "card" && sure.from === "role") return exiled;
  const rival = spoken.find(
    (each) => each.from === "role" && each.site === sure.site && each.identity !== sure.identity && fitOf(each) === YES,
  );
  return sure.from === "role" && rival && fitOf(rival) > MAYBE ? SEVERAL : sure;
}

/** The `if` whose condition a site is in. */
const ifAsking = (site: Site): Site | undefined =>
  nearest(site, ({ key, parent }) => key === "condition" && parent?.node.kind === "if")?.parent;

/** What holds the comparison whose subject is a number of this. */
const comparedIn = ({ parent }: Site): Site | undefined =>
  parent?.node.kind === "measured" && parent.key === "left" ? parent.parent?.parent : undefined;

/** "It" is the latest thing mentioned that is not an aside. */
export function byRecency(possible: readonly Antecedent[], site: Site, all: Discourse): Resolution {
  // "If its power is greater than ~'s power or its toughness is …" compares one thing twice.
  const either = comparedIn(site);
  const comparedBefore = either && possible.find(({ echo }) => echo && comparedIn(echo) === either);
  if (comparedBefore) return comparedBefore;
  // "The exiled card's power … its toughness".
  const measuredBefore = (possible[0]?.echo ?? possible[0]?.site)?.parent;
  const isParallel = site.parent?.node.kind === "measured" && measuredBefore?.node.kind === "measured";
  if (isParallel && possible[0] && canonical(measuredBefore.node.measure) !== canonical(site.parent.node.measure))
    return possible[0];
  // "The player it's attacking" is said of the creature whose attack is the event.
  const isAttacker = (each: Antecedent): boolean =>
    each.role === "object" && isBranch(each.site.node.event) && each.site.node.event.kind === "attacks";
  const attacker = site.parent?.node.kind === "attackedBy" && possible.find(isAttacker);
  if (attacker) return attacker;
  // "If it's a land card" is not asked of the source or of a token while there is anything else.
  const asksForCard = site.key === "subject" && contains(site.parent?.node.filter, ({ kind }) => kind === "card");
  const isNoCard = ({ identity, known }: Antecedent): boolean =>
    identity === "self" || (!!known && fit(known, { kind: "card" }) === NO);
  const isMinor = (each: Antecedent): boolean =>
    each.aside || (asksForCard && isNoCard(each)) || (each.identity === "self" && all.selfIsSpell);
  const latest = possible.find((each) => !isMinor(each)) ?? possible[0];
  if (!latest) return NOTHING;
  // "If it's a creature card, …. If it's a land card, …" asks twice about one thing.
  const asked =
    ifAsking(site) &&
    possible.find((each) => {
      const earlier = each.echo && !each.aside ? ifAsking(each.echo) : undefined;
      return earlier && earlier !== ifAsking(site) && isWithin(latest.echo ?? latest.site, earlier);
    });
  if (asked) return asked;
  // "~ deals 2 damage to target creature. If …, it deals 4 damage": a repeated verb keeps its subject.
  const parallel = possible.find((each) => {
    const where = each.echo ?? each.site;
    const isSameVerb =
      where.parent?.node.kind === site.parent?.node.kind ||
      (site.key === "source" && [where, site].every(({ parent }) => parent?.facts.as === "instruction"));
    return where.key === site.key && where.parent !== site.parent && isSameVerb;
  });
  // "Auras that were attached to it …, then Equipment that were attached to it".
  if (parallel?.echo && site.parent?.node.kind === "attachedTo") return parallel;
  const parallelVerb = parallel && verbOf(parallel.echo ?? parallel.site);
  const isFellow = (each: Antecedent): boolean =>
    each.identity === latest.identity && verbOf(each.echo ?? each.site) === parallelVerb;
  return parallel && site.key === "source" && possible.some(isFellow) ? parallel : latest;
}
