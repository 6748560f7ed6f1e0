import type { Ability } from "../ir/ability.ts";
import { type Location, locationOf } from "../oracle/located.ts";
import type { Branch } from "../oracle/tree.ts";
import type { RuleNumber } from "../rules/numbers.ts";
import type { Kind } from "./about.ts";
import type { Passage, Stretch } from "./passage.ts";

export type Cited = RuleNumber | readonly RuleNumber[];

/** The face that is being read. */
export interface Face {
  readonly text: Passage;
  /** Those that compiled. */
  readonly abilities: readonly Ability[];
  readonly isCreature: boolean;
  readonly isSpell: boolean;
  /** The rules of a keyword ability that is written as `wording` on this face. */
  keywordRules(name: string, wording: string): readonly RuleNumber[];
  /** `isImplied` if the words are those of a keyword that only stands for what brings in the rules. */
  cite(cited: Cited, stretch: Stretch, isImplied?: boolean): void;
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
 * The IR says that a rule applies, and `cite` quotes the node's words. A few rules are about a wording that the IR does not
 * keep ("dies", "historic"), or about a field with no node of its own. There a cue finds the words, or nothing is cited.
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
    /** The node itself. */
    private readonly node: object,
  ) {}

  /** Cites with the clauses in which the node, or a part of it, is printed. Says whether it is printed. */
  cite(cited: Cited, part: object = this.node): boolean {
    const location = this.#locationOf(part);
    return this.#cite(cited, location && this.face.text.clausesAt(location));
  }

  #locationOf(part: object): Location | undefined {
    if (this.inNode("keywordAction")) return undefined;
    // A node that binding has added stands with the one that holds it. What a keyword stands for stands nowhere.
    const holders = this.path
      .slice(this.path.findLastIndex(({ node }) => node.kind === "keyword") + 1)
      .map(({ node }) => node);
    return [...holders, part].map(locationOf).findLast((location) => location !== undefined);
  }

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
  get abilityKind(): Ability["kind"] {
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
    if (stretch) this.face.cite(cited, stretch, this.isImplied);
    return stretch !== undefined;
  }
}

const WRAPPERS: ReadonlySet<unknown> = new Set(["anyOf", "oneOrMore", "while", "nthThisTurn"]);
