import { gain, modify } from "../../../ir/build.ts";
import { type Filter, IS_SELF } from "../../../ir/filter.ts";
import { SELF } from "../../../ir/selector.ts";
import { ability, condition, keyword, not, rule, simpleKeyword, type Text, t } from "../../../oracle/index.ts";
import { own } from "../../casting/costs/ir.ts";

const ANY_PLAYER: Filter = { kind: "player" };

export const splitSecond: Text = [
  simpleKeyword(
    "split second",
    ["702.61a", "702.61b"],
    [
      own({ kind: "cant", event: { kind: "casts", player: ANY_PLAYER, spell: not(IS_SELF) } }),
      own({ kind: "cant", event: { kind: "activates", player: ANY_PLAYER, ability: { mana: false } } }),
    ],
  ),
  // Split second matters only while the spell waits on the stack, so this is no instruction.
  rule(ability, t`if ${condition}, it has ${keyword}`, (test, granted) =>
    granted.keyword === "split second"
      ? {
          kind: "static",
          text: "",
          condition: test,
          zones: ["stack"],
          effects: modify(SELF, gain([granted])),
        }
      : undefined,
  ),
];
