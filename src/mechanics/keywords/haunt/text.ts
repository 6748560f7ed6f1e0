import type { Ability } from "../../../ir/ability.ts";
import { allOf, IS_SELF } from "../../../ir/filter.ts";
import type { Pattern } from "../../../ir/pattern.ts";
import { contains, event, functionsIn, inZone, rule, simpleKeyword, type Text, t } from "../../../oracle/index.ts";
import "./ir.ts";

const HAUNT: Ability = {
  kind: "triggered",
  text: "",
  zones: ["battlefield", "stack"],
  event: {
    kind: "anyOf",
    of: [
      { kind: "moves", object: IS_SELF, from: ["battlefield"], to: ["graveyard"] },
      { kind: "moves", object: IS_SELF, from: ["stack"], to: ["graveyard"], verb: "resolve" },
    ],
  },
  body: {
    targets: [{ filter: allOf(inZone("battlefield"), { kind: "type", type: "Creature" }), min: 1, max: 1 }],
    effect: { kind: "haunt", creature: { kind: "target", slot: 0 } },
  },
};

const HAUNTED_DIES: Pattern = {
  kind: "moves",
  object: { kind: "is", of: { kind: "haunted" } },
  from: ["battlefield"],
  to: ["graveyard"],
};

export const haunt: Text = [
  simpleKeyword("haunt", "702.55a", [HAUNT]),
  rule(event, t`the creature it|~ haunts dies`, () => HAUNTED_DIES),
  // 702.55c
  functionsIn((ability) =>
    ability.kind === "triggered" && contains(ability.event, ({ kind }) => kind === "haunted")
      ? ["battlefield", "exile"]
      : undefined,
  ),
];
