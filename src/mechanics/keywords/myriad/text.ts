import { recalling, triggered, when } from "../../../ir/build.ts";
import { type Effect, inOrder } from "../../../ir/effect.ts";
import type { Selector } from "../../../ir/selector.ts";
import { simpleKeyword, type Text } from "../../../oracle/index.ts";
import { ATTACKS, atNext } from "../../casting/costs/ir.ts";
import "./ir.ts";

const COPIES: Selector = recalling("copies");

const MYRIAD: Effect = inOrder(
  { kind: "remember", name: "copies", effect: { kind: "createMyriad" } },
  when(
    { kind: "exists", of: COPIES },
    atNext("end-combat", { kind: "move", objects: COPIES, to: "exile" }, "exile the tokens at end of combat"),
  ),
);

export const myriad: Text = simpleKeyword("myriad", { rules: ["702.116a", "508.4"], isTriggered: true }, [
  triggered(ATTACKS, MYRIAD),
]);
