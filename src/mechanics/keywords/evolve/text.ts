import type { Ability } from "../../../ir/ability.ts";
import type { Amount } from "../../../ir/amount.ts";
import { CREATURE, ofType, recalling, YOU_CONTROL } from "../../../ir/build.ts";
import type { Condition } from "../../../ir/condition.ts";
import { allOf } from "../../../ir/filter.ts";
import { SELF, type Selector } from "../../../ir/selector.ts";
import { eventKind, NOTICE_ONLY, objectVerb, simpleKeyword, type Text } from "../../../oracle/index.ts";
import "./ir.ts";

const NEWCOMER: Selector = recalling("object");

function outgrows(kind: "power" | "toughness"): Condition {
  const measured = (of: Selector): Amount => ({ kind: "measured", measure: { kind }, of, take: "total" });
  return { kind: "compare", left: measured(NEWCOMER), comparison: ">", right: measured(SELF) };
}

const EVOLVE: Ability = {
  kind: "triggered",
  text: "",
  event: { kind: "enters", object: allOf(CREATURE, YOU_CONTROL) },
  interveningIf: {
    kind: "and",
    of: [
      // 702.100c
      { kind: "fits", subject: { kind: "union", of: [SELF, NEWCOMER] }, filter: ofType("Creature") },
      { kind: "or", of: [outgrows("power"), outgrows("toughness")] },
    ],
  },
  body: { targets: [], effect: { kind: "evolve" } },
};

export const evolve: Text = [
  simpleKeyword("evolve", { rules: ["702.100a"], isTriggered: true }, [EVOLVE]),
  objectVerb("evolve", { event: (object) => ({ kind: "evolves", object }) }),
  eventKind("evolves", NOTICE_ONLY, ({ object }) => ({ object })),
];
