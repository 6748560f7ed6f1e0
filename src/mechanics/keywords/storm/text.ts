import { inOrder } from "../../../ir/effect.ts";
import { allOf } from "../../../ir/filter.ts";
import type { Pattern } from "../../../ir/pattern.ts";
import { SELF, type Selector, YOU } from "../../../ir/selector.ts";
import { simpleKeyword, type Text } from "../../../oracle/index.ts";
import { copySelf } from "../../casting/copy/ir.ts";
import { whenCast } from "../../casting/costs/ir.ts";
import "./ir.ts";

const DEATHS: Pattern = { kind: "moves", object: allOf(), from: ["battlefield"], to: ["graveyard"] };
const AN_OPPONENT: Selector = { kind: "choose", filter: { kind: "opponent", of: YOU }, min: 1, max: 1 };

export const storm: Text = [
  simpleKeyword("storm", "702.40a", [whenCast(copySelf({ kind: "castBefore", spell: SELF, of: { kind: "spell" } }))]),
  simpleKeyword("gravestorm", "702.69a", [
    whenCast(copySelf({ kind: "occurred", event: DEATHS, when: "this turn", take: "events" })),
  ]),
  simpleKeyword("demonstrate", "702.144a", [
    whenCast({ kind: "may", effect: inOrder(copySelf(1), { kind: "by", players: AN_OPPONENT, effect: copySelf(1) }) }),
  ]),
];
