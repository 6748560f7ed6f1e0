/** What "other" and "another" set aside. */

import type { Filter } from "../../ir/filter.ts";
import { allOf } from "../../ir/filter.ts";
import { SELF, YOU } from "../../ir/selector.ts";
import { factsOf } from "../said.ts";
import { contains } from "../tree.ts";
import { type Antecedent, selectorAt } from "./antecedents.ts";
import { withoutHost } from "./candidates.ts";
import { decided, distinct, type Preferred } from "./contest.ts";
import { departedTo } from "./departed.ts";
import type { Discourse, Resolution } from "./discourse.ts";
import { NOTHING, SEVERAL, visibleFrom } from "./discourse.ts";
import { together } from "./implied/groups.ts";
import { fit, knownOf, NO, onOppositeSides, sortOf, YES } from "./knowledge.ts";
import { isWithin, mentionOf, nearest, type Site, verbOf } from "./sites.ts";

const isPermanent = (noun: Filter): boolean => fit(noun, { kind: "in", zone: "battlefield" }) === YES;

function couldBe(known: Filter | undefined, noun: Filter): boolean {
  if (!known || fit(known, noun) === NO || onOppositeSides(known, noun)) return false;
  return !(isPermanent(noun) && (fit(known, { kind: "card" }) === YES || fit(known, { kind: "spell" }) === YES));
}

const isInTarget = (site: Site): boolean => nearest(site, ({ key }) => key === "said") !== undefined;

/** The earlier mentions that it could contrast with, the latest first. */
function earlierRivals(site: Site, noun: Filter, all: Discourse): Antecedent[] {
  const isSubject = (each: Antecedent): boolean =>
    sortOf(noun) !== "player" &&
    each.asPronoun?.key === "source" &&
    each.asPronoun.parent !== undefined &&
    isWithin(site, each.asPronoun.parent) &&
    each.known !== undefined &&
    fit(each.known, noun) !== NO;
  // A second "each other creature" sets aside what the first did, and not all of the first.
  const isAllOthers = ({ site: { node } }: Antecedent): boolean =>
    node.kind === "each" &&
    contains(node, (part) => {
      const { pronoun } = factsOf(part);
      return pronoun !== undefined && "otherThan" in pronoun;
    });
  const isInView = (each: Antecedent): boolean =>
    !each.aside || (isInTarget(site) && each.site.facts.slot !== undefined);
  return withoutHost(visibleFrom(site, all), noun)
    .filter((each) => isInView(each) && (couldBe(each.known, noun) || isSubject(each)) && !isAllOthers(each))
    .filter((each) => !nearest(each.site, ({ key }) => key === "cost"));
}

/** "Each other creature becomes a copy of target creature". */
function laterTargets(site: Site, noun: Filter, all: Discourse): Antecedent[] {
  const clause = isInTarget(site) ? undefined : nearest(site, ({ facts }) => facts.as === "instruction");
  return distinct(
    all.antecedents.filter(
      ({ site: target, via, known }) =>
        target.facts.slot && !via && target.at > site.at && clause && isWithin(target, clause) && couldBe(known, noun),
    ),
  );
}

/** "Attach target Aura attached to a creature to another creature" (701.3b). */
function hostOfMoved(site: Site, all: Discourse): Antecedent | undefined {
  const attach = nearest(site, ({ key, parent }) => key === "host" && parent?.node.kind === "attach")?.parent;
  const moved = attach && visibleFrom(site, all).find((each) => each.site.parent === attach && !each.via);
  if (!moved || !contains(moved.known, ({ kind }) => kind === "attachedTo")) return undefined;
  return { ...moved, via: "hostOf", identity: `hostOf ${moved.identity}` };
}

/** Nothing that it could contrast with has been named before it. */
function withoutRival(site: Site, noun: Filter, all: Discourse): Preferred | string {
  if (sortOf(noun) === "player") return { rule: "other than the source", chosen: YOU };
  const isNeverSource = all.selfIsSpell && isPermanent(noun);
  // A land that is said to attack is a creature by then.
  const isUnlikeSource = fit(all.self, noun) === NO && !visibleFrom(site, all).some((each) => each.identity === "self");
  const [later, another] = laterTargets(site, noun, all);
  if (later)
    return (isNeverSource || isUnlikeSource) && !another
      ? { rule: "other than the later target", chosen: later }
      : SEVERAL;
  if (isNeverSource) return NOTHING;
  // 708.2a: a morph cost is paid while the card is a face-down creature, and enchants nothing.
  if (nearest(site, ({ node }) => node.kind === "ownTurnUp")) return { rule: "other than the source", chosen: SELF };
  const host = visibleFrom(site, all).find((each) => each.identity === "attached" && couldBe(each.known, noun));
  const hasCreature =
    fit(noun, { kind: "type", type: "Creature" }) === YES && /\b(enchanted|equipped) creature\b/i.test(all.text);
  if ((host || hasCreature) && fit(all.self, noun) === NO)
    return { rule: "other than the host", chosen: host ?? { kind: "attached" } };
  // "Another creature would deal damage to equipped creature" speaks of it afterwards.
  const damage = nearest(site, ({ key, parent }) => key === "source" && parent?.node.kind === "damage")?.parent;
  if (contains(damage?.node.to, ({ kind }) => kind === "attached") && fit(all.self, noun) !== YES)
    return { rule: "other than the host", chosen: { kind: "attached" } };
  return { rule: "other than the source", chosen: SELF };
}

/** The latest rival is an object of an event, and the source could be meant as well. */
function againstEvent(latest: Antecedent, site: Site, noun: Filter): Preferred | string {
  if (nearest(site, ({ key, parent }) => key === "event" && parent?.node.kind !== "occurred"))
    return sortOf(noun) === "player" ? SEVERAL : { rule: "other than the source", chosen: SELF };
  const setsSourceAside = contains(latest.known, (node) => !!factsOf(node).pronoun && node.kind === "recall");
  const mayBeSource = contains(latest.known, ({ kind }) => kind === "self") || !setsSourceAside;
  // "Whenever another creature enters, … each other creature" could set aside either.
  return mayBeSource ? { rule: "other than the event's subject", chosen: latest } : SEVERAL;
}

function setAside(site: Site, noun: Filter, rivals: readonly Antecedent[], all: Discourse): Preferred | string {
  // "The damage dealt to ~ this turn by other sources".
  const past = nearest(site, ({ node }) => node.kind === "damage");
  // A cost is worked out before any instruction is followed, and what a spell has "cast this turn" includes itself.
  const isCast =
    all.selfIsSpell && nearest(site, ({ node }) => node.kind === "casts")?.parent?.node.kind === "occurred";
  const isInCost =
    nearest(site, ({ key }) => key === "costChanges") &&
    !rivals.some((each) => each.site.facts.slot && fit(each.known ?? noun, noun) === YES);
  if (sortOf(noun) !== "player" && ((isCast && !rivals.some((each) => each.site.facts.slot)) || isInCost))
    return { rule: "other than the source", chosen: SELF };
  if (past?.parent?.node.kind === "occurred" && contains(past.node.to, ({ kind }) => kind === "self"))
    return { rule: "other than the source", chosen: SELF };
  const host = hostOfMoved(site, all);
  if (host) return { rule: "other than the host", chosen: host };
  const targets = distinct(rivals.filter((each) => isInTarget(site) && each.site.facts.slot && !each.via));
  const [target, second] = targets;
  if (target && second && !targets.every(({ known }) => known && fit(known, noun) === YES)) return SEVERAL;
  if (target) return { rule: "other than the earlier target", chosen: together(targets, noun) ?? target };
  const [latest] = rivals;
  if (!latest) return withoutRival(site, noun, all);
  const picks = distinct(
    rivals.filter(({ site: { node, parent } }) => node.kind === "choose" && parent?.node.kind === "select"),
  );
  const allPicks =
    picks[0] === latest &&
    contains(nearest(site, ({ facts }) => facts.as === "noun")?.node, ({ kind }) => kind === "each")
      ? together(picks, noun)
      : undefined;
  if (allPicks) return { rule: "other than all that were chosen", chosen: allPicks };
  if (latest.identity === "self") return { rule: "other than the source", chosen: latest };
  const isPlayer = sortOf(noun) === "player";
  const couldBeSource = isPlayer
    ? fit(noun, { kind: "opponent", of: YOU }) !== YES
    : !all.selfIsSpell && fit(all.self, noun) !== NO;
  // "Return a land. If another Desert was returned this way" asks about the one that was returned.
  const thisWay = nearest(site, ({ node }) => node.kind === "among");
  const isAsked = thisWay?.parent?.node.kind === "exists" && latest.site.node.kind === "choose" && !latest.asPronoun;
  if (isAsked && couldBeSource && !isPlayer) return { rule: "other than the source", chosen: SELF };
  const verb = latest.from === "noun" ? verbOf(mentionOf(latest)) : undefined;
  if (verb && isWithin(site, verb)) return { rule: "other than its clause's own", chosen: latest };
  const isNamed = latest.from !== "role" && latest.known !== undefined && fit(latest.known, noun) === YES;
  if (!couldBeSource || isNamed || thisWay) return { rule: "other than the one just named", chosen: latest };
  if (rivals.filter((each) => each.from === "role" && !each.asPronoun && each.identity !== "self").length > 1)
    return SEVERAL;
  const test = nearest(site, ({ facts }) => facts.as === "condition");
  if (test && latest.asPronoun && isWithin(latest.asPronoun, test))
    return { rule: "other than its clause's own", chosen: latest };
  return latest.from === "role" ? againstEvent(latest, site, noun) : SEVERAL;
}

/** Where both the source and the latest rival could be meant, the noun itself may fit only one of them well. */
function byWhatItIs(site: Site, noun: Filter, rivals: readonly Antecedent[], all: Discourse): Preferred | string {
  const [latest] = rivals;
  if (!latest?.known || (isInTarget(site) && rivals.some((each) => each.site.facts.slot))) return SEVERAL;
  const { known } = latest;
  const subtype = all.subtypes.find((each) => contains(noun, (part) => part.subtype === each));
  if (
    subtype &&
    !contains(known, (part) => part.subtype === subtype) &&
    nearest(site, ({ facts }) => facts.as === "condition")
  )
    return { rule: "other than its own kind", chosen: SELF };
  const sent = departedTo(latest, visibleFrom(site, all), site);
  const isSacrificed = latest.role === "object" && contains(latest.site.node.event, ({ verb }) => verb === "sacrifice");
  if (
    isPermanent(noun) &&
    (sent || isSacrificed) &&
    distinct(rivals.filter((each) => each.identity !== "self")).length === 1
  )
    return { rule: "other than the source", chosen: SELF };
  // In "another attacking creature with lesser power", the comparison is no part of what makes them alike.
  const alike = noun.kind === "and" ? allOf(...noun.of.filter(({ kind }) => kind !== "measures")) : noun;
  if (latest.site.facts.slot && fit(known, alike) === YES)
    return { rule: "other than the one just named", chosen: latest };
  const isNewToken = fit(noun, { kind: "token" }) === YES && latest.site.node.kind === "create";
  const isJustExiled = sent === "exile" && fit(noun, { kind: "in", zone: "exile" }) === YES;
  return isNewToken || isJustExiled ? { rule: "other than the one just named", chosen: latest } : SEVERAL;
}

export function resolveOther(site: Site, noun: Filter, all: Discourse): Resolution {
  // In "a permanent with the same name as another permanent", it is each candidate that is set aside.
  const compared = nearest(
    nearest(site, ({ node }) => node.kind === "shares"),
    ({ facts }) => facts.as === "noun",
  );
  const described = compared && selectorAt(compared);
  if (described && couldBe(knownOf(described), noun)) return SEVERAL;
  const rivals = earlierRivals(site, noun, all);
  const source: Antecedent = { site, from: "noun", end: 0, aside: false, done: [], identity: "self" };
  const candidates = sortOf(noun) === "player" ? rivals : [...rivals, source];
  const verdict = setAside(site, noun, rivals, all);
  return decided(verdict === SEVERAL ? byWhatItIs(site, noun, rivals, all) : verdict, candidates, site, all.contests);
}
