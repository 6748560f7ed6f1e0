/** Which sentences and targets belong to a branch of an "if", or to a delayed ability, by what their pronouns mean. */

import { factsOf } from "../said.ts";
import { contains } from "../tree.ts";
import type { Antecedent, Lexicon } from "./antecedents.ts";
import type { Links } from "./links.ts";
import type { Site } from "./sites.ts";
import { childToward, commonAncestor, isRepeatable, isWithin, nearest, scopeOf } from "./sites.ts";

/** "If you win the flip, …", or a row of a results table. */
export const isExclusive = (site: Site): boolean =>
  site.node.kind === "if" && site.children.some(({ key, facts }) => key === "condition" && facts.exclusive);

const asksIfDone = ({ node }: Site): boolean =>
  node.kind === "if" && contains(node.condition, ({ kind }) => kind === "did");

export interface Joined {
  /** An `if` without an `otherwise`, and a later instruction of the same sequence. */
  readonly branching: Site;
  readonly later: Site;
  /** The instructions after the first, up to the second. */
  readonly between: readonly Site[];
}

function following(mention: Site, pronoun: Site): Joined | undefined {
  const sequence = commonAncestor(mention, pronoun);
  if (sequence?.node.kind !== "sequence") return undefined;
  const [branching, later] = [childToward(sequence, mention), childToward(sequence, pronoun)];
  if (!later || branching?.node.kind !== "if" || branching.node.otherwise) return undefined;
  if (childToward(branching, mention)?.key !== "ifSo") return undefined;
  return {
    branching,
    later,
    between: sequence.children.filter(({ order }) => order > branching.order && order <= later.order),
  };
}

const leads = ({ branching }: Joined, mention: Site): boolean =>
  branching.children.some(({ key, at }) => key === "condition" && at < mention.at);

/** "If you do, return it to the battlefield. If it's a creature, it's a Zombie" asks about what has arrived. */
const changesArrival = ({ branching, later, between }: Joined): boolean =>
  asksIfDone(branching) &&
  between.length === 1 &&
  later.node.kind === "if" &&
  !asksIfDone(later) &&
  later.children.every(({ key, node }) => node.kind === (key === "condition" ? "fits" : "continuous"));

/**
 * A sentence belongs to the "if" before it when it speaks of what that branch introduced, of what it spoke of after
 * "if you do", or of what it moved. A string is a reason to refuse.
 */
export function branchJoined(found: Antecedent, pronoun: Site, links: Links): Joined | string | undefined {
  // "If you didn't create a token this way" holds where the branch was not taken, too.
  if (
    pronoun.facts.pronoun?.done &&
    nearest(pronoun, ({ node, parent }) => node.kind === "not" && parent?.node.kind === "if")
  )
    return undefined;
  const introduced = found.from === "role" ? undefined : following(found.site, pronoun);
  if (introduced && leads(introduced, found.site)) {
    if (!isExclusive(introduced.branching) || !introduced.between.some(isExclusive)) {
      return introduced.between.some(asksIfDone) ? undefined : introduced;
    }
    const isKnownAnyway = found.site.facts.as === "noun" && isRepeatable(found.site);
    return isKnownAnyway ? undefined : "it speaks of something that only another result brings about";
  }
  for (const [mention, link] of links) {
    const joined = "identity" in link && link.identity === found.identity ? following(mention, pronoun) : undefined;
    if (joined && mention.parent?.node.to === "battlefield" && changesArrival(joined)) return joined;
    if (!joined || joined.between.some(({ node }) => node.kind === "if")) continue;
    if (mention === found.asPronoun && asksIfDone(joined.branching) && leads(joined, mention)) return joined;
    const lasts = joined.between.every(({ node }) => node.kind === "continuous" || node.kind === "delayed");
    if (lasts && mention.parent?.node.kind === "move") return joined;
  }
  return undefined;
}

/** 601.2c: a target that only one branch uses, of an "if" that casting settles, is chosen only for that branch. */
export function branchOfTarget(
  noun: Site,
  sites: readonly Site[],
  links: Links,
  { announced }: Lexicon,
): { readonly test: Site; readonly holds: boolean } | string | undefined {
  const branch = nearest(noun, (site) => site.parent?.node.kind === "if" && site.key !== "condition");
  const test = branch?.parent?.children.find(({ key }) => key === "condition");
  if (!branch || !test || !isWithin(branch, scopeOf(noun) ?? noun)) return undefined;
  const mentions = sites.filter((site) => {
    const link = links.get(site);
    return (
      site.phrase === noun.phrase ||
      (link && "identity" in link && (link.site.phrase === noun.phrase || isWithin(noun, link.site)))
    );
  });
  const isSpell = scopeOf(noun)?.parent?.node.kind === "spell";
  if (!isSpell || !contains(test.node, ({ kind }) => announced.has(kind))) {
    const isExtra =
      branch.key === "ifSo" && branch.parent?.facts.instead && mentions.every((site) => isWithin(site, branch));
    return isExtra ? "whether it has this target is not known when targets are chosen" : undefined;
  }
  const others = branch.parent?.children.filter((site) => site !== branch) ?? [];
  return mentions.some((site) => others.some((other) => isWithin(site, other)))
    ? undefined
    : { test, holds: branch.key === "ifSo" };
}

/** "It gains haste", "if it entered under your control": said only of what is on the battlefield. */
const needsItThere = ({ key, parent }: Site): boolean =>
  key === "affected" || (key === "subject" && contains(parent?.node.filter, ({ zone }) => zone === "battlefield"));

/** Whether a sentence speaks of something inside the delayed ability or replacement effect that it has been put in. */
export function continuesItsTrigger(sentence: Site, links: Links): boolean {
  const trigger = nearest(sentence, ({ node }) => node.kind === "delayed" || node.kind === "replace");
  const isInside = (mention: Site): boolean => !!trigger && isWithin(mention, trigger) && !isWithin(mention, sentence);
  // What it is said to be, as against what it gains, is a part of its arrival wherever the sentence is put (611.2e).
  const isStatement = contains(sentence.node, (node) => factsOf(node).lasting === true);
  const isWhatArrived = ({ asPronoun }: Antecedent, pronoun: Site): boolean =>
    asPronoun?.parent?.node.to === "battlefield" && needsItThere(pronoun) && isInside(asPronoun) && !isStatement;
  return [...links].some(
    ([site, link]) => isWithin(site, sentence) && "site" in link && (isInside(link.site) || isWhatArrived(link, site)),
  );
}

/** "Return it to the battlefield at the beginning of your next upkeep. It gains haste", outside the delayed ability. */
export function speaksOfLaterArrival({ asPronoun }: Antecedent, pronoun: Site): boolean {
  const trigger =
    asPronoun?.parent?.node.to === "battlefield" && nearest(asPronoun, ({ node }) => node.kind === "delayed");
  return !!trigger && !isWithin(pronoun, trigger) && needsItThere(pronoun);
}

/** 603.7c: "Return target creature card to the battlefield. Exile it at …" is not said of a card that stayed behind. */
export function speaksOfArrival({ site }: Antecedent, pronoun: Site): boolean {
  const move = site.key === "objects" && site.parent?.node.to === "battlefield" ? site.parent : undefined;
  const later = nearest(pronoun, ({ node }) => node.kind === "delayed");
  return !!move && !!later && !isWithin(move, later) && move.order < later.order && isActedOn(pronoun);
}

const isActedOn = ({ key, parent }: Site): boolean => key === "objects" && parent?.node.kind === "move";
