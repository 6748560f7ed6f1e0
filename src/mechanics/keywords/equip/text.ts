import { ofType, paying } from "../../../ir/build.ts";
import { allOf } from "../../../ir/filter.ts";
import { adjective } from "../../../oracle/categories.ts";
import { oneOf } from "../../../oracle/combinators.ts";
import {
  abilityRider,
  contains,
  definedBy,
  defineKeyword,
  keyword,
  keywordCost,
  line,
  list,
  manaCost,
  rule,
  singular,
  type Text,
  t,
} from "../../../oracle/index.ts";
import { attaching } from "./ir.ts";

export const equip: Text = [
  defineKeyword(
    "equip",
    {
      rules: ["702.6a"],
      variants: [
        { when: definedBy("702.6e"), rules: ["702.6e"] },
        { when: definedBy("702.6c"), adds: ["702.6c"] },
      ],
      involvesAnother: true,
    },
    t`equip ${keywordCost}`,
    (cost) => [attaching(cost, ofType("Creature"))],
  ),
  // "Equip planeswalker" is another ability (702.6e).
  defineKeyword("equip", "702.6c", t`equip ${oneOf(singular, adjective)} ${keywordCost}`, (quality, cost) =>
    contains(quality, ({ type }) => type === "Planeswalker")
      ? undefined
      : [{ ...attaching(cost, allOf(ofType("Creature"), quality)), rule: "702.6a" }],
  ),
  // "Equip {0}. Activate only once each turn".
  rule(line, t`${keyword}. ${abilityRider}`, (whole, change) => {
    const [only, more] = whole.abilities;
    const changed = only?.kind === "activated" && !more ? change(only) : undefined;
    return changed && [{ ...whole, abilities: [changed] }];
  }),
  defineKeyword("equip", "702.6e", t`equip planeswalker ${keywordCost}`, (cost) => [
    attaching(cost, ofType("Planeswalker"), true),
  ]),
  defineKeyword("equip", "702.6a", t`equip ${list(manaCost, "or", 2)}`, (costs) =>
    costs.map((mana) => attaching(paying(mana), ofType("Creature"))),
  ),
];
