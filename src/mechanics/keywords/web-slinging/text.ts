import { asCost } from "../../../ir/build.ts";
import { contains, defineKeyword, keywordCost, measure, rule, type Text, t } from "../../../oracle/index.ts";
import { measured } from "../../../oracle/nouns/amounts.ts";
import { ANNOUNCED, chosen, OWN_CREATURE, wayToCast } from "../../casting/costs/ir.ts";
import { staticAbility } from "../../flow/text/abilities.ts";
import { substituted, whereXIs } from "../../flow/text/variables.ts";

const keyword = defineKeyword("web-slinging", "702.188a", t`web-slinging ${keywordCost}`, (cost) => [
  wayToCast({
    word: "web-slinging",
    announces: chosen(1, OWN_CREATURE, { kind: "tapped" }),
    cost: [...cost, ...asCost({ kind: "move", objects: ANNOUNCED, to: "hand" })],
  }),
]);

export const webSlinging: Text = [
  keyword,
  // "The returned creature" is the one that paid the web-slinging cost.
  rule(staticAbility, t`${staticAbility}, where x is the ${measure} of the returned creature`, (found, what) =>
    contains(found, (node) => node.kind === "paid" && node.word === "web-slinging")
      ? substituted(whereXIs(found, measured(what, { kind: "chosenAsCast", name: "announced" })))
      : undefined,
  ),
];
