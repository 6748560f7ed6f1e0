import type { Ability, KeywordName } from "../../../ir/ability.ts";
import type { Condition } from "../../../ir/condition.ts";
import type { Cost } from "../../../ir/cost.ts";
import { INDEFINITELY } from "../../../ir/duration.ts";
import type { Effect } from "../../../ir/effect.ts";
import { allOf, type Filter } from "../../../ir/filter.ts";
import { SELF, YOU } from "../../../ir/selector.ts";
import { defineKeyword, type KeywordSpec, keywordAbility, keywordCost, type Text, t } from "../../../oracle/index.ts";
import type { RuleNumber } from "../../../rules/numbers.ts";
import { happened, triggered, wayToCast } from "../../casting/costs/ir.ts";
import { wasPaid } from "../../casting/spells/ir.ts";

export const YOURS: Filter = { kind: "controlledBy", player: YOU };
export const HASTE: Ability = keywordAbility("haste", "702.10b");

/** An instruction for the permanent at the beginning of the next end step. */
export const atNextEndStep = (text: string, rule: RuleNumber, effect: Effect): Effect => ({
  kind: "delayed",
  ability: triggered({ kind: "stepBegins", steps: ["end"], player: { kind: "player" } }, effect, { text, rule }),
  duration: INDEFINITELY,
  once: true,
});

export const hasIfPaid = (word: string, ...abilities: readonly Ability[]): Ability => ({
  kind: "static",
  text: "",
  condition: wasPaid(word),
  effects: [{ kind: "modify", affected: SELF, changes: [{ kind: "gainAbilities", abilities }] }],
});

export const dealtCombatDamage = (source: Filter): Condition =>
  happened({ kind: "damage", source: allOf(source, YOURS), to: { kind: "player" }, combat: true });

export const onlyIf = (name: KeywordName, spec: KeywordSpec, condition: Condition): Text =>
  defineKeyword(name, spec, t([name, ""], keywordCost), (cost: Cost) => [
    wayToCast({ word: name, cost }, undefined, condition),
  ]);
