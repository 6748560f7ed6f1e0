import type { Ability, KeywordAbility } from "../ir/ability.ts";
import { type Location, locationOf } from "../oracle/located.ts";
import type { Facts } from "../oracle/said.ts";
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
  /** The rules of a keyword ability on this face. Without its node, those of its plain form. */
  keywordRules(name: string, node?: KeywordAbility): readonly RuleNumber[];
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
 * The IR says that a rule applies, and the parser has recorded which words each node was read from.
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

  /** The same, but where one of the card's own keywords stands for the node, it cites with that keyword. */
  citeEvenIfImplied(cited: Cited, part: object = this.node): void {
    if (!this.cite(cited, part) && this.isImplied && this.isOwn) this.whole(cited);
  }

  /** Cites with just the words of the node, or from the first of some parts to the last. */
  quote(cited: Cited, parts: readonly object[] = [this.node]): boolean {
    const places = parts.flatMap((part) => this.#locationOf(part) ?? []);
    const [at, end] = [Math.min(...places.map(({ at }) => at)), Math.max(...places.map(({ end }) => end))];
    return places.length > 0 && this.#cite(cited, this.face.text.slice(at, end).whole());
  }

  /** For what a closing sentence adds to an ability, where that is no node of its own: "Activate only as a sorcery." */
  citeLastSentence(cited: Cited): void {
    if (!this.isImplied) this.#cite(cited, this.passage.lastSentence());
  }

  /** Cites with the ability's first line, for a rule that applies whatever the words are. */
  whole(cited: Cited): boolean {
    return this.#cite(cited, this.passage.lines()[0]?.whole());
  }

  #locationOf(part: object): Location | undefined {
    if (this.inNode("keywordAction")) return undefined;
    // A node that binding has added stands with the one that holds it. What a keyword stands for stands nowhere.
    const holders = this.path
      .slice(this.path.findLastIndex(({ node }) => node.kind === "keyword") + 1)
      .map(({ node }) => node);
    return [...holders, part].map(locationOf).findLast((location) => location !== undefined);
  }

  /** Whether a part has words of its own, and was not just added by the grammar rule that read the node. */
  hasOwnWords(part: object): boolean {
    const [own, outer] = [locationOf(part), this.#locationOf(this.node)];
    return own !== undefined && (own.at !== outer?.at || own.end !== outer.end);
  }

  /** The record that holds the node. */
  get holder(): Branch | undefined {
    return this.path.at(-1)?.node;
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

/** What the grammar noted of a node's words. Nothing, if it is not printed. */
export const wordingOf = (node: object): Facts => locationOf(node)?.facts ?? {};

const WRAPPERS: ReadonlySet<unknown> = new Set(["anyOf", "oneOrMore", "while", "nthThisTurn"]);
