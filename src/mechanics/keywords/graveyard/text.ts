/** Keywords that work from a graveyard. */
import type { Ability } from "../../../ir/ability.ts";
import type { Cost } from "../../../ir/cost.ts";
import { INDEFINITELY, THIS_TURN } from "../../../ir/duration.ts";
import { type Effect, inOrder } from "../../../ir/effect.ts";
import { allOf, type Filter, IS_SELF } from "../../../ir/filter.ts";
import { SELF, type Selector, YOU } from "../../../ir/selector.ts";
import type { Modification, Static } from "../../../ir/static.ts";
import type { Zone } from "../../../ir/terms.ts";
import {
  defineKeyword,
  digits,
  each,
  inZone,
  keywordAbility,
  keywordCost,
  type Text,
  t,
} from "../../../oracle/index.ts";
import "./ir.ts";

const YOURS: Filter = { kind: "ownedBy", player: YOU };
const IS_YOU: Filter = { kind: "is", of: YOU };

const outOfGraveyard = (to: Zone): Effect => ({ kind: "move", objects: SELF, from: ["graveyard"], to });

const inGraveyard = (cost: Cost, effect: Effect): Ability[] => [
  { kind: "activated", text: "", zones: ["graveyard"], timing: "sorcery", cost, body: { targets: [], effect } },
];
const byExiling = (cost: Cost, effect: Effect): Ability[] =>
  inGraveyard([...cost, { kind: "action", effect: outOfGraveyard("exile") }], effect);

const gainHaste = (affected: Selector): Static => ({
  kind: "modify",
  affected,
  changes: [{ kind: "gainAbilities", abilities: [{ ...keywordAbility("haste", "702.10a"), text: "Haste" }] }],
});

const atEndStep = (text: string, effect: Effect): Effect => ({
  kind: "delayed",
  duration: INDEFINITELY,
  once: true,
  ability: {
    kind: "triggered",
    text,
    event: { kind: "stepBegins", steps: ["end"], player: { kind: "player" } },
    body: { targets: [], effect },
  },
});

const EXILE_IF_IT_LEAVES: Static = {
  kind: "replace",
  event: { kind: "moves", object: IS_SELF, from: ["battlefield"] },
  with: { kind: "moveElsewhere", to: "exile" },
};

const UNEARTH: Effect = inOrder(
  { kind: "remember", name: "unearthed", effect: outOfGraveyard("battlefield") },
  {
    kind: "if",
    condition: { kind: "did", name: "unearthed" },
    ifSo: inOrder(
      { kind: "continuous", effects: [gainHaste(SELF), EXILE_IF_IT_LEAVES], duration: INDEFINITELY },
      atEndStep("Exile what was unearthed", { kind: "move", objects: SELF, to: "exile" }),
    ),
  },
);

const zombie = (...changes: readonly Modification[]): Effect => ({
  kind: "create",
  count: 1,
  tokens: [
    { copyOf: SELF, except: [...changes, { kind: "loseManaCost" }, { kind: "addTypes", subtypes: ["Zombie"] }] },
  ],
});

const recalled = (name: string): Selector => ({ kind: "recall", name });

const ENCORE: Effect = inOrder(
  {
    kind: "remember",
    name: "tokens",
    effect: {
      kind: "forEach",
      of: each({ kind: "opponent", of: YOU }),
      name: "opponent",
      effect: inOrder(
        {
          kind: "remember",
          name: "token",
          effect: { kind: "create", count: 1, tokens: [{ copyOf: SELF, except: [] }] },
        },
        {
          kind: "continuous",
          effects: [
            { kind: "mustAttack", affected: recalled("token"), defender: { kind: "is", of: recalled("opponent") } },
          ],
          duration: THIS_TURN,
        },
      ),
    },
  },
  { kind: "continuous", effects: [gainHaste(recalled("tokens"))], duration: INDEFINITELY },
  atEndStep("Sacrifice the encore tokens", { kind: "sacrifice", objects: recalled("tokens") }),
);

function dredge(count: number): Ability {
  const library = each(allOf(inZone("library"), YOURS));
  return {
    kind: "static",
    text: "",
    zones: ["graveyard"],
    effects: [
      {
        kind: "replace",
        event: { kind: "draws", player: IS_YOU },
        optional: true,
        // 702.52b
        condition: { kind: "compare", left: { kind: "count", of: library }, comparison: ">=", right: count },
        with: { kind: "instead", effect: inOrder({ kind: "mill", count }, outOfGraveyard("hand")) },
      },
    ],
  };
}

function recover(cost: Cost): Ability {
  const creature = allOf({ kind: "type", type: "Creature" }, YOURS);
  const effect = inOrder(
    { kind: "remember", name: "paid", effect: { kind: "may", effect: { kind: "pay", cost } } },
    {
      kind: "if",
      condition: { kind: "did", name: "paid" },
      ifSo: outOfGraveyard("hand"),
      otherwise: outOfGraveyard("exile"),
    },
  );
  return {
    kind: "triggered",
    text: "",
    zones: ["graveyard"],
    event: { kind: "moves", object: creature, from: ["battlefield"], to: ["graveyard"] },
    body: { targets: [], effect },
  };
}

export const graveyardKeywords: Text = [
  defineKeyword("unearth", "702.84a", t`unearth ${keywordCost}`, (cost) => inGraveyard(cost, UNEARTH)),
  defineKeyword("embalm", "702.128a", t`embalm ${keywordCost}`, (cost) =>
    byExiling(cost, zombie({ kind: "setColors", colors: ["W"] })),
  ),
  defineKeyword("eternalize", "702.129a", t`eternalize ${keywordCost}`, (cost) =>
    byExiling(
      cost,
      zombie({ kind: "setColors", colors: ["B"] }, { kind: "setPowerToughness", power: 4, toughness: 4 }),
    ),
  ),
  defineKeyword("dredge", "702.52a", t`dredge ${digits}`, (count) => [dredge(count)]),
  defineKeyword("recover", "702.59a", t`recover ${keywordCost}`, (cost) => [recover(cost)]),
  defineKeyword("encore", "702.141a", t`encore ${keywordCost}`, (cost) => byExiling(cost, ENCORE)),
];
