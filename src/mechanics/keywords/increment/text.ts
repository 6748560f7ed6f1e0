import type { Ability } from "../../../ir/ability.ts";
import { IS_YOU, ofType, recalling, triggered } from "../../../ir/build.ts";
import type { Condition } from "../../../ir/condition.ts";
import { SELF } from "../../../ir/selector.ts";
import { simpleKeyword, type Text } from "../../../oracle/index.ts";
import { measured } from "../../../oracle/nouns/amounts.ts";

const spentMoreThan = (kind: "power" | "toughness"): Condition => ({
  kind: "compare",
  left: { kind: "manaSpent", on: recalling("object"), take: "mana" },
  comparison: ">",
  right: measured({ kind }, SELF),
});

const INCREMENT: Ability = triggered(
  { kind: "casts", player: IS_YOU, spell: { kind: "spell" } },
  { kind: "putCounters", on: SELF, counter: "+1/+1", amount: 1 },
  {
    interveningIf: {
      kind: "and",
      of: [
        { kind: "fits", subject: SELF, filter: ofType("Creature") },
        { kind: "or", of: [spentMoreThan("power"), spentMoreThan("toughness")] },
      ],
    },
  },
);

export const increment: Text = simpleKeyword("increment", "702.191a", [INCREMENT]);
