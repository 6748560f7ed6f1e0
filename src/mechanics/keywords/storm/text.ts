import { SELF } from "../../../ir/selector.ts";
import { simpleKeyword, type Text } from "../../../oracle/index.ts";
import { copySelf } from "../../casting/copy/ir.ts";
import { whenCast } from "../../casting/costs/ir.ts";

export const storm: Text = simpleKeyword("storm", { rules: ["702.40a"], isTriggered: true }, [
  whenCast(copySelf({ kind: "castBefore", spell: SELF, of: { kind: "spell" } })),
]);
