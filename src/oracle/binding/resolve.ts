/** The written rules that say what a pronoun points at. Each gives an antecedent, or the reason that there is none. */

import type { Filter } from "../../ir/filter.ts";
import { SELF, YOU } from "../../ir/selector.ts";
import type { Pronoun } from "../said.ts";
import { factsOf } from "../said.ts";
import { canonical, contains, isBranch } from "../tree.ts";
import { type Antecedent, isAside, selectorAt } from "./antecedents.ts";
import { resolveAmount, resolveDeed } from "./deeds.ts";
import type { Discourse, NounPronoun, Resolution } from "./discourse.ts";
import { isCrowd, NOTHING, SEVERAL, visibleFrom } from "./discourse.ts";
import { fit, knownOf, MAYBE, NO, onOppositeSides, sortOf, YES } from "./knowledge.ts";
import { copiedBefore, withoutUndone } from "./restated.ts";
import { isWithin, nearest, rivalBranch, type Site, verbOf } from "./sites.ts";

/** What a noun says without an adjective. */
const PLAIN_KINDS: ReadonlySet<string> = new Set(["in", "card", "spell", "token", "type", "subtype", "or"]);

function agrees(each: Antecedent, wanted: NounPronoun, site: Site): boolean {
  if (!each.known) return false;
  const sort = sortOf(each.known);
  if (wanted.wants !== "either" && sort !== "either" && sort !== wanted.wants) return false;
  if (each.identity === "self" && (wanted.notSelf || wanted.noun)) return false;
  // Only a spell is still to enter.
  if (site.parent?.node.kind === "willEnter" && fit(each.known, { kind: "card" }) === YES) return false;
  if (wanted.expects && fit(each.known, wanted.expects) === NO) return false;
  const round = nearest(
    each.site.parent,
    ({ node }) => node.kind === "forEach" || node.kind === "repeat" || isCrowd(node),
  );
  if (
    round &&
    !isWithin(site, round) &&
    (round !== each.site.parent || each.site.key === "effect") &&
    !each.site.facts.slot &&
    each.identity !== "self"
  )
    return wanted.plural !== false;
  // "For each …, create a token. Those tokens …": what each round made is many afterwards.
  if (round && !isWithin(site, round) && each.from === "outcome" && wanted.plural) return true;
  const mention = each.echo ?? each.site;
  if (mention.parent?.node.kind === "forEach" && mention.key === "of" && isWithin(site, mention.parent))
    return wanted.plural !== true || sort === "player";
  if (wanted.plural === undefined || each.plural === undefined || each.plural === wanted.plural) return true;
  // "They" is also one player. "Each creature" is also "it", but only within its own instruction.
  // "Each creature card milled this way" is "they" afterwards.
  if (wanted.plural) return (sort === "player" && !wanted.noun) || each.site.node.kind === "among";
  return [each.site, mention].some((noun) => {
    const verb = verbOf(noun);
    return noun.facts.distributive === true && verb !== undefined && isWithin(site, verb);
  });
}

/** In an event with two parties, the text would call the equipped or enchanted one that again. */
function withoutHost(candidates: readonly Antecedent[], noun: Filter): readonly Antecedent[] {
  const isParty = (each: Antecedent): boolean =>
    each.from === "role" && !each.aside && each.known !== undefined && fit(each.known, noun) !== NO;
  const hasOther = candidates.some((each) => isParty(each) && each.identity !== "attached" && each.identity !== "self");
  return hasOther ? candidates.filter((each) => each.identity !== "attached" || each.from !== "role") : candidates;
}

/** "That creature" is the latest thing that was called a creature, or else the latest that could be one. */
function byNoun(candidates: readonly Antecedent[], noun: Filter): Resolution {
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

const fellowsOf = (site: Site, candidates: readonly Antecedent[]): Antecedent[] =>
  candidates.filter(
    (each) => (each.from === "noun" || each.echo) && !each.via && verbOf(each.echo ?? each.site) === verbOf(site),
  );

/** A pronoun is never another argument of its own verb, nor the subject of its own condition. A possessive may be. */
function withoutFellows(candidates: readonly Antecedent[], wanted: NounPronoun, site: Site): readonly Antecedent[] {
  // "Cast it if it's a spell with lesser mana value" does not compare the card with itself.
  const casting = nearest(site, ({ key }) => key === "spell")?.parent;
  const cast = casting && candidates.find(({ echo, site: noun }) => (echo ?? noun).parent === casting);
  if (wanted.possessive) return candidates.filter((each) => each.identity !== cast?.identity);
  const test = nearest(site, ({ key, parent }) => key === "filter" && parent?.facts.as === "condition")?.parent;
  const isArgument =
    site.parent?.node.kind !== "measured" &&
    site.parent?.node.kind !== "controllerOf" &&
    site.parent?.node.kind !== "ownerOf";
  const subjects = candidates.filter((each) => test && isArgument && (each.echo ?? each.site).parent === test);
  const fellows = isAside(site) || wanted.wants === "player" ? [] : fellowsOf(site, candidates);
  // "Target creature blocks it".
  const rule = site.parent?.node.kind === "is" ? site.parent.parent : undefined;
  const affected = candidates.filter((each) => {
    const mention = each.echo ?? each.site;
    return !each.via && mention.key === "affected" && mention.parent === rule;
  });
  const excluded = new Set([...subjects, ...fellows, ...affected].map((each) => each.identity));
  return candidates.filter((each) => !excluded.has(each.identity));
}

/** The `if` whose condition a site is in. */
const ifAsking = (site: Site): Site | undefined =>
  nearest(site, ({ key, parent }) => key === "condition" && parent?.node.kind === "if")?.parent;

/** What holds the comparison whose subject is a number of this. */
const comparedIn = ({ parent }: Site): Site | undefined =>
  parent?.node.kind === "measured" && parent.key === "left" ? parent.parent?.parent : undefined;

/** "It" is the latest thing mentioned that is not an aside. */
function byRecency(possible: readonly Antecedent[], site: Site, all: Discourse): Resolution {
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

/** "Other" sets aside an earlier target or argument that fits the noun, and with none the source, or you. */
function resolveOther(site: Site, noun: Filter, all: Discourse): Resolution {
  const isPlayer = sortOf(noun) === "player";
  const isPermanent = fit(noun, { kind: "in", zone: "battlefield" }) === YES;
  const couldBe = (known: Filter | undefined): boolean =>
    known !== undefined &&
    fit(known, noun) !== NO &&
    !onOppositeSides(known, noun) &&
    !(isPermanent && (fit(known, { kind: "card" }) === YES || fit(known, { kind: "spell" }) === YES));
  // In "a permanent with the same name as another permanent", it is each candidate that is set aside.
  const compared = nearest(
    nearest(site, ({ node }) => node.kind === "shares"),
    ({ facts }) => facts.as === "noun",
  );
  const described = compared && selectorAt(compared);
  if (described && couldBe(knownOf(described))) return SEVERAL;
  const isSubject = (each: Antecedent): boolean =>
    !isPlayer &&
    each.echo?.key === "source" &&
    each.echo.parent !== undefined &&
    isWithin(site, each.echo.parent) &&
    each.known !== undefined &&
    fit(each.known, noun) !== NO;
  // A second "each other creature" sets aside what the first did, and not all of the first.
  const isAllOthers = ({ site: { node } }: Antecedent): boolean =>
    node.kind === "each" &&
    contains(node, (part) => {
      const { pronoun } = factsOf(part);
      return pronoun !== undefined && "otherThan" in pronoun;
    });
  const isTarget = nearest(site, ({ key }) => key === "said") !== undefined;
  const isInView = (each: Antecedent): boolean => !each.aside || (isTarget && each.site.facts.slot !== undefined);
  const rivals = withoutHost(visibleFrom(site, all), noun)
    .filter((each) => isInView(each) && (couldBe(each.known) || isSubject(each)) && !isAllOthers(each))
    .filter((each) => !nearest(each.site, ({ key }) => key === "cost"));
  const [earlierTarget, ...more] = rivals.filter((each) => isTarget && each.site.facts.slot && !each.via);
  if (earlierTarget) return more.some((each) => each.identity !== earlierTarget.identity) ? SEVERAL : earlierTarget;
  const [latest] = rivals;
  // An Aura that is no creature says "another creature" of the one that it has spoken of as enchanted.
  const host = visibleFrom(site, all).find((each) => each.identity === "attached" && couldBe(each.known));
  if (!latest && host && fit(all.self, noun) === NO) return host;
  // So does "another creature would deal damage to equipped creature", which speaks of it afterwards.
  const damage = nearest(site, ({ key, parent }) => key === "source" && parent?.node.kind === "damage")?.parent;
  const isToHost = contains(damage?.node.to, ({ kind }) => kind === "attached");
  if (!latest && isToHost && fit(all.self, noun) !== YES) return { kind: "attached" };
  if (!latest) return isPlayer ? YOU : SELF;
  const verb = latest.from === "noun" ? verbOf(latest.echo ?? latest.site) : undefined;
  const couldBeSource = isPlayer
    ? fit(noun, { kind: "opponent", of: YOU }) !== YES
    : !all.selfIsSpell && fit(all.self, noun) !== NO;
  const isNamed = latest.from !== "role" && latest.known !== undefined && fit(latest.known, noun) === YES;
  const isThisWay = nearest(site, ({ node }) => node.kind === "among") !== undefined;
  // "Return a land. If another Desert was returned this way" asks about the one that was returned.
  const isAsked = nearest(site, ({ node }) => node.kind === "among")?.parent?.node.kind === "exists";
  if (isAsked && couldBeSource && latest.site.node.kind === "choose" && !latest.echo && !isPlayer) return SELF;
  if (latest.identity === "self" || !couldBeSource || isNamed || isThisWay || (verb && isWithin(site, verb)))
    return latest;
  const roles = rivals.filter((each) => each.from === "role" && !each.echo && each.identity !== "self");
  if (roles.length > 1) return SEVERAL;
  const test = nearest(site, ({ facts }) => facts.as === "condition");
  if (test && latest.echo && isWithin(latest.echo, test)) return latest;
  const setsSourceAside = contains(
    latest.known,
    (node) => factsOf(node).pronoun !== undefined && node.kind === "recall",
  );
  const mayBeSource = contains(latest.known, ({ kind }) => kind === "self") || !setsSourceAside;
  if (latest.from === "role" && mayBeSource && !nearest(site, ({ key }) => key === "event")) return latest;
  // "Whenever another creature enters, … each other creature" could set aside either.
  return latest.from === "role" && !isPlayer && nearest(site, ({ key }) => key === "event") ? SELF : SEVERAL;
}

function resolveNoun(site: Site, wanted: NounPronoun, all: Discourse): Resolution {
  if (wanted.otherThan) return resolveOther(site, wanted.otherThan, all);
  const visible = visibleFrom(site, all);
  const { done, noun } = wanted;
  if (done === undefined) {
    // 614.11b: which card that is depends on whether the draw was replaced.
    if (!noun && site.parent?.node.kind === "reveal" && visible[0]?.done.includes("drawn"))
      return "it speaks of a card that was just drawn";
    const candidates = withoutUndone(visible, site).filter((each) => agrees(each, wanted, site));
    const copied = noun && copiedBefore(candidates, site, all);
    if (copied) return copied;
    if (wanted.reflexive) return fellowsOf(site, candidates)[0] ?? NOTHING;
    // What was only counted is "those creatures" if nothing else is, and never "them".
    const spoken = withoutFellows(candidates, wanted, site).filter((each) => !each.site.facts.counted || each.echo);
    const isSpokenOf = !noun || spoken.some(({ known }) => known && fit(known, noun) !== NO);
    const possible = isSpokenOf ? spoken : candidates.filter((each) => each.site.facts.counted && !each.via);
    return noun ? byNoun(withoutHost(possible, noun), noun) : byRecency(possible, site, all);
  }
  const doers = visible.filter((each) => each.done.includes(done));
  const fitting = doers.filter((each) => !noun || !each.known || fit(each.known, noun) !== NO);
  const [latest, earlier] = fitting;
  if (!latest) return NOTHING;
  const isMany =
    latest.plural === true || (done === "chosen" && latest.site.children.some(({ node }) => node.kind === "union"));
  if (wanted.plural === false && isMany && site.parent?.node.kind !== "among") return "more than one thing was done so";
  // Each player's own part of an outcome is known only while that player is acting.
  const isOwnPart = /\b(they|that player) \w+ this way/.test(all.text.slice(site.at, site.end));
  const inCrowd = (inner: Site): boolean => nearest(inner, ({ node }) => isCrowd(node)) !== undefined;
  if (isOwnPart && inCrowd(latest.site) && !inCrowd(site)) return "it is a different set for each player";
  const by = nearest(latest.site, ({ node }) => node.kind === "by")?.node.players;
  if (wanted.byYou && isBranch(by) && by.kind !== "you") return "other players were doing it too";
  const rival = rivalBranch(latest.site, site);
  const isAlternative = earlier && rival && isWithin(earlier.site, rival) && fitting.length === 2;
  return earlier && earlier.site.phrase !== latest.site.phrase && !isAlternative ? SEVERAL : latest;
}

/** Why a pronoun that fits its antecedent still can't be bound: it would have to be each of several in turn. */
function needsEachInTurn(site: Site, wanted: NounPronoun, found: Antecedent): string | undefined {
  if (site.parent?.node.lasts === "during next turn" && found.plural) return "each player has a next turn of their own";
  const lasting = nearest(site, ({ key }) => key === "duration")?.parent;
  const isEach = lasting?.children.some(({ children }) =>
    children.some(({ key, facts }) => key === "affected" && facts.plural),
  );
  if (isEach && found.identity === "self" && !wanted.otherThan)
    return "it could be the source, or each of them in turn";
  // "For each card exiled this way, …. If it …" goes on speaking of one of them.
  const loop = found.from === "outcome" ? nearest(found.echo, ({ node }) => node.kind === "forEach") : undefined;
  if (loop && !isWithin(site, loop) && !isWithin(found.site, loop) && wanted.plural === false && !wanted.done)
    return "it is a different one for each of them";
  const round = nearest(found.site, ({ key, parent }) => key === "effect" && parent?.node.kind === "forEach");
  if (!round || isWithin(site, round) || found.site.facts.slot) return undefined;
  const isPerRound = wanted.wants === "player" ? wanted.plural === true : !!wanted.done && wanted.plural === false;
  return isPerRound && site.parent?.node.kind !== "among" ? "it is a different one for each of them" : undefined;
}

export function resolve(site: Site, wanted: Pronoun, all: Discourse): Resolution {
  if (wanted.wants === "amount") return resolveAmount(site, wanted, all);
  if (wanted.wants === "deed") return resolveDeed(site, wanted, all);
  const found = resolveNoun(site, wanted, all);
  return typeof found !== "string" && "identity" in found ? (needsEachInTurn(site, wanted, found) ?? found) : found;
}
