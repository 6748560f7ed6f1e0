/** Plural pronouns for things that no one plural noun has named. */

import type { Filter } from "../../../ir/filter.ts";
import { allOf } from "../../../ir/filter.ts";
import { isKind } from "../../../ir/node.ts";
import type { Selector } from "../../../ir/selector.ts";
import { SELF } from "../../../ir/selector.ts";
import { zonesOf } from "../../build.ts";
import type { Pronoun } from "../../said.ts";
import type { Antecedent } from "../antecedents.ts";
import { distinct } from "../contest.ts";
import { isForSeveralPlayers } from "../discourse.ts";
import { ANYTHING, fit, NO, sortOf } from "../knowledge.ts";
import { areAlternatives, isWithin, mentionOf, nearest, type Site } from "../sites.ts";
import { referenceTo, standingFor } from "../written.ts";
import { eachPlayerBeside, impliedBy, type Question, suits } from "./question.ts";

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
  const plural = latest?.site.node.count !== 1;
  return latest && wanted.plural === plural && !wanted.done && suits(wanted, known)
    ? { ...latest, known, plural }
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
  if (wanted.wants === "player" || !wanted.plural || wanted.noun || wanted.done) return undefined;
  const name = all.name.split(",")[0] ?? all.name;
  const isSeveral = / (and|&) /.test(name);
  const things = visible.filter(
    ({ known }) => known && !(isSeveral && wanted.wants === "object" && sortOf(known) === "player"),
  );
  const [latest] = things;
  if (!latest || things.some(({ identity }) => identity !== "self")) return undefined;
  const hasActed = visible.some(({ from, site: { node } }) => from === "outcome" && node.kind !== "continuous");
  const isNamed = all.text.slice(0, site.at).split("\n").at(-1)?.includes(name);
  return isSeveral || (wanted.wants === "object" && !hasActed && isNamed)
    ? { ...latest, plural: undefined }
    : undefined;
}

/** "Chooses up to seven cards in their hand, then shuffles the rest". */
export function whatWasChosenFrom({ site, wanted, visible }: Question): Antecedent | undefined {
  const setOut = visible.find(({ done }) => wanted.done && done.includes(wanted.done));
  const choice = visible.find((each) => each.site.node.kind === "choose" && !each.asPronoun && !each.aside)?.site;
  if (site.parent?.node.kind !== "rest" || !choice || !isKind<Selector<"choose">>(choice.node, "choose"))
    return undefined;
  if (setOut && (setOut.site.node.kind !== "shuffle" || setOut.end > choice.at)) return undefined;
  // Each player's cards are known only while that player is acting.
  const acting = nearest(choice, ({ node }) => isForSeveralPlayers(node));
  if (acting && !isWithin(site, acting)) return undefined;
  const { filter } = choice.node;
  const isInOneZone = zonesOf(filter).length === 1 && !zonesOf(filter).includes("library");
  const written: Selector | undefined =
    filter.kind === "is" ? filter.of : isInOneZone ? { kind: "each", filter } : undefined;
  return written && impliedBy(choice, { written, known: filter, plural: true });
}

/** "Exile cards until you exile a nonland card. You may cast the exiled card". */
export function theOneReached({ wanted: { done }, visible }: Question): Antecedent | undefined {
  const digging = visible.find((each) => done && each.done.includes(done));
  return visible.find((each) => each.site.parent === digging?.site && each.site.key === "found" && !each.plural);
}

/** "With the same name as that card, and all permanents with that name". */
export function whoseNameItIs({ site, all }: Question): Antecedent | undefined {
  const isName = (each: Site | undefined): boolean => each?.node.kind === "shares" && each.node.trait === "name";
  if (!isName(site.parent) || site.facts.at !== undefined) return undefined;
  return all.antecedents.findLast(({ asPronoun, end }) => asPronoun && isName(asPronoun.parent) && end <= site.at);
}

/** "You may cast a spell from among those cards. If that spell would be put into a graveyard". */
export function whatWasCast({ wanted: { noun, plural, done }, visible }: Question): Antecedent | undefined {
  const casting = visible.find(({ from }) => from === "outcome");
  const isOne = casting?.site.children.every(({ node }) => node.kind !== "choose" || node.max === 1);
  return casting?.site.node.kind === "play" && isOne && noun?.kind === "spell" && !plural && !done
    ? { ...casting, known: noun, plural: false }
    : undefined;
}

/** "Sacrifices a creature that attacked. If …, sacrifices two of those creatures instead". */
export function thoseSoDescribed({ site, wanted, visible }: Question): Antecedent | undefined {
  const choice = visible.find(
    (each) => !each.asPronoun && each.site.node.kind === "choose" && areAlternatives(each.site, site),
  );
  const isPicked = site.parent?.parent?.node.kind === "choose" || site.parent?.parent?.parent?.node.kind === "choose";
  if (!choice?.known || !isPicked || !wanted.plural || !wanted.noun || wanted.done || !suits(wanted, choice.known))
    return undefined;
  return impliedBy(choice.site, { written: { kind: "each", filter: choice.known }, known: choice.known, plural: true });
}

/** "Deals damage to each player equal to the number of cards they discarded this way". */
export function eachPlayersPart({ site, wanted: { done }, visible }: Question): Antecedent | undefined {
  const [instruction, another] = done ? instructionsThatDid(done, site, visible) : [];
  const players = eachPlayerBeside(site, visible);
  if (!instruction || another || !players) return undefined;
  return impliedBy(site, { written: { kind: "partOf", of: referenceTo(instruction), player: referenceTo(players) } });
}

/** 607.2c: "When ~ enters, create a token. When ~ leaves the battlefield, exile the token". */
export function theTokenItMade({ site, wanted, all }: Question): Antecedent | undefined {
  const above = all.text
    .slice(0, site.at)
    .split("\n")
    .slice(0, -1)
    .filter((line) => /\bcreates?\b/i.test(line));
  const isOwn =
    above.length === 1 && /^When [^,]* enters, create a token [^."]*\.$/.test(above[0] ?? "") && all.self !== ANYTHING;
  if (!isOwn || !wanted.noun || all.text.slice(site.at, site.end) !== "the token") return undefined;
  return impliedBy(site, {
    written: { kind: "each", filter: allOf(wanted.noun, { kind: "putWith", source: SELF }) },
    known: wanted.noun,
    plural: false,
  });
}

/** "Choose target creature and target Equipment. … the chosen creature". */
export function theOneSoCalled({ wanted: { done, noun }, visible }: Question): Antecedent | undefined {
  const choosing = visible.find((each) => done === "chosen" && each.done.includes(done));
  const [only, another] = visible.filter(
    ({ site, known, via, asPronoun }) =>
      choosing &&
      site.parent?.parent === choosing.site &&
      !via &&
      !asPronoun &&
      known &&
      noun &&
      fit(known, noun) !== NO,
  );
  return another || only?.plural ? undefined : only;
}

/** "Exile a spell: … Exile that card. You may cast that exiled card". */
export function theLastSoTreated({ site, wanted: { done, plural }, visible, all }: Question): Antecedent | undefined {
  const [latest, ...earlier] = visible.filter((each) => done && each.done.includes(done));
  const werePaid = earlier.every((each) => nearest(each.site, ({ key }) => key === "cost"));
  return plural === false && werePaid && /^that /i.test(all.text.slice(site.at)) ? latest : undefined;
}
