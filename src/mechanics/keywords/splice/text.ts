import { defineKeyword, feature, keywordCost, objects, phrase, rule, type Text, t } from "../../../oracle/index.ts";
import { filterOfPhrase, nounPhrase } from "../../../oracle/nouns/descriptions.ts";
import { own } from "../../casting/costs/ir.ts";
import "./ir.ts";

const quality = phrase(t`${nounPhrase}`, (noun) => filterOfPhrase(noun, true));

export const splice: Text = [
  defineKeyword(
    "splice",
    { rules: ["702.47a", "702.47b", "702.47c", "702.47d"], changesPayment: true },
    t`splice onto ${quality} ${keywordCost}`,
    (onto, cost) => [own({ kind: "splice", onto, cost })],
  ),
  rule(feature, t`the same name as a card spliced onto ${objects}`, (spells) => ({
    kind: "shares",
    trait: "name",
    with: { kind: "splicedOnto", spells },
  })),
];
