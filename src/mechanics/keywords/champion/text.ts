import type { Ability } from "../../../ir/ability.ts";
import { asCost, chooseOne, triggered, YOU_CONTROL } from "../../../ir/build.ts";
import type { Effect } from "../../../ir/effect.ts";
import { allOf, type Filter, IS_SELF } from "../../../ir/filter.ts";
import { SELF, YOU } from "../../../ir/selector.ts";
import {
  anObject,
  defineKeyword,
  each,
  event,
  inZone,
  not,
  rule,
  singular,
  type Text,
  t,
} from "../../../oracle/index.ts";

function champion(what: Filter): Ability[] {
  const filter = allOf(what, not(IS_SELF), YOU_CONTROL);
  const exile: Effect = { kind: "move", objects: chooseOne(filter), to: "exile" };
  const exiled = each(allOf({ kind: "card" }, inZone("exile"), { kind: "exiledWith", source: SELF }));
  return [
    triggered(
      { kind: "enters", object: IS_SELF },
      {
        kind: "unless",
        effect: { kind: "sacrifice", objects: SELF },
        payer: YOU,
        cost: asCost(exile),
      },
    ),
    triggered(
      { kind: "moves", object: IS_SELF, from: ["battlefield"] },
      { kind: "move", objects: exiled, to: "battlefield", controller: "owner" },
    ),
  ];
}

export const exilingKeywords: Text = [
  defineKeyword("champion", ["702.72a", "702.72b"], t`champion a ${singular}`, champion),
  // 702.72c
  rule(event, t`${anObject} is championed with ~`, (object) => ({
    kind: "moves",
    object,
    from: ["battlefield"],
    to: ["exile"],
    cause: allOf({ kind: "championAbility" }, { kind: "fromSource", source: IS_SELF }),
  })),
];
