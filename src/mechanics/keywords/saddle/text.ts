import type { Filter } from "../../../ir/filter.ts";
import { SELF } from "../../../ir/selector.ts";
import { action, adjective, defineKeyword, digits, rule, type Text, t } from "../../../oracle/index.ts";
import { crewOrSaddleAbility } from "../crew/text.ts";

const SADDLED: Filter = { kind: "saddled" };

export const saddle: Text = [
  defineKeyword(
    "saddle",
    { rules: ["702.171a", "702.171b"], isVerbForActivating: true, involvesAnother: true },
    t`saddle ${digits}`,
    (power) => [
      { ...crewOrSaddleAbility("saddle", power, { kind: "becomeSaddled", objects: SELF }), timing: "sorcery" },
    ],
  ),
  rule(action, t`become(s) saddled [until end of turn]`, () => (objects) => ({ kind: "becomeSaddled", objects })),
  rule(adjective, t`saddled`, () => SADDLED),
];
