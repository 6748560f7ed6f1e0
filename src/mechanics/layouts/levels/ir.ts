import type { Ability, StaticAbility } from "../../../ir/ability.ts";
import type { Amount, Measure } from "../../../ir/amount.ts";
import { gain } from "../../../ir/build.ts";
import type { Characteristics } from "../../../ir/card.ts";
import type { Condition } from "../../../ir/condition.ts";
import { SELF } from "../../../ir/selector.ts";
import type { Modification } from "../../../ir/static.ts";
import type { Comparison } from "../../../ir/terms.ts";
import type { RuleNumber } from "../../../rules/numbers.ts";

export function ownNumberIs(measure: Measure, comparison: Comparison, right: Amount): Condition {
  return { kind: "compare", left: { kind: "measured", measure, of: SELF, take: "total" }, comparison, right };
}

/** A section of the text box that applies for as long as a condition holds. */
export function conditionalSection(
  rule: RuleNumber,
  condition: Condition,
  abilities: readonly Ability[],
  more: readonly Modification[] = [],
): StaticAbility {
  const gains: Modification[] = abilities.length > 0 ? [gain(abilities)] : [];
  return {
    kind: "static",
    text: "",
    rule,
    condition,
    effects: [{ kind: "modify", affected: SELF, changes: [...gains, ...more] }],
  };
}

/** 721.2b, 721.2c: a station card's power and toughness belong to its last striation, which makes it a creature. */
export function withStationCreature(face: Characteristics): Characteristics {
  const { power, toughness, abilities } = face;
  const at = abilities.findLastIndex((ability) => ability.rule === "721.2a");
  const last = abilities[at];
  if (last?.kind !== "static" || power === null || toughness === null) return face;
  const creature: Modification[] = [
    { kind: "addTypes", types: ["Creature"] },
    { kind: "setPowerToughness", power, toughness },
  ];
  const effects = last.effects.map((node) =>
    node.kind === "modify" ? { ...node, changes: [...node.changes, ...creature] } : node,
  );
  return { ...face, power: null, toughness: null, abilities: abilities.with(at, { ...last, rule: "721.2b", effects }) };
}
