/** What a mechanic's `about.ts` declares: the rules that it brings to a card's page, and the terms that it is searched by. */
import type { Ability } from "../ir/ability.ts";
import type { AmountNode, Measure } from "../ir/amount.ts";
import type { Condition } from "../ir/condition.ts";
import type { CostPart } from "../ir/cost.ts";
import type { Effect } from "../ir/effect.ts";
import type { Filter } from "../ir/filter.ts";
import type { Pattern } from "../ir/pattern.ts";
import type { Selector } from "../ir/selector.ts";
import type { Modification, Replacement, Static } from "../ir/static.ts";
import type { Branch } from "../oracle/tree.ts";
import type { Cited, Role, Site } from "./site.ts";
import type { COST, DOES, EVENTS } from "./terms.ts";
import type { Place, ZoneTracker } from "./zone-tracker.ts";

export type DoesTerm = keyof typeof DOES;
export type EventTerm = keyof typeof EVENTS;
export type CostTerm = keyof typeof COST;

type Acting = Effect | Modification | Replacement | Static;
type AnyNode = Ability | Acting | AmountNode | Condition | CostPart | Filter | Measure | Pattern | Selector;
export type Kind = AnyNode["kind"];

/** The rules that a node brings to the page wherever it is printed, or else code that cites them. */
export type PageRules<N> = Cited | ((node: N, at: Site) => void);
export type Listed<N, T> = readonly T[] | ((node: N, zones: ZoneTracker) => readonly T[]);

/** Each is about the node itself, apart from the nodes that it holds. */
export interface Facts<N> {
  readonly page?: PageRules<N>;
  /** Its terms for `does:`. */
  readonly does?: Listed<N, DoesTerm>;
  /** For a pattern of events, its terms for `trigger:` and `replaces:`. */
  readonly events?: Listed<N, EventTerm>;
  /** Its terms for `cost:`, when it is paid. */
  readonly cost?: Listed<N, CostTerm>;
  /** For a selector or filter, where its objects are. */
  readonly zones?: Listed<N, Place>;
}

/** A name that is in two families, such as `regenerate`, has one entry for both. */
type FactsOf<K extends Kind> = Facts<Extract<AnyNode, { readonly kind: K }>>;
type Needed<K> =
  | (K extends Acting["kind"] ? "does" : never)
  | (K extends Pattern["kind"] ? "events" : never)
  | (K extends CostPart["kind"] ? "cost" : never);

/** Each term, with its line in the help and then any other words that people use for it. */
type Terms = Readonly<Record<string, string | readonly [help: string, ...aliases: string[]]>>;

/** Declare it with `satisfies About`, which keeps the kinds that it covers in its type. */
export interface About {
  /** The kinds that the mechanic defines. */
  readonly kinds?: { readonly [K in Kind]?: FactsOf<K> & Required<Pick<FactsOf<K>, Needed<K>>> };
  /** Those of its kinds that bring no rule to a page and have no term. */
  readonly withoutFacts?: readonly Kind[];
  /** What it adds to kinds that are defined elsewhere. */
  readonly addsTo?: { readonly [K in Kind]?: FactsOf<K> };
  /** Cites for records that have no kind. It is given every record. */
  readonly records?: (record: Branch, at: Site) => void;
  /** The labels with which its lines begin, by which it is found in a line that does not compile. */
  readonly labels?: readonly (readonly [RegExp, Cited])[];
  /** The search terms that it introduces. */
  readonly terms?: { readonly does?: Terms; readonly events?: Terms; readonly cost?: Terms };
}

export const when = <T extends string>(holds: unknown, ...terms: T[]): T[] => (holds ? terms : []);

/** Rules that depend on what the ability does with the event. */
export const byRole =
  (rules: Partial<Record<Role, Cited>>): PageRules<unknown> =>
  (_, at) => {
    const cited = rules[at.role];
    if (cited) at.cite(cited);
  };

export const onTrigger = (cited: Cited): PageRules<unknown> => byRole({ trigger: cited });
