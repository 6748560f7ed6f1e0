import { chooseOne, doneBy } from "../../../ir/build.ts";
import { inOrder } from "../../../ir/effect.ts";
import { type Selector, YOU } from "../../../ir/selector.ts";
import { simpleKeyword, type Text } from "../../../oracle/index.ts";
import { copySelf } from "../../casting/copy/ir.ts";
import { whenCast } from "../../casting/costs/ir.ts";

const AN_OPPONENT: Selector = chooseOne({ kind: "opponent", of: YOU });

export const demonstrate: Text = simpleKeyword("demonstrate", "702.144a", [
  whenCast({ kind: "may", effect: inOrder(copySelf(1), doneBy(AN_OPPONENT, copySelf(1))) }),
]);
