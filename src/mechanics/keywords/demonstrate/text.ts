import { inOrder } from "../../../ir/effect.ts";
import { type Selector, YOU } from "../../../ir/selector.ts";
import { simpleKeyword, type Text } from "../../../oracle/index.ts";
import { copySelf } from "../../casting/copy/ir.ts";
import { whenCast } from "../../casting/costs/ir.ts";

const AN_OPPONENT: Selector = { kind: "choose", filter: { kind: "opponent", of: YOU }, min: 1, max: 1 };

export const demonstrate: Text = simpleKeyword("demonstrate", "702.144a", [
  whenCast({ kind: "may", effect: inOrder(copySelf(1), { kind: "by", players: AN_OPPONENT, effect: copySelf(1) }) }),
]);
