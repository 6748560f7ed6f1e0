import type { Amount } from "../../ir/amount.ts";
import type { Filter } from "../../ir/filter.ts";
import { isKind } from "../../ir/node.ts";
import type { Pattern } from "../../ir/pattern.ts";
import type { Selector } from "../../ir/selector.ts";
import type { Declaration, Outcome, Roles } from "../declarations.ts";
import { factsOf } from "../said.ts";
import { type Branch, contains, isBranch } from "../tree.ts";
import { knownOf } from "./knowledge.ts";
import { nearest, type Site } from "./sites.ts";

/** What mechanics have declared, by node kind. */
export interface Lexicon {
  readonly outcomes: ReadonlyMap<unknown, (Declaration & { declares: "outcome" })[]>;
  readonly roles: ReadonlyMap<unknown, (Declaration & { declares: "fills" })[]>;
  readonly announced: ReadonlySet<unknown>;
  readonly linked: ReadonlyMap<string, Selector>;
}

/** Something that a pronoun can point at. */
export interface Antecedent {
  /** A noun phrase, an instruction whose outcome it is, or the holder of the event in which it has `role`. */
  readonly site: Site;
  readonly from: "noun" | "outcome" | "role";
  readonly role?: string;
  /** It is the controller, owner or host of that, as the opponent in "target creature an opponent controls". */
  readonly via?: "controllerOf" | "ownerOf" | "hostOf";
  /** Where its words end. */
  readonly end: number;
  /** Absent if it is only an amount, or whether something was done. */
  readonly known?: Filter;
  readonly plural?: boolean | undefined;
  /** It is mentioned in passing, inside another noun or an amount, or not in words at all. */
  readonly aside: boolean;
  readonly done: readonly string[];
  readonly unit?: string | undefined;
  /** Equal for two mentions of one thing. */
  readonly identity: string;
  /** It needs no binding, as what another ability exiled. */
  readonly fixed?: Selector;
  /** Where the pronoun stands, if this is a later mention of the thing by a pronoun. */
  readonly asPronoun?: Site;
  /** How it is said in terms of what was named, if it is only implied. It holds the sites' own nodes, and `referenceTo`s. */
  readonly written?: Selector | Amount | Filter;
  /** The part of a description that holds the pronoun, and that can be tested only once what it means is at hand. */
  readonly tested?:
    | { readonly part: Site; readonly as: Selector }
    | { readonly part: Site; readonly pattern: Site; readonly role: string };
}

export const selectorAt = (site: Site): Selector | undefined =>
  site.facts.as === "noun" && isKind<Selector>(site.node, String(site.node.kind)) ? site.node : undefined;

export function isAside(site: Site): boolean {
  // "That creature's controller sacrifices it".
  if (
    site.parent?.key === "players" &&
    (site.parent.node.kind === "controllerOf" || site.parent.node.kind === "ownerOf")
  )
    return false;
  let inAmount = false;
  for (let step = site; step.parent; step = step.parent) {
    const { as } = step.parent.facts;
    if (step.key === "filter" || step.key === "said" || step.key === "event") return true;
    if (as === "noun" && step.parent.node.kind !== "union") return true;
    if (as === "condition") return false;
    if (as === "instruction")
      return (
        inAmount || nearest(step, ({ key, parent }) => key === "cost" && parent?.node.kind === "unless") !== undefined
      );
    inAmount ||= as === "description";
  }
  return inAmount;
}

/** "Creature an opponent controls" also speaks of a player. */
function holders(of: Antecedent): Antecedent[] {
  const parts = of.known?.kind === "and" ? of.known.of : [];
  return parts.flatMap((part) => {
    if ((part.kind !== "controlledBy" && part.kind !== "ownedBy") || !factsOf(part.player).indefinite) return [];
    if (knownOf(part.player).kind === "is") return [];
    const via = part.kind === "controlledBy" ? "controllerOf" : "ownerOf";
    return [{ ...of, via, known: knownOf(part.player), plural: false, identity: `${via} ${of.identity}` }];
  });
}

/** "Return target permanent to its owner's hand" speaks of a player for whom the verb has no field. */
function owners(moved: Antecedent | undefined, text: string): Antecedent[] {
  const verb = moved?.site.parent;
  if (!moved || verb?.facts.as !== "instruction" || !/^ (\w+ ){1,4}its owner's /.test(text.slice(moved.end, verb.end)))
    return [];
  return [
    { ...moved, via: "ownerOf", known: { kind: "player" }, end: verb.end, identity: `ownerOf ${moved.identity}` },
  ];
}

/** After "if ~ is attached to a creature", "that creature" is what it is attached to. */
function hostOfSource(site: Site): Antecedent[] {
  const { node, parent } = site;
  const isAboutSource = site.key === "filter" && isBranch(parent?.node.subject) && parent.node.subject.kind === "self";
  if (!isAboutSource || !isKind<Filter<"attachedTo">>(node, "attachedTo") || node.host.kind !== "each") return [];
  return [
    {
      site,
      from: "noun",
      fixed: { kind: "attached" },
      end: site.end,
      known: node.host.filter,
      plural: false,
      aside: true,
      done: [],
      identity: "attached",
    },
  ];
}

function fromNoun(site: Site, selector: Selector, self: Filter): Antecedent[] {
  if (selector.kind === "you" || site.facts.pronoun || site.facts.indefinite) return [];
  const isConstant = Object.keys(selector).length <= 2;
  const antecedent: Antecedent = {
    site,
    from: "noun",
    end: site.end,
    known: selector.kind === "self" ? self : knownOf(selector),
    plural: site.facts.plural ?? false,
    aside: isAside(site),
    done: [],
    identity: isConstant ? selector.kind : site.phrase,
  };
  return [antecedent, ...holders(antecedent)];
}

function fromOutcome(site: Site, { done = [], introduces, amount }: Outcome): Antecedent {
  return {
    site,
    from: "outcome",
    end: site.end,
    ...(introduces ? { known: introduces.filter, plural: introduces.plural } : {}),
    aside: false,
    done: [done, site.facts.done ?? []].flat(),
    unit: amount,
    identity: `outcome ${site.phrase}`,
  };
}

function eitherRoles(all: readonly Roles[]): Roles {
  const [first = {}] = all;
  const shared = (role: "object" | "player" | "other"): Filter | undefined => {
    const of = all.map((roles) => roles[role]);
    if (!of.every((filter) => filter !== undefined)) return undefined;
    return new Set(of).size === 1 ? of[0] : { kind: "or", of };
  };
  const amount = all.every((roles) => roles.amount) ? first.amount : undefined;
  return { ...first, object: shared("object"), player: shared("player"), other: shared("other"), amount };
}

export function rolesOf(node: Branch, lexicon: Lexicon): Roles {
  if (isKind<Pattern<"anyOf">>(node, "anyOf")) return eitherRoles(node.of.map((part) => rolesOf({ ...part }, lexicon)));
  const declared = lexicon.roles.get(node.kind);
  if (declared) return Object.assign({}, ...declared.map(({ of }) => of(node)));
  return isBranch(node.of) ? rolesOf(node.of, lexicon) : {};
}

function fromEvent(event: Site, holder: Site, self: Filter, lexicon: Lexicon): Antecedent[] {
  const roles = rolesOf(event.node, lexicon);
  const isBatch = contains(event.node, ({ kind }) => kind === "oneOrMore");
  // A replacement's pattern often has no span of its own, and is then taken to come first.
  const end = event.facts.end ?? holder.at;
  const base = { site: holder, from: "role", end, done: [] } as const;
  return Object.entries(roles)
    .reverse()
    .flatMap(([role, filter]: [string, Filter | string | undefined]): Antecedent[] => {
      const identity = `${role} ${holder.order}`;
      if (filter === undefined) return [];
      if (typeof filter === "string") return [{ ...base, role, unit: filter, aside: false, identity }];
      const only = filter.kind === "is" ? filter.of.kind : undefined;
      if (only === "you") return [];
      const isUnspoken =
        factsOf(filter).at === undefined && only === undefined && filter.kind !== "or" && filter.kind !== "and";
      const antecedent: Antecedent = {
        ...base,
        role,
        known: only === "self" ? self : filter,
        plural: isBatch && factsOf(filter).plural === true,
        // An event is not about what causes it.
        aside: isUnspoken || contains(event.node, ({ cause }) => cause === filter),
        identity: only === "self" || only === "attached" ? only : identity,
      };
      const counts =
        antecedent.plural && !roles.amount ? [{ ...base, role, unit: "objects", aside: false, identity }] : [];
      return [...holders(antecedent), antecedent, ...counts];
    });
}

/** Everything in the sites that a pronoun could point at, the earliest first. */
export function antecedentsIn(sites: readonly Site[], self: Filter, lexicon: Lexicon, text: string): Antecedent[] {
  const found: Antecedent[] = [];
  for (const site of sites) {
    const selector = selectorAt(site);
    const nouns = selector ? fromNoun(site, selector, self) : [];
    found.push(...nouns, ...owners(nouns[0], text));
    found.push(...hostOfSource(site));
    if (site.key === "event" && site.parent) found.push(...fromEvent(site, site.parent, self, lexicon));
    const declared = (selector ? undefined : lexicon.outcomes.get(site.node.kind)) ?? [];
    if ((declared.length === 0 && !site.facts.done) || nearest(site, ({ key }) => key === "event")) continue;
    found.push(fromOutcome(site, Object.assign({}, ...declared.map(({ of }) => of(site.node)))));
  }
  // Of phrases that end together the outermost comes last, and an instruction's outcome after its nouns.
  const rank = ({ from }: Antecedent): number => (from === "noun" ? 0 : 1);
  return found.sort((a, b) => a.end - b.end || rank(a) - rank(b) || (a.from === "noun" ? b.site.at - a.site.at : 0));
}
