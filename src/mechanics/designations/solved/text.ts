import type { Ability } from "../../../ir/ability.ts";
import { controlledBy, IS_YOU } from "../../../ir/build.ts";
import type { Condition } from "../../../ir/condition.ts";
import { allOf } from "../../../ir/filter.ts";
import { SELF } from "../../../ir/selector.ts";
import { allOrNone, condition, line, rule, type Text, t, transitive } from "../../../oracle/index.ts";
import { isDesignated } from "../permanents/ir.ts";

const SOLVED = isDesignated("solved");
const andSolved = (other: Condition | undefined): Condition => (other ? { kind: "and", of: [SOLVED, other] } : SOLVED);

/** 702.169b to 702.169d */
function onlyWhenSolved(ability: Ability): Ability | undefined {
  const common = { text: "", rule: "702.169a" } as const;
  if (ability.kind === "static") return { ...ability, ...common, condition: andSolved(ability.condition) };
  if (ability.kind === "activated") return { ...ability, ...common, onlyIf: andSolved(ability.onlyIf) };
  if (ability.kind !== "triggered") return undefined;
  return { ...ability, ...common, event: { kind: "while", of: ability.event, condition: SOLVED } };
}

export const solved: Text = [
  rule(line, t`to solve — ${condition}`, (test) => [
    {
      kind: "triggered",
      text: "",
      rule: "719.3a",
      event: { kind: "stepBegins", steps: ["end"], player: IS_YOU },
      interveningIf: { kind: "and", of: [test, { kind: "not", of: SOLVED }] },
      body: { targets: [], effect: { kind: "gainDesignation", of: SELF, designation: "solved" } },
    },
  ]),
  rule(line, t`solved — ${line}`, (all) => allOrNone(all.map(onlyWhenSolved))),
  transitive("solve", {
    event: (player, object) =>
      player?.kind === "is"
        ? {
            kind: "gainsDesignation",
            designation: "solved",
            object: allOf(object, controlledBy(player.of)),
          }
        : undefined,
  }),
];
