import { effect, rule, type Text, t } from "../../../oracle/index.ts";
import { playerAction } from "../keyword-action/text.ts";
import "./ir.ts";

export const proliferate: Text = [
  playerAction("proliferate", { kind: "proliferate" }),
  rule(effect, t`proliferate again`, () => ({ kind: "proliferate" })),
];
