/** Keywords that exile a card for a linked ability to use. */
import type { Ability } from "../../../ir/ability.ts";
import type { Effect } from "../../../ir/effect.ts";
import { allOf, type Filter, IS_SELF } from "../../../ir/filter.ts";
import type { Pattern } from "../../../ir/pattern.ts";
import { SELF, YOU } from "../../../ir/selector.ts";
import {
  contains,
  defineKeyword,
  digits,
  each,
  event,
  functionsIn,
  inZone,
  not,
  rule,
  simpleKeyword,
  singular,
  type Text,
  t,
} from "../../../oracle/index.ts";
import "./ir.ts";

const when = (pattern: Pattern, effect: Effect): Ability => ({
  kind: "triggered",
  text: "",
  event: pattern,
  body: { targets: [], effect },
});

function champion(what: Filter): Ability[] {
  const filter = allOf(what, not(IS_SELF), { kind: "controlledBy", player: YOU });
  const exile: Effect = { kind: "move", objects: { kind: "choose", filter, min: 1, max: 1 }, to: "exile" };
  const exiled = each(allOf({ kind: "card" }, inZone("exile"), { kind: "exiledWith", source: SELF }));
  return [
    when(
      { kind: "enters", object: IS_SELF },
      {
        kind: "unless",
        effect: { kind: "sacrifice", objects: SELF },
        payer: YOU,
        cost: [{ kind: "action", effect: exile }],
      },
    ),
    when(
      { kind: "moves", object: IS_SELF, from: ["battlefield"] },
      { kind: "move", objects: exiled, to: "battlefield", controller: "owner" },
    ),
  ];
}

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

export const exilingKeywords: Text = [
  defineKeyword("champion", "702.72a", t`champion a ${singular}`, champion),
  defineKeyword(
    "hideaway",
    "702.75a",
    t`hideaway ${digits}`,
    (count) =>
      `When ~ enters, look at the top ${count} cards of your library, exile one of them face down, then put the rest on the bottom in a random order.`,
  ),
  simpleKeyword("haunt", "702.55a", [HAUNT]),
  rule(event, t`the creature it|~ haunts dies`, () => HAUNTED_DIES),
  // 702.55c
  functionsIn((ability) =>
    ability.kind === "triggered" && contains(ability.event, ({ kind }) => kind === "haunted")
      ? ["battlefield", "exile"]
      : undefined,
  ),
];
