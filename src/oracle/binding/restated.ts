/** Pronouns that pass over the latest mention, because their sentence restates an earlier one. */

import { factsOf } from "../said.ts";
import { contains } from "../tree.ts";
import type { Antecedent } from "./antecedents.ts";
import { isExclusive } from "./branches.ts";
import type { Discourse, NounPronoun } from "./discourse.ts";
import { fit, YES } from "./knowledge.ts";
import { areAlternatives, childToward, commonAncestor, isWithin, nearest, type Site } from "./sites.ts";

/** After "if a land was destroyed this way, …. Otherwise", there may be no such thing for "its" to mean. */
export function withoutUndone(candidates: readonly Antecedent[], site: Site): readonly Antecedent[] {
  const branch = nearest(site, ({ key }) => key === "otherwise");
  const test = branch?.parent;
  if (!test || test.facts.instead || !contains(test.node.condition, (node) => !!factsOf(node).pronoun?.done))
    return candidates;
  const before = candidates.filter(
    ({ asPronoun, site: noun }) => !isWithin(asPronoun ?? noun, test) || isWithin(asPronoun ?? noun, branch),
  );
  return before.some((each) => each.site.facts.slot) ? before : candidates;
}

/** Whether the two are in different rows of a results table. */
function isOfAnotherResult(mention: Site, pronoun: Site): boolean {
  const [first, second] = [mention, pronoun].map((site) => nearest(site, isExclusive));
  return !!first && !!second && first !== second && first.parent === second.parent;
}

/** What one branch of an "if" makes or picks is not there in the other. "Instead" may still say it again as a "token". */
export function withoutOtherBranch(
  candidates: readonly Antecedent[],
  wanted: NounPronoun,
  site: Site,
): readonly Antecedent[] {
  const isCalledOtherwise = wanted.noun !== undefined && fit(wanted.noun, { kind: "token" }) !== YES && !wanted.plural;
  return candidates.filter(({ site: mention, from }) => {
    if (wanted.possessive && mention.node.kind === "create" && isOfAnotherResult(mention, site)) return false;
    if (!areAlternatives(mention, site)) return true;
    const fork = commonAncestor(mention, site);
    // The condition is asked before there is any token.
    const isAsked = !!fork && childToward(fork, site)?.key === "condition";
    if (fork?.facts.instead) return !(mention.node.kind === "create" && (isCalledOtherwise || isAsked));
    return from !== "outcome" && mention.node.kind !== "choose";
  });
}

/** "A copy of that creature", said again, is a copy of the same one and not of the token. */
export function copiedBefore(candidates: readonly Antecedent[], site: Site, all: Discourse): Antecedent | undefined {
  const wording = ({ at, end }: Site): string => all.text.slice(at, end);
  if (site.key !== "copyOf") return undefined;
  return candidates.find(({ asPronoun }) => asPronoun?.key === "copyOf" && wording(asPronoun) === wording(site));
}
