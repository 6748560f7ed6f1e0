import type { Ability } from "../../../ir/ability.ts";
import type { Condition } from "../../../ir/condition.ts";
import { SELF, YOU } from "../../../ir/selector.ts";
import { simpleKeyword, type Text } from "../../../oracle/index.ts";

const spentMoreThan = (kind: "power" | "toughness"): Condition => ({
  kind: "compare",
  left: { kind: "manaSpent", on: { kind: "recall", name: "object" }, take: "mana" },
  comparison: ">",
  right: { kind: "measured", measure: { kind }, of: SELF, take: "total" },
});

const INCREMENT: Ability = {
  kind: "triggered",
  text: "",
  event: { kind: "casts", player: { kind: "is", of: YOU }, spell: { kind: "spell" } },
  interveningIf: {
    kind: "and",
    of: [
      { kind: "fits", subject: SELF, filter: { kind: "type", type: "Creature" } },
      { kind: "or", of: [spentMoreThan("power"), spentMoreThan("toughness")] },
    ],
  },
  body: { targets: [], effect: { kind: "putCounters", on: SELF, counter: "+1/+1", amount: 1 } },
};

export const increment: Text = simpleKeyword("increment", "702.191a", [INCREMENT]);
