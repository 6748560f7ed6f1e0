import type { Ability } from "../../../ir/ability.ts";
import { gain } from "../../../ir/build.ts";
import type { Cost } from "../../../ir/cost.ts";
import type { Effect } from "../../../ir/effect.ts";
import { SELF, type Selector } from "../../../ir/selector.ts";
import type { Modification, Static } from "../../../ir/static.ts";
import type { Zone } from "../../../ir/terms.ts";
import { keywordAbility } from "../../../oracle/index.ts";

export const outOfGraveyard = (to: Zone): Effect => ({ kind: "move", objects: SELF, from: ["graveyard"], to });

export const inGraveyard = (cost: Cost, effect: Effect): Ability[] => [
  { kind: "activated", text: "", zones: ["graveyard"], timing: "sorcery", cost, body: { targets: [], effect } },
];

export const byExiling = (cost: Cost, effect: Effect): Ability[] =>
  inGraveyard([...cost, { kind: "action", effect: outOfGraveyard("exile") }], effect);

export const gainHaste = (affected: Selector): Static => ({
  kind: "modify",
  affected,
  changes: [gain([{ ...keywordAbility("haste", "702.10a"), text: "Haste" }])],
});

export const zombie = (...changes: readonly Modification[]): Effect => ({
  kind: "create",
  count: 1,
  tokens: [
    { copyOf: SELF, except: [...changes, { kind: "loseManaCost" }, { kind: "addTypes", subtypes: ["Zombie"] }] },
  ],
});
