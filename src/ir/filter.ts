import type { KeywordName } from "./ability.ts";
import type { Amount, Measure } from "./amount.ts";
import type { Condition } from "./condition.ts";
import type { Node, NoFields } from "./node.ts";
import type { Selector } from "./selector.ts";
import type { CardType, Color, Comparison, Supertype, Zone } from "./terms.ts";

/**
 * A description that an object or a player fits or not. It says where to look (109.2): "creature" is
 * `and(in battlefield, type Creature)`, and "creature card" is `and(card, type Creature)` in any zone.
 */
export interface FilterKinds {
  and: { of: readonly Filter[] };
  or: { of: readonly Filter[] };
  not: { of: Filter };
  /** Is one of these. "Another" is `not(is self)`. */
  is: { of: Selector };
  /** The condition holds, with `candidate` standing for the one being tested. */
  suchThat: { condition: Condition };
  player: NoFields;
  /** A player who carried out the instruction remembered under `name`: "each opponent who does". */
  doer: { name: string };
  /** A player who is an opponent of `of`. */
  opponent: { of: Selector };
  in: { zone: Zone };
  card: NoFields;
  token: NoFields;
  spell: NoFields;
  /** An ability on the stack. */
  ability: { sort: "activated" | "triggered" };
  type: { type: CardType };
  subtype: { subtype: string };
  supertype: { supertype: Supertype };
  color: { color: Color };
  named: { name: string };
  keyword: { keyword: KeywordName };
  /** `past` is "you controlled", which does not ask that they still do (608.2i). */
  controlledBy: { player: Selector; past?: true };
  ownedBy: { player: Selector };
  tapped: NoFields;
  attachedTo: { host: Selector };
  /** "With power 2 or less". Colourless is `colors = 0`. */
  measures: { measure: Measure; comparison: Comparison; amount: Amount };
}

export type Filter<K extends keyof FilterKinds = keyof FilterKinds> = Node<FilterKinds, K>;

export const IS_SELF: Filter = { kind: "is", of: { kind: "self" } };

/** A conjunction, kept flat. */
export function allOf(...filters: readonly Filter[]): Filter {
  const of = filters.flatMap((filter) => (filter.kind === "and" ? filter.of : [filter]));
  return of.length === 1 && of[0] ? of[0] : { kind: "and", of };
}

export const isSelf = (filter: Filter): boolean => filter.kind === "is" && filter.of.kind === "self";

export const conjunctsOf = (filter: Filter): readonly Filter[] => (filter.kind === "and" ? filter.of : [filter]);
