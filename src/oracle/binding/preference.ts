/** Which of several candidates "it" or "that creature" stands for. */

import type { Filter } from "../../ir/filter.ts";
import { factsOf } from "../said.ts";
import { canonical, contains, isBranch } from "../tree.ts";
import type { Antecedent } from "./antecedents.ts";
import { distinct, type Preference, type Preferred } from "./contest.ts";
import { departedTo } from "./departed.ts";
import type { Discourse } from "./discourse.ts";
import { NOTHING, SEVERAL } from "./discourse.ts";
import { ANYTHING, fit, NO, onOppositeSides, sortOf, YES } from "./knowledge.ts";
import { isWithin, mentionOf, nearest, type Site, verbOf } from "./sites.ts";
import { topicAmong } from "./topic.ts";

/** What a noun says without an adjective. */
const PLAIN_KINDS: ReadonlySet<string> = new Set(["in", "card", "spell", "token", "type", "subtype", "or"]);

const IDENTIFYING: ReadonlySet<unknown> = new Set("type subtype supertype token color paid wasCast arrived".split(" "));
const SAID_OF_SPELLS: ReadonlySet<unknown> = new Set(["manaSpent", "copySpell", "play"]);
const SAID_OF_CREATURES: ReadonlySet<unknown> = new Set(["fight", "explore", "connive", "cantBeBlocked"]);

/** The one thing that `rule` has left, or else the topic among those that it has. */
function narrowedBy(rule: Preference, left: readonly Antecedent[], site: Site): Preferred | string {
  const [only, rival] = distinct(left);
  return only && !rival ? { rule, chosen: only } : topicAmong(left, site);
}

const isTyped = (filter: Filter): boolean =>
  filter.kind === "and" || filter.kind === "or"
    ? filter.of.some(isTyped)
    : filter.kind === "type" || filter.kind === "subtype";

/** "That creature" is what was called a creature, or else what could be one. */
export function byNoun(
  candidates: readonly Antecedent[],
  noun: Filter,
  site: Site,
  all: Discourse,
): Preferred | string {
  const fitOf = ({ known }: Antecedent): number => (known && !onOppositeSides(known, noun) ? fit(known, noun) : NO);
  const possible = candidates.filter((each) => fitOf(each) !== NO);
  // A card that is put onto the battlefield is never a spell.
  if (noun.kind === "spell" && possible[0] && mentionOf(possible[0]).parent?.node.to === "battlefield") return NOTHING;
  const spoken = possible.filter((each) => !(each.aside && each.from === "role"));
  const called = spoken.filter((each) => fitOf(each) === YES);
  const [sure] = called;
  const gone = whatHasGone(called, site, all);
  if (gone) return { rule: "what it was", chosen: gone };
  const isQualified = noun.kind === "and" && noun.of.some(({ kind }) => !PLAIN_KINDS.has(kind));
  if (!sure && isQualified && distinct(spoken).length > 1) return SEVERAL;
  // "That player or planeswalker" is what was called both, and not a player who was mentioned since.
  const both = sortOf(noun) === "either" && spoken.find(({ known }) => known && sortOf(known) === "either");
  if (both && sure?.site.node.kind === "controllerOf") return { rule: "called so", chosen: both };
  // Of an event's two parties, "that creature" is the one that was called so, and not the one that was called a Sliver.
  // Likewise "that permanent" is the one that was given no type.
  const isCalled = ({ known }: Antecedent): boolean =>
    isTyped(noun)
      ? contains(known, (part) => part.kind === "type" && contains(noun, ({ type }) => type === part.type))
      : known !== undefined && !isTyped(known);

  const parties = sure?.from === "role" ? called.filter((each) => each.from === "role" && each.site === sure.site) : [];
  const calledSo = sure && !isCalled(sure) && parties.find(isCalled);
  if (calledSo) return { rule: "called so", chosen: calledSo };
  const later = sure ? spoken.slice(0, spoken.indexOf(sure)) : spoken;
  const isPermanent = fit(noun, { kind: "in", zone: "battlefield" }) === YES;
  const arrived = later.find(
    ({ known, site: card }) => known && fit(known, { kind: "card" }) === YES && card.parent?.node.to === "battlefield",
  );
  if (isPermanent && arrived) return { rule: "now a permanent", chosen: arrived };
  if (!sure) return narrowedBy("not in passing", spoken.length > 0 ? spoken : possible, site);
  const exiled = later.find((each) => mentionOf(each).parent?.node.to === "exile");
  if (exiled && noun.kind === "card" && sure.from === "role") return { rule: "now a card", chosen: exiled };
  // "That non-Wall creature" is the party of which that was said.
  const denials = noun.kind === "and" ? noun.of.filter(({ kind }) => kind === "not").map(canonical) : [];
  const [denied, alsoDenied] = distinct(
    parties.filter(({ known }) => contains(known, (part) => denials.includes(canonical(part)))),
  );
  if (denied && !alsoDenied) return { rule: "called so", chosen: denied };
  const rivals = isPermanent ? parties.filter(isCalled) : parties;
  return distinct(rivals).length > 1 ? SEVERAL : narrowedBy("called so", called, site);
}

/** The `if` whose condition a site is in. */
const ifAsking = (site: Site): Site | undefined =>
  nearest(site, ({ key, parent }) => key === "condition" && parent?.node.kind === "if")?.parent;

/** What holds the comparison whose subject is a number of this. */
const comparedIn = ({ parent }: Site): Site | undefined =>
  parent?.node.kind === "measured" && parent.key === "left" ? parent.parent?.parent : undefined;

/** "If its power is greater than ~'s power or its toughness is …". */
function comparedBefore(possible: readonly Antecedent[], site: Site): Antecedent | undefined {
  const either = comparedIn(site);
  return either && possible.find(({ asPronoun }) => asPronoun && comparedIn(asPronoun) === either);
}

/** "The exiled card's power … its toughness". */
function measuredBefore([latest]: readonly Antecedent[], { parent }: Site): Antecedent | undefined {
  const before = latest && mentionOf(latest).parent?.node;
  const isParallel = parent?.node.kind === "measured" && before?.kind === "measured";
  return isParallel && canonical(before.measure) !== canonical(parent.node.measure) ? latest : undefined;
}

/** "The player it's attacking". */
function attacker(possible: readonly Antecedent[], site: Site): Antecedent | undefined {
  const attacks = ({ role, site: { node } }: Antecedent): boolean =>
    role === "object" && isBranch(node.event) && node.event.kind === "attacks";
  const isUnblocked = ({ role, site: { node } }: Antecedent): boolean =>
    role === "object" && isBranch(node.event) && node.event.kind === "goesUnblocked";
  if (site.parent?.node.kind === "assignsDamage") return possible.find(isUnblocked);
  return site.parent?.node.kind === "attackedBy" ? possible.find(attacks) : undefined;
}

/**
 * "… target creature, where X is its power". The nearest noun is only what the number is used on, so it must not win by
 * being nearest: the number is the dealer's, and could as well be that of the event's subject.
 */
function measuredAfterRecipient(
  possible: readonly Antecedent[],
  site: Site,
  latest: Antecedent,
  { text }: Discourse,
): Preferred | string | undefined {
  const { measure } = site.parent?.node ?? {};
  const isSize = isBranch(measure) && (measure.kind === "power" || measure.kind === "toughness");
  const isRecipient = latest.from === "noun" && !latest.asPronoun && ["to", "on", "affected"].includes(latest.site.key);
  if (!isSize || !isRecipient || text.slice(latest.end, site.at).includes(".")) return undefined;
  const rivals = possible.filter((each) => each.identity !== latest.identity && !each.aside && !each.plural);
  const dealer = rivals.find(
    (each) => mentionOf(each).key === "source" && verbOf(mentionOf(each)) === verbOf(latest.site),
  );
  if (dealer?.identity === "self" && fit(dealer.known ?? ANYTHING, { kind: "type", type: "Creature" }) !== YES)
    return undefined;
  if (dealer) return latest.plural ? SEVERAL : { rule: "the dealer's own number", chosen: dealer };
  return rivals.some(({ role }) => role === "object") ? SEVERAL : undefined;
}

/** "If this spell was kicked, it deals 2 damage". Only a creature deals damage equal to its power. */
function spellInCondition([latest]: readonly Antecedent[], site: Site, all: Discourse): Antecedent | undefined {
  const isOwnNumber = contains(site.parent?.node, ({ kind, of }) => {
    const wanted = kind === "measured" && isBranch(of) ? factsOf(of).pronoun : undefined;
    return wanted?.wants === "object" && wanted.possessive === true;
  });
  const test = latest?.identity === "self" ? ifAsking(latest.site) : undefined;
  return all.selfIsSpell && test && isWithin(site, test) && !isOwnNumber ? latest : undefined;
}

/** "If it's a creature card, …. If it's a land card, …". */
function askedBefore(possible: readonly Antecedent[], site: Site, latest: Antecedent): Antecedent | undefined {
  const asking = ifAsking(site);
  return (
    asking &&
    possible.find((each) => {
      const earlier = each.asPronoun && !each.aside ? ifAsking(each.asPronoun) : undefined;
      return earlier && earlier !== asking && isWithin(mentionOf(latest), earlier);
    })
  );
}

/** "~ deals 2 damage to target creature. If …, it deals 4 damage". */
function samePartBefore(possible: readonly Antecedent[], site: Site, latest: Antecedent): Antecedent | undefined {
  const parallel = possible.find((each) => {
    const where = mentionOf(each);
    const isSameVerb =
      where.parent?.node.kind === site.parent?.node.kind ||
      (site.key === "source" && [where, site].every(({ parent }) => parent?.facts.as === "instruction"));
    return where.key === site.key && where.parent !== site.parent && isSameVerb;
  });
  // "Auras that were attached to it …, then Equipment that were attached to it".
  if (!parallel || (parallel.asPronoun && site.parent?.node.kind === "attachedTo")) return parallel;
  const isOfSameVerb = (each: Antecedent): boolean =>
    each.identity === latest.identity && verbOf(mentionOf(each)) === verbOf(mentionOf(parallel));
  return site.key === "source" && possible.some(isOfSameVerb) ? parallel : undefined;
}

const isPaid = (each: Antecedent): boolean => !!nearest(each.site, ({ key }) => key === "cost");

const hasGone = (each: Antecedent, possible: readonly Antecedent[], site: Site): boolean =>
  departedTo(each, possible, site) !== undefined ||
  verbOf(mentionOf(each))?.node.kind === "counter" ||
  (each.role === "object" && isBranch(each.site.node.event) && each.site.node.event.kind === "moves");

/** "Whenever a creature dies, tap target creature. If it was a Human". */
function whatHasGone(possible: readonly Antecedent[], site: Site, { text }: Discourse): Antecedent | undefined {
  if (site.key !== "subject" || !/^ (was|wasn't|had) (?!dealt|blocked|attack|tapped)/.test(text.slice(site.end)))
    return undefined;
  const [only, another] = distinct(possible.filter((each) => hasGone(each, possible, site)));
  return only && !another && (only.from === "role" || isPaid(only)) ? only : undefined;
}

/** Whether it is asked what a thing is or where it came from, or something is done that is done to spells and cards. */
function isIdentified({ key, parent }: Site): boolean {
  const { kind, filter, measure, from } = parent?.node ?? {};
  if (key === "subject") return contains(filter, (part) => IDENTIFYING.has(part.kind));
  if (kind === "measured") return isBranch(measure) && measure.kind === "manaValue";
  if (kind === "move") return Array.isArray(from) && !from.includes("battlefield");
  return SAID_OF_SPELLS.has(kind) || (kind === "is" && parent?.parent?.node.kind === "mayPlay");
}

/** Whether something is done that only a creature does or undergoes. */
const needsCreature = ({ parent }: Site): boolean =>
  SAID_OF_CREATURES.has(parent?.node.kind) ||
  (parent?.node.kind === "modify" &&
    contains(parent.node.changes, ({ kind }) => kind === "boost") &&
    !contains(parent.node.changes, ({ kind }) => kind === "addTypes" || kind === "setCardTypes"));

/** "Whenever a land enters, ~ gets +1/+1. If it's a Forest": a card has no need to ask what it is itself. */
function notItself(
  possible: readonly Antecedent[],
  site: Site,
  latest: Antecedent,
  all: Discourse,
): Antecedent | undefined {
  if (latest.identity !== "self") return undefined;
  const [only, another] = distinct(possible.filter((each) => each.identity !== "self" && !each.aside));
  if (!only || another || !(only.role === "object" || isPaid(only))) return undefined;
  const isNeverCreature =
    fit(all.self, { kind: "type", type: "Creature" }) !== YES && !/\bbecomes?\b|\bCrew\b/.test(all.text);
  return isIdentified(site) || (needsCreature(site) && isNeverCreature) ? only : undefined;
}

/** Those that the text is about. A spell, which can do little but deal damage, is seldom its own topic. */
function inForeground(possible: readonly Antecedent[], site: Site, all: Discourse): Antecedent[] {
  // "If it's a land card" is not asked of the source or of a token while there is anything else.
  const asksForCard = site.key === "subject" && contains(site.parent?.node.filter, ({ kind }) => kind === "card");
  const isNoCard = ({ identity, known }: Antecedent): boolean =>
    identity === "self" || (!!known && fit(known, { kind: "card" }) === NO);
  // "Prevent all damage target creature would deal if it …".
  const test = ifAsking(site);
  const isOwnTarget = ({ asPronoun, site: noun }: Antecedent): boolean =>
    !asPronoun && noun.facts.slot !== undefined && test !== undefined && isWithin(noun, test);
  return possible.filter(
    (each) =>
      (!each.aside || isOwnTarget(each)) &&
      !(asksForCard && isNoCard(each)) &&
      !(each.identity === "self" && all.selfIsSpell),
  );
}

const preferring = (rule: Preference, chosen: Antecedent | undefined): Preferred | undefined =>
  chosen && { rule, chosen };

/** "It" is what a parallel phrase before it spoke of, or else the topic. */
export function byTopic(possible: readonly Antecedent[], site: Site, all: Discourse): Preferred | string {
  const foreground = inForeground(possible, site, all);
  const [latest = possible[0]] = foreground;
  if (!latest) return NOTHING;
  // The source is still there, so "it was a Hero" is about something that can't be told.
  const isAlone = possible.every(({ identity }) => identity === "self");
  if (
    isAlone &&
    /^it was an? /i.test(all.text.slice(site.at)) &&
    !possible.some((each) => hasGone(each, possible, site))
  )
    return NOTHING;
  const spell = spellInCondition(possible, site, all);
  // "If this spell was kicked, exile it" could be said of the spell too, unless that is in place of an earlier instruction.
  const couldBeSpell = ["move", "copySpell"].includes(String(site.parent?.node.kind));
  if (spell && spell !== latest && couldBeSpell && !ifAsking(spell.site)?.facts.instead) return SEVERAL;
  return (
    preferring("compared twice", comparedBefore(possible, site)) ??
    preferring("another of its numbers", measuredBefore(possible, site)) ??
    measuredAfterRecipient(possible, site, latest, all) ??
    preferring("the attacker", attacker(possible, site)) ??
    preferring("what it was", whatHasGone(possible, site, all)) ??
    preferring("not itself", notItself(possible, site, latest, all)) ??
    preferring("asked again", askedBefore(possible, site, latest)) ??
    preferring("the spell deals it", site.key === "source" ? spell : undefined) ??
    preferring("same verb, same part", samePartBefore(possible, site, latest)) ??
    narrowedBy("not in passing", foreground.length > 0 ? foreground : possible, site)
  );
}
