import type { Ability, StaticAbility, TriggeredAbility } from "./ability.ts";
import type { Amount, AmountNode } from "./amount.ts";
import type { Condition } from "./condition.ts";
import type { Cost } from "./cost.ts";
import type { Effect } from "./effect.ts";
import { allOf, type Filter, IS_SELF } from "./filter.ts";
import type { ManaCost } from "./mana-cost.ts";
import type { Pattern } from "./pattern.ts";
import { type Selector, YOU } from "./selector.ts";
import type { Modification, Replacement, Static } from "./static.ts";
import type { CardType, Color, Zone } from "./terms.ts";

/** Builders for the nodes that many mechanics write. */

export const not = (of: Filter): Filter => (of.kind === "not" ? of.of : { kind: "not", of });

export const inZone = (zone: Zone): Filter => ({ kind: "in", zone });

export const each = (filter: Filter): Selector => ({ kind: "each", filter });

export function anyOf(...filters: readonly Filter[]): Filter {
  const of = filters.flatMap((filter) => (filter.kind === "or" ? filter.of : [filter]));
  return of.length === 1 && of[0] ? of[0] : { kind: "or", of };
}

export function times(a: Amount, b: Amount): Amount {
  if (typeof a === "number" && typeof b === "number") return a * b;
  if (a === 0 || b === 1) return a;
  return a === 1 ? b : { kind: "product", of: [a, b] };
}

/** What a selector stands for, as a description: for the subject of a "can't" or of an event. */
export function asFilter(selector: Selector): Filter {
  return selector.kind === "each" ? selector.filter : { kind: "is", of: selector };
}

export const CANDIDATE: Selector = { kind: "candidate" };

export const controlledBy = (player: Selector): Filter => ({ kind: "controlledBy", player });

export const ownedBy = (player: Selector): Filter => ({ kind: "ownedBy", player });

export const ofType = (type: CardType): Filter => ({ kind: "type", type });

export const IS_YOU: Filter = { kind: "is", of: YOU };

export const asCost = (effect: Effect): Cost => [{ kind: "action", effect }];

export const paying = (mana: ManaCost): Cost => [{ kind: "mana", mana }];

export const triggered = (event: Pattern, effect: Effect, more: Partial<TriggeredAbility> = {}): TriggeredAbility => ({
  kind: "triggered",
  text: "",
  event,
  body: { targets: [], effect },
  ...more,
});

export const modify = (affected: Selector, ...changes: Modification[]): Static[] => [
  { kind: "modify", affected, changes },
];

export const gain = (gained: readonly Ability[]): Modification<"gainAbilities"> => ({
  kind: "gainAbilities",
  abilities: gained,
});

/** A creature on the battlefield. */
export const CREATURE: Filter = allOf(inZone("battlefield"), ofType("Creature"));

export const YOU_CONTROL: Filter = controlledBy(YOU);

export const YOU_OWN: Filter = ownedBy(YOU);

/** What was kept under a name. */
export const recalling = (name: string): Selector<"recall"> => ({ kind: "recall", name });

export const chooseOne = (filter: Filter): Selector<"choose"> => ({ kind: "choose", filter, min: 1, max: 1 });

/** Makes any choice in `of` now, and keeps what it stands for under `name`. */
export const selectAs = (name: string, of: Selector): Effect => ({ kind: "select", of: { kind: "bind", name, of } });

export const doneBy = (players: Selector, effect: Effect): Effect<"by"> => ({ kind: "by", players, effect });

/** The instructions of a sequence, or else the one instruction. */
export const stepsOf = (effect: Effect): readonly Effect[] => (effect.kind === "sequence" ? effect.effects : [effect]);

/** One event, of one part or several. */
export const simultaneous = (effects: readonly Effect[]): Effect =>
  effects.length === 1 && effects[0] ? effects[0] : { kind: "simultaneously", effects };

/** A static ability whose words are filled in later. */
export const withEffects = (effects: readonly Static[], more: Partial<StaticAbility> = {}): StaticAbility => ({
  kind: "static",
  text: "",
  effects,
  ...more,
});

/** 614.1c: a replacement effect on how its own source enters. */
export const onEntering = (change: Replacement): Static<"replace"> => ({
  kind: "replace",
  event: { kind: "enters", object: IS_SELF },
  with: change,
});

export const ofSubtype = (subtype: string): Filter => ({ kind: "subtype", subtype });

export const ofColor = (color: Color): Filter => ({ kind: "color", color });

export const chooseExactly = (count: Amount, filter: Filter): Selector<"choose"> => ({
  kind: "choose",
  filter,
  min: count,
  max: count,
});

/** By how much the first is greater, or else 0. */
export const surplus = (more: Amount, less: Amount): Amount => ({
  kind: "atLeastZero",
  of: { kind: "sum", of: [more, times(-1, less)] },
});

export const atLeast = (right: Amount, left: Amount): Condition => ({ kind: "compare", left, comparison: ">=", right });

/** Both conditions, where the first may be absent. */
export const andAlso = (first: Condition | undefined, second: Condition): Condition =>
  first ? { kind: "and", of: [first, second] } : second;

export const timesThisTurn = (event: Pattern): AmountNode<"occurred"> => ({
  kind: "occurred",
  event,
  when: "this turn",
  take: "events",
});

export const happenedThisTurn = (event: Pattern): Condition => atLeast(1, timesThisTurn(event));

/** A triggered ability with instructions that were read, and so may have targets or modes. */
export const whenever = (event: Pattern, body: TriggeredAbility["body"]): TriggeredAbility => ({
  kind: "triggered",
  text: "",
  event,
  body,
});

export const when = (test: Condition, ifSo: Effect, otherwise?: Effect): Effect<"if"> => ({
  kind: "if",
  condition: test,
  ifSo,
  ...(otherwise ? { otherwise } : {}),
});
