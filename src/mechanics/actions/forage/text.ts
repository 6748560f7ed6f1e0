import { payable, type Text } from "../../../oracle/index.ts";
import { playerAction } from "../keyword-action/text.ts";
import "./ir.ts";

export const forage: Text = [playerAction("forage", { kind: "forage" }), payable("forage")];
