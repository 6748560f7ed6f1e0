import type { Ability, KeywordName } from "../../../ir/ability.ts";
import { gain, happenedThisTurn, modify, withEffects, YOU_CONTROL } from "../../../ir/build.ts";
import type { Condition } from "../../../ir/condition.ts";
import type { Cost } from "../../../ir/cost.ts";
import { allOf, type Filter } from "../../../ir/filter.ts";
import { SELF } from "../../../ir/selector.ts";
import { defineKeyword, type KeywordSpec, keywordAbility, keywordCost, type Text, t } from "../../../oracle/index.ts";
import { wayToCast } from "../../casting/costs/ir.ts";
import { wasPaid } from "../../casting/spells/ir.ts";

export const HASTE: Ability = { ...keywordAbility("haste", "702.10b"), text: "haste" };

export const hasIfPaid = (word: string, ...abilities: readonly Ability[]): Ability =>
  withEffects(modify(SELF, gain(abilities)), { condition: wasPaid(word) });

export const dealtCombatDamage = (source: Filter): Condition =>
  happenedThisTurn({ kind: "damage", source: allOf(source, YOU_CONTROL), to: { kind: "player" }, combat: true });

export const alternativeCostIf = (name: KeywordName, spec: KeywordSpec, condition: Condition): Text =>
  defineKeyword(name, spec, t([name, ""], keywordCost), (cost: Cost) => [
    wayToCast({ word: name, cost }, undefined, condition),
  ]);
