import type { Amount } from "../../../ir/amount.ts";
import type { Cost } from "../../../ir/cost.ts";
import type { Effect } from "../../../ir/effect.ts";
import { allOf, type Filter } from "../../../ir/filter.ts";
import type { ManaCost } from "../../../ir/mana-cost.ts";
import { ACTOR, type Selector } from "../../../ir/selector.ts";
import type { Zone } from "../../../ir/terms.ts";
import "../../actions/destroy/ir.ts";
import "../../actions/discard/ir.ts";
import "../../actions/life/ir.ts";
import "../../actions/move/ir.ts";

// Costs that keywords stand for.

export const doing = (effect: Effect): Cost => [{ kind: "action", effect }];
export const generic = (amount: number): ManaCost => [{ symbol: "generic", amount }];
export const paying = (mana: ManaCost): Cost => [{ kind: "mana", mana }];
export const payingLife = (amount: Amount): Cost => doing({ kind: "payLife", amount });
export const discarding = (objects: Selector): Cost => doing({ kind: "discard", objects });
export const sacrificing = (objects: Selector): Cost => doing({ kind: "sacrifice", objects });
export const exiling = (objects: Selector): Cost => doing({ kind: "move", objects, to: "exile" });

export const chosen = (count: number, ...filters: readonly Filter[]): Selector<"choose"> => ({
  kind: "choose",
  filter: allOf(...filters),
  min: count,
  max: count,
});

export const OWN_PERMANENT: Filter = allOf(
  { kind: "in", zone: "battlefield" },
  { kind: "controlledBy", player: ACTOR },
);
export const OWN_CREATURE: Filter = allOf(OWN_PERMANENT, { kind: "type", type: "Creature" });
export const UNTAPPED: Filter = { kind: "not", of: { kind: "tapped" } };
export const ownCardIn = (zone: Zone): Filter =>
  allOf({ kind: "card" }, { kind: "in", zone }, { kind: "ownedBy", player: ACTOR });
