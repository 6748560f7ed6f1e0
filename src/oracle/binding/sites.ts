import { type Facts, factsOf } from "../said.ts";
import { type Branch, isAbility, isBranch } from "../tree.ts";

/** One place in an unbound ability. A phrase that a rule used twice has two sites, with the same `phrase`. */
export interface Site {
  readonly node: Branch;
  readonly facts: Facts;
  readonly parent: Site | undefined;
  /** The parent's field that holds it. "said" for a target's description. */
  readonly key: string;
  readonly children: Site[];
  /** Its rank in the order of evaluation. */
  readonly order: number;
  /** Where its words, or else those of the nearest phrase around it, start and end. */
  readonly at: number;
  readonly end: number;
  readonly phrase: string;
}

/** A granted ability or a keyword's part, which has pronouns and targets of its own. */
export function isSeparate(site: Site): boolean {
  return site.parent !== undefined && site.parent.node.kind !== "delayed" && isAbility(site.node);
}

/** Every site of the trees, parents first. It does not enter separate abilities. */
export function survey(trees: readonly unknown[]): Site[] {
  const sites: Site[] = [];
  const visit = (node: unknown, parent: Site | undefined, key: string): void => {
    if (Array.isArray(node)) for (const item of node) visit(item, parent, key);
    if (!isBranch(node)) return;
    const facts = factsOf(node);
    const at = facts.at ?? parent?.at ?? 0;
    const end = facts.end ?? parent?.end ?? 0;
    const order = sites.length;
    const phrase = facts.at === undefined ? `#${order}` : `${at}-${end} ${String(node.kind)}`;
    const site: Site = { node, facts, parent, key, children: [], order, at, end, phrase };
    sites.push(site);
    parent?.children.push(site);
    if (isSeparate(site)) return;
    for (const field in node) visit(field === "said" ? facts.slot : node[field], site, field);
  };
  visit(trees, undefined, "");
  return sites;
}

/** The nearest of the site and its ancestors that passes. */
export function nearest(site: Site | undefined, test: (site: Site) => boolean): Site | undefined {
  let current = site;
  while (current && !test(current)) current = current.parent;
  return current;
}

export const isWithin = (site: Site, outer: Site): boolean => nearest(site, (each) => each === outer) !== undefined;

/** The child of `outer` on the way down to `site`. */
export const childToward = (outer: Site, site: Site): Site | undefined =>
  nearest(site, (each) => each.parent === outer);

export const commonAncestor = (a: Site, b: Site): Site | undefined => nearest(a, (each) => isWithin(b, each));

export const isScope = ({ node }: Site): boolean => Array.isArray(node.targets) && "effect" in node;

/** The instructions whose target slots a site sees. */
export const scopeOf = (site: Site): Site | undefined => nearest(site.parent, isScope);

/** The node that has this noun as an argument. */
export const verbOf = (site: Site): Site | undefined => nearest(site.parent, ({ node }) => node.kind !== "union");

/** Where the words of a mention stand: a pronoun's own, and not those of what it means. */
export const mentionOf = ({ asPronoun, site }: { readonly asPronoun?: Site; readonly site: Site }): Site =>
  asPronoun ?? site;

/** The effect on several things whose duration is each one's own: "each … for as long as it …", "during their next turn". */
export function lastingForEach(pronoun: Site, subject: Site): Site | undefined {
  const duration = nearest(pronoun, ({ key }) => key === "duration");
  const lasting = duration?.parent?.node.kind === "continuous" ? duration.parent : undefined;
  const isEach =
    pronoun.facts.plural === false ? subject.facts.distributive : duration?.node.lasts === "during next turn";
  const isSubject = lasting && subject.facts.as === "noun" && childToward(lasting, subject)?.key === "effects";
  return isEach && isSubject ? lasting : undefined;
}

/** A choice that is only pointed out, for a later instruction to act on. */
const isPointedOut = ({ node, parent }: Site): boolean =>
  node.kind === "choose" && (parent?.node.kind === "select" || parent?.node.kind === "reveal");

/** In "reveal a card … or choose a card …", the one choice for the other. */
function otherPointedOut(site: Site, from: Site): Site | undefined {
  const either = isPointedOut(site) ? site.parent?.parent?.parent : undefined;
  if (either?.node.kind !== "either" || either.children.length !== 2 || isWithin(from, either)) return undefined;
  const verbs = either.children.flatMap(({ children }) => children);
  return verbs.flatMap(({ children }) => children).find((other) => other !== site && isPointedOut(other));
}

/** For a site in one branch of an "if" that `from` is outside of, the other branch. */
export function rivalBranch(site: Site, from: Site): Site | undefined {
  const branch = nearest(
    site,
    ({ key, parent }) => key !== "condition" && parent?.node.kind === "if" && !!parent.node.otherwise,
  );
  if (!branch?.parent || isWithin(from, branch.parent)) return otherPointedOut(site, from);
  return branch.parent.children.find((child) => child !== branch && child.key !== "condition");
}

/** Whether the first is in one branch of an "if", and the second in the other branch or in the condition. */
export function areAlternatives(first: Site, second: Site): boolean {
  const test = commonAncestor(first, second);
  return test?.node.kind === "if" && test !== first && childToward(test, first)?.key !== "condition";
}

/** What plays the same part as `site` inside `branch`: the same verb, or the same argument of it. */
export function counterpart(site: Site, branch: Site, sites: readonly Site[]): Site | undefined {
  if (isPointedOut(site) && isPointedOut(branch)) return branch;
  const isAlike = (other: Site): boolean =>
    site.facts.as === "noun"
      ? other.key === site.key && other.parent?.node.kind === site.parent?.node.kind
      : other.node.kind === site.node.kind;
  return sites.findLast((other) => isAlike(other) && isWithin(other, branch));
}

/** Selectors that mean the same each time that they are evaluated, if their parts do. */
const REPEATABLE: ReadonlySet<unknown> = new Set(["target", "recall", "controllerOf", "ownerOf", "union"]);

export const isRepeatable = (site: Site): boolean =>
  site.facts.slot !== undefined ||
  (site.children.length === 0 && site.node.kind !== "choose") ||
  (REPEATABLE.has(site.node.kind) && site.children.every(isRepeatable));

/** It is what a "for each" ranges over, or is seen from outside one, where it stands for that of every round. */
export function isOfOneRound(site: Site, from: Site): boolean {
  const round = nearest(site.parent, ({ node }) => node.kind === "forEach");
  return (
    round !== undefined &&
    (site.parent === round || (!isWithin(from, round) && site.children.length > 0 && !site.facts.slot))
  );
}
