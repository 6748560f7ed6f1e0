import type { Amount } from "./amount.ts";
import type { Condition } from "./condition.ts";
import type { Filter } from "./filter.ts";
import type { Node, NoFields } from "./node.ts";

/** A noun phrase that stands for particular objects, players, or both. */
export interface SelectorKinds {
  /** The object that has the ability (201.5). */
  self: NoFields;
  /** The object whose effect granted the ability, where the granted text names it (201.5a). */
  grantor: NoFields;
  /** The ability's controller (109.5). */
  you: NoFields;
  /** The player who is carrying out this instruction: "they" and "their" under a `by`, and otherwise "you". */
  actor: NoFields;
  activePlayer: NoFields;
  /** What the source is attached to: "enchanted creature", "equipped creature", "enchanted player". */
  attached: NoFields;
  /** The targets chosen for one use of the word "target": an index into `Instructions.targets`. */
  target: { slot: number };
  /** Everything that fits: "all creatures", "each opponent", "creatures you control". */
  each: { filter: Filter };
  /** Chosen when the instruction is reached (608.2d), by `chooser` or else the actor: "a creature you control". */
  choose: {
    filter: Filter;
    min: Amount;
    max: Amount | "any";
    chooser?: Selector;
    atRandom?: true;
    /** So many are chosen of each player's: "a card from each graveyard". */
    perOwner?: true;
    /** Must hold of all that is chosen, which is recalled as "together". */
    together?: Condition;
  };
  /** Stands for `of`, and keeps what it stood for under `name` for a later pronoun. */
  bind: { name: string; of: Selector };
  /** What a `bind`, a `remember`, a `forEach` or the trigger event (see `EventRole`) kept under `name`. */
  recall: { name: string };
  /** The object or player that the nearest `suchThat` is testing, or that a continuous effect is being applied to. */
  candidate: NoFields;
  controllerOf: { of: Selector };
  ownerOf: { of: Selector };
  union: { of: readonly Selector[] };
  /** Those of `of` that fit: "each creature card exiled this way". */
  among: { of: Selector; filter: Filter };
  /** "The top three cards of your library". */
  topOfLibrary: { player: Selector; count: Amount };
}

export type Selector<K extends keyof SelectorKinds = keyof SelectorKinds> = Node<SelectorKinds, K>;

export const SELF: Selector = { kind: "self" };
export const YOU: Selector = { kind: "you" };
export const ACTOR: Selector = { kind: "actor" };

/** Without the name that a later pronoun knows it by. */
export const unbound = (selector: Selector): Selector => (selector.kind === "bind" ? selector.of : selector);

export const isChoice = (selector: Selector): boolean => unbound(selector).kind === "choose";
