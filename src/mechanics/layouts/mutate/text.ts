import { ofSubtype, ofType, ownedBy } from "../../../ir/build.ts";
import { allOf } from "../../../ir/filter.ts";
import { SELF } from "../../../ir/selector.ts";
import {
  amount,
  defineKeyword,
  eventKind,
  inZone,
  keywordCost,
  NOTICE_ONLY,
  not,
  objects,
  objectVerb,
  rule,
  type Text,
  t,
} from "../../../oracle/index.ts";
import { measured } from "../../../oracle/nouns/amounts.ts";
import { wayToCast } from "../../casting/costs/ir.ts";
import "./ir.ts";

const HOST = allOf(
  inZone("battlefield"),
  ofType("Creature"),
  not(ofSubtype("Human")),
  ownedBy({ kind: "ownerOf", of: SELF }),
);

export const mutate: Text = [
  defineKeyword(
    "mutate",
    ["702.140a", "702.140b", "702.140c", "702.140e", "730.2"],
    t`mutate ${keywordCost}`,
    (cost) => [
      wayToCast({
        word: "mutate",
        cost,
        more: { targets: [{ filter: HOST, min: 1, max: 1 }], effect: { kind: "sequence", effects: [] } },
      }),
    ],
  ),
  objectVerb("mutate", { event: (object) => ({ kind: "mutates", object }) }),
  eventKind("mutates", NOTICE_ONLY, ({ object }) => ({ object })),
  rule(amount, t`the number of times ${objects} has mutated`, (of) => measured({ kind: "mutations" }, of)),
];
