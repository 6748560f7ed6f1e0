import type { Ability } from "../../ir/ability.ts";
import type { AmountNode, Measure } from "../../ir/amount.ts";
import type { Condition } from "../../ir/condition.ts";
import type { CostPart } from "../../ir/cost.ts";
import type { Effect } from "../../ir/effect.ts";
import type { Filter } from "../../ir/filter.ts";
import type { Pattern } from "../../ir/pattern.ts";
import type { Selector } from "../../ir/selector.ts";
import type { Modification, Replacement, Static } from "../../ir/static.ts";
import type { Branch } from "../../oracle/tree.ts";
import type { Cited, Findings } from "./findings.ts";
import type { Passage, Stretch } from "./passage.ts";

/** The face that is being read. */
export interface Face {
  readonly index: number;
  readonly text: Passage;
  /** Those that compiled. */
  readonly abilities: readonly Ability[];
  readonly isCreature: boolean;
  readonly isSpell: boolean;
  readonly findings: Findings;
}

/** One step down the IR: the field `key` of `node`. */
export interface Step {
  readonly node: Branch;
  readonly key: string;
}

/** What an ability does with a pattern of events. */
export type Role = "trigger" | "replace" | "cant" | "other";

/**
 * Where a node stands: in which ability, under which nodes, and behind which words.
 *
 * The IR says that a rule applies, and a cue finds the words. A cue that finds none cites nothing, because the node
 * is then a part of how the compiler spells out something else, such as a keyword or a predefined token.
 */
export class Site {
  constructor(
    readonly face: Face,
    /** The words of the nearest ability or mode whose words are printed. */
    readonly passage: Passage,
    /** The nearest ability. */
    readonly ability: Ability,
    /** From the face's own ability down. */
    readonly path: readonly Step[],
    /** `ability` is one that a keyword stands for, or has no words of its own. */
    readonly isImplied: boolean,
  ) {}

  /** Cites with the clause in which `cue` matches, and says whether there is one. */
  clause(cited: Cited, cue: RegExp): boolean {
    return this.#cite(cited, this.passage.clause(cue));
  }

  words(cited: Cited, cue: RegExp): boolean {
    return this.#cite(cited, this.passage.words(cue));
  }

  /** Cites with the whole ability, for a rule that applies whatever the words are. */
  whole(cited: Cited): boolean {
    return this.#cite(cited, this.passage.words(/.+/));
  }

  says(cue: RegExp): boolean {
    return cue.test(this.passage.text);
  }

  /** The steps since the nearest ability. */
  get steps(): readonly Step[] {
    const ability: object = this.ability;
    return this.path.slice(this.path.findLastIndex(({ node }) => node === ability));
  }

  /** Whether it stands in one of these fields, within the nearest ability. */
  inField(...keys: readonly string[]): boolean {
    return this.steps.some(({ key }) => keys.includes(key));
  }

  inNode(...kinds: readonly Kind[]): boolean {
    return this.steps.some(({ node }) => kinds.some((kind) => node.kind === kind));
  }

  /** The kind of ability whose instructions these are. A reflexive one is triggered (603.12). */
  get sort(): Ability["kind"] {
    return this.inNode("reflexive") ? "triggered" : this.ability.kind;
  }

  /** For a pattern of events. */
  get role(): Role {
    const holder = this.steps.findLast(({ node, key }) => key !== "of" || !WRAPPERS.has(node.kind));
    if (holder?.key !== "event") return "other";
    const { kind } = holder.node;
    return kind === "triggered" ? "trigger" : kind === "replace" || kind === "cant" ? kind : "other";
  }

  /** The ability is the face's own, and not one that it gives to something. */
  get isOwn(): boolean {
    return this.path.every(({ node, key }) => key !== "abilities" || node.kind === "keyword");
  }

  #cite(cited: Cited, stretch: Stretch | undefined): boolean {
    if (!stretch) return false;
    const [start, end] = stretch;
    this.face.findings.add(cited, { face: this.face.index, field: "oracle_text", start, end }, this.isImplied);
    return true;
  }
}

const WRAPPERS: ReadonlySet<unknown> = new Set(["anyOf", "oneOrMore", "while", "nthThisTurn"]);

type AnyNode =
  | Ability
  | AmountNode
  | Condition
  | CostPart
  | Effect
  | Filter
  | Measure
  | Modification
  | Pattern
  | Replacement
  | Selector
  | Static;

export type Kind = AnyNode["kind"];

/** The rules of a node and the cue for their clause, or else code that cites them. */
export type Entry<N> = readonly [Cited, RegExp] | ((node: N, at: Site) => void);

/** Some kinds are in two families, such as `regenerate`. Their entry gets both. */
export type Table = { readonly [K in Kind]?: Entry<Extract<AnyNode, { readonly kind: K }>> };
