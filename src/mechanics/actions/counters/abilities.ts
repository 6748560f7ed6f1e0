import type { Mechanic } from "../../../engine/rulebook.ts";
import type { Ability, KeywordName } from "../../../ir/ability.ts";
import { modify } from "../../../ir/build.ts";
import type { RuleNumber } from "../../../rules/numbers.ts";
import { HEXPROOF } from "../../combat/targeting/ir.ts";
import { DECAYED } from "../../keywords/decayed/ir.ts";
import { EXALTED } from "../../keywords/exalted/ir.ts";
import { INDESTRUCTIBLE } from "../../keywords/indestructible/ir.ts";

function counterOf(
  keyword: KeywordName,
  rule: RuleNumber,
  parts: readonly Ability[] = [],
): [string, readonly Ability[]] {
  const abilities = parts.map((part) => ({ ...part, rule, text: keyword }));
  return [keyword, [{ kind: "keyword", keyword, rule, text: keyword, abilities }]];
}

/** What counters give a permanent: keywords (122.1b), or a rule of their own. */
const ABILITIES = new Map<string, readonly Ability[]>([
  counterOf("flying", "702.9a"),
  counterOf("first strike", "702.7a"),
  counterOf("double strike", "702.4a"),
  counterOf("haste", "702.10a"),
  counterOf("menace", "702.111a"),
  counterOf("reach", "702.17a"),
  counterOf("shadow", "702.28a"),
  counterOf("trample", "702.19a"),
  counterOf("vigilance", "702.20a"),
  counterOf("hexproof", "702.11b", HEXPROOF),
  counterOf("exalted", "702.83a", EXALTED),
  counterOf("decayed", "702.147a", DECAYED),
  counterOf("deathtouch", "702.2a"),
  counterOf("lifelink", "702.15a"),
  counterOf("indestructible", "702.12b", INDESTRUCTIBLE),
  [
    "hone",
    [
      {
        kind: "static",
        text: "a hone counter",
        rule: "122.1j",
        effects: modify({ kind: "attached" }, { kind: "boost", power: 1, toughness: 0 }),
      },
    ],
  ],
]);

export const abilitiesOfCounters = {
  hooks: { counterAbilities: (counter) => ABILITIES.get(counter) ?? [] },
} satisfies Mechanic;
