import type { Ability, ActivatedAbility, KeywordName } from "../../../ir/ability.ts";
import type { Amount } from "../../../ir/amount.ts";
import type { Condition } from "../../../ir/condition.ts";
import { IS_SELF } from "../../../ir/filter.ts";
import { SELF, YOU } from "../../../ir/selector.ts";
import { ability, keywordAbility, keywordName, rule, type Text, t } from "../../../oracle/index.ts";
import type { RuleNumber } from "../../../rules/numbers.ts";
import { happened } from "../../casting/costs/ir.ts";
import "./ir.ts";

/** A keyword that adds rules to the activated ability after it. */
function before(
  name: KeywordName,
  cited: RuleNumber,
  more: (ability: ActivatedAbility) => Partial<ActivatedAbility>,
): Text {
  return [
    rule(ability, t([`${name} —`, ""], ability), (found: Ability) =>
      found.kind === "activated" ? keywordAbility(name, cited, [{ ...found, ...more(found) }]) : undefined,
    ),
    rule(keywordName, t([name]), () => name),
  ];
}

const ONCE = { times: 1, per: "object" } as const;
const YOUR_UPKEEP_NOW: Condition = { kind: "during", turnOf: YOU, steps: ["upkeep"] };
const IF_NEW: Amount = {
  kind: "depending",
  condition: happened({ kind: "enters", object: IS_SELF }),
  ifSo: 1,
  otherwise: 0,
};

export const activationWords: Text = [
  before("exhaust", "702.177a", () => ({ limit: ONCE })),
  before("power-up", "702.193a", ({ costChanges = [] }) => ({
    limit: ONCE,
    costChanges: [...costChanges, { change: "less", mana: [], manaCostOf: SELF, times: IF_NEW }],
  })),
  before("forecast", "702.57b", ({ onlyIf }) => ({
    zones: ["hand"],
    limit: { times: 1, per: "turn" },
    onlyIf: onlyIf ? { kind: "and", of: [YOUR_UPKEEP_NOW, onlyIf] } : YOUR_UPKEEP_NOW,
  })),
];
