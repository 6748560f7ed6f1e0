import type { Ability } from "../../../ir/ability.ts";
import { CREATURE } from "../../../ir/build.ts";
import { IS_SELF } from "../../../ir/filter.ts";
import type { Pattern } from "../../../ir/pattern.ts";
import { event, functionsIn, rule, simpleKeyword, type Text, t } from "../../../oracle/index.ts";
import { hasKind } from "../../../oracle/tree.ts";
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
    targets: [{ filter: CREATURE, min: 1, max: 1 }],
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
    ability.kind === "triggered" && hasKind(ability.event, "haunted") ? ["battlefield", "exile"] : undefined,
  ),
];
