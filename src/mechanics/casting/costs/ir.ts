import type { StaticAbility, TriggeredAbility } from "../../../ir/ability.ts";
import type { Amount } from "../../../ir/amount.ts";
import {
  asCost,
  chooseExactly,
  controlledBy,
  IS_YOU,
  inZone,
  ofType,
  ownedBy,
  recalling,
  triggered,
} from "../../../ir/build.ts";
import type { Manner } from "../../../ir/casting.ts";
import type { Condition } from "../../../ir/condition.ts";
import type { Cost } from "../../../ir/cost.ts";
import { INDEFINITELY } from "../../../ir/duration.ts";
import type { Effect } from "../../../ir/effect.ts";
import { allOf, type Filter, IS_SELF } from "../../../ir/filter.ts";
import type { ManaCost } from "../../../ir/mana-cost.ts";
import type { Pattern } from "../../../ir/pattern.ts";
import { ACTOR, type Selector } from "../../../ir/selector.ts";
import type { Static } from "../../../ir/static.ts";
import type { Step, Zone } from "../../../ir/terms.ts";
import type { RuleNumber } from "../../../rules/numbers.ts";
import { wasPaid } from "../spells/ir.ts";
import "../../actions/destroy/ir.ts";
import "../../actions/discard/ir.ts";
import "../../actions/life/ir.ts";
import "../../actions/move/ir.ts";

// Costs that keywords stand for.

export const generic = (amount: number): ManaCost => [{ symbol: "generic", amount }];
export const payingLife = (amount: Amount): Cost => asCost({ kind: "payLife", amount });
export const discarding = (objects: Selector): Cost => asCost({ kind: "discard", objects });
export const sacrificing = (objects: Selector): Cost => asCost({ kind: "sacrifice", objects });
export const exiling = (objects: Selector): Cost => asCost({ kind: "move", objects, to: "exile" });

export const chosen = (count: number, ...filters: readonly Filter[]): Selector<"choose"> =>
  chooseExactly(count, allOf(...filters));

export const OWN_PERMANENT: Filter = allOf(inZone("battlefield"), controlledBy(ACTOR));
export const OWN_CREATURE: Filter = allOf(OWN_PERMANENT, ofType("Creature"));
export const UNTAPPED: Filter = { kind: "not", of: { kind: "tapped" } };
export const ownCardIn = (zone: Zone): Filter => allOf({ kind: "card" }, inZone(zone), ownedBy(ACTOR));

/** A static ability that is read off the card or spell as it is cast. */
export const own = (effect: Static, condition?: Condition): StaticAbility => ({
  kind: "static",
  text: "",
  zones: ["stack"],
  effects: [effect],
  ...(condition ? { condition } : {}),
});

export const wayToCast = (manner: Manner, from?: Zone, condition?: Condition): StaticAbility =>
  own({ kind: "ownWay", manner, ...(from ? { from: [from] } : {}) }, condition);

export const mayPayMore = (word: string, cost: Cost, more: Partial<Static<"ownAdditionalCost">> = {}): StaticAbility =>
  own({ kind: "ownAdditionalCost", word, options: [{ text: word, cost }], optional: "once", ...more });

/** A delayed trigger for the beginning of the next such step. */
export const atNext = (step: Step, effect: Effect, text: string, rule?: RuleNumber): Effect => ({
  kind: "delayed",
  ability: triggered(
    { kind: "stepBegins", steps: [step], player: { kind: "player" } },
    effect,
    rule ? { text, rule } : { text },
  ),
  duration: INDEFINITELY,
  once: true,
});

export const whenCast = (effect: Effect): TriggeredAbility =>
  triggered({ kind: "casts", player: { kind: "player" }, spell: IS_SELF }, effect, { zones: ["stack"] });

/** "When this permanent enters, if that cost was paid, …". */
export const whenEntersHavingPaid = (word: string, effect: Effect): TriggeredAbility =>
  triggered({ kind: "enters", object: IS_SELF }, effect, { interveningIf: wasPaid(word) });

export const YOUR_UPKEEP: Pattern = { kind: "stepBegins", steps: ["upkeep"], player: IS_YOU };
export const ATTACKS: Pattern = { kind: "attacks", object: IS_SELF };
export const ITS_MANA_COST: Cost = [{ kind: "itsManaCost" }];

/** What a way to cast had its caster choose as it was announced. */
export const ANNOUNCED: Selector = recalling("announced");
