import { ofType } from "../../../ir/build.ts";
import { anyOf, simpleKeyword, type Text } from "../../../oracle/index.ts";
import { chosen, mayPayMore, OWN_PERMANENT, sacrificing } from "../../casting/costs/ir.ts";

export const bargain: Text = simpleKeyword("bargain", { rules: ["702.166a"], isOptionalCost: true }, [
  mayPayMore(
    "bargain",
    sacrificing(chosen(1, OWN_PERMANENT, anyOf(ofType("Artifact"), ofType("Enchantment"), { kind: "token" }))),
  ),
]);
