/** The written rules for "that much" and "if you do". */

import { type Doer, factsOf, type Pronoun } from "../said.ts";
import { contains, isBranch } from "../tree.ts";
import type { Antecedent } from "./antecedents.ts";
import { decided, distinct, type Preferred } from "./contest.ts";
import type { Discourse, Resolution } from "./discourse.ts";
import { isForSeveralPlayers, NOTHING, SEVERAL, visibleFrom } from "./discourse.ts";
import type { Site } from "./sites.ts";
import { commonAncestor, isWithin, nearest } from "./sites.ts";

/** It is done just "that much", and not "up to that many" times. */
const hasThatMuch = (site: Site): boolean =>
  contains(site.node, (node) =>
    node.min === 0 || node.least === 0 || node.upTo ? "skip" : factsOf(node).pronoun?.wants === "amount",
  );

/** The things that an "if one or more …" around the site asks for. */
function oneOrMore(site: Site, { text }: Discourse): Antecedent | undefined {
  const test = nearest(site, ({ key }) => key === "ifSo")?.parent?.children.find(({ key }) => key === "condition");
  const [things] = test?.node.kind === "exists" ? test.children : [];
  if (!test || things?.node.kind !== "among" || !/\bone or more\b/.test(text.slice(test.at, test.end)))
    return undefined;
  return { site: things, from: "noun", end: test.end, aside: false, done: [], identity: things.phrase };
}

const isPrinted = ({ from, site: { node } }: Antecedent): boolean =>
  from === "outcome" &&
  !isBranch(node.amount) &&
  (typeof (node.amount ?? node.count) === "number" ||
    Object.values(node).some((field) => isBranch(field) && factsOf(field).plural === false));

/** The amount just before, passing over those that are printed or are themselves "that much". */
function unknownAmount(candidates: readonly Antecedent[]): Preferred | string {
  const fresh = candidates.filter((each) => each.from === "role" || !hasThatMuch(each.site));
  const unknown = fresh.find((each) => !isPrinted(each));
  if (!unknown && distinct(fresh).length > 1) return SEVERAL;
  const chosen = unknown ?? fresh[0];
  // Nobody says "that much" of "sacrifice ~": the words mean a number that no instruction keeps.
  const moved = chosen?.from === "outcome" ? chosen.site.node.objects : undefined;
  if (isBranch(moved) && moved.kind === "self") {
    const ofEvent = fresh.find((each) => each !== chosen);
    return ofEvent?.from === "role" ? { rule: "the unknown amount", chosen: ofEvent } : NOTHING;
  }
  if (!chosen) return NOTHING;
  return { rule: chosen === candidates[0] ? "the last amount" : "the unknown amount", chosen };
}

function lastSuch(instructions: readonly Antecedent[], site: Site, { contests }: Discourse): Resolution {
  return instructions[0]
    ? decided({ rule: "the last such instruction", chosen: instructions[0] }, instructions, site, contests)
    : NOTHING;
}

/** "That much", "that many", "the damage dealt this way". */
export function resolveAmount(site: Site, wanted: Pronoun & { wants: "amount" }, all: Discourse): Resolution {
  const { unit, done, by } = wanted;
  const candidates = visibleFrom(site, all).filter(
    (each) => each.unit !== undefined && (!unit || each.unit === unit) && (!done || each.done.includes(done)),
  );
  if (done)
    return lastSuch(
      candidates.filter((each) => !by || isGivenTo(by, each.site)),
      site,
      all,
    );
  const counted = oneOrMore(site, all);
  if (counted && candidates.every(({ end }) => end <= counted.end)) return counted;
  return decided(unknownAmount(candidates), candidates, site, all.contests);
}

function isGivenTo(who: Doer, instruction: Site): boolean {
  const players = nearest(instruction, ({ node }) => node.kind === "by")?.node.players;
  return (!isBranch(players) || players.kind === "you") === (who === "you");
}

/** "If you do" is the "may" of the sentence before, or else that sentence's last instruction. */
export function resolveWhetherDone(
  site: Site,
  { done, ofSeveral, like, by }: Pronoun & { wants: "outcome" },
  all: Discourse,
): Resolution {
  if (done) {
    const instructions = visibleFrom(site, all).filter(
      // "Where X is …" is said after the instruction that it is worked out for.
      (each) =>
        each.done.includes(done) && (!by || isGivenTo(by, each.site)) && (!ofSeveral || each.site.order < site.order),
    );
    // "Each player who searched this way" would take in every search.
    return ofSeveral && distinct(instructions).length > 1 ? SEVERAL : lastSuch(instructions, site, all);
  }
  const before = all.sites
    .filter((each) => each.facts.as === "instruction" && each.end <= site.at && !isWithin(site, each))
    .filter((each) => !["sequence", "by", "if", "reflexive"].includes(String(each.node.kind)))
    .sort((a, b) => b.end - a.end || a.order - b.order);
  const isLike = ({ node }: Site): boolean => node.kind === like?.kind && node.to === like?.to;
  if (like) {
    const [verb, another] = before.filter(isLike);
    if (!verb || (another && another.phrase !== verb.phrase)) return verb ? SEVERAL : NOTHING;
    return { site: verb, from: "outcome", end: verb.end, aside: false, done: [], identity: `outcome ${verb.phrase}` };
  }
  const [last] = before;
  if (!last) return NOTHING;
  const start = all.text.lastIndexOf(". ", last.end - 1);
  const followsQuestion = nearest(last, ({ node }) => contains(node.condition, ({ kind }) => kind === "did"));
  const may = before.find((each) => each.node.kind === "may");
  const instruction = may && (may.at > start || (followsQuestion && !isWithin(site, followsQuestion))) ? may : last;
  if (instruction.node.kind === "delayed") return NOTHING;
  if (instruction.node.kind === "continuous" && contains(instruction.node, ({ kind }) => kind === "mayPlay"))
    return "it speaks of a later use of the permission";
  if (instruction.node.kind === "unless") return SEVERAL;
  const several = nearest(instruction, ({ node }) => isForSeveralPlayers(node));
  if (site.node.kind === "doer" && !several) return NOTHING;
  // After "any opponent may …", "if they do" asks about any of them.
  const isAnyOf = several && /^any /i.test(all.text.slice(several.at));
  if (several && !ofSeveral && !isAnyOf && commonAncestor(several, site) !== several)
    return "several players may or may not have done it";
  return {
    site: instruction,
    from: "outcome",
    end: instruction.end,
    aside: false,
    done: [],
    identity: `outcome ${instruction.phrase}`,
  };
}
