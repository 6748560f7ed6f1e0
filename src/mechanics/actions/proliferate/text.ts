import { effect, outcome, postModifier, pronoun, rule, type Text, t } from "../../../oracle/index.ts";
import { playerAction } from "../keyword-action/text.ts";
import "./ir.ts";

export const proliferate: Text = [
  playerAction("proliferate", { kind: "proliferate" }),
  outcome("proliferate", () => ({ done: "proliferated onto" })),
  rule(postModifier, t`that had a counter put on them this way`, () => ({
    kind: "is",
    of: pronoun({ wants: "object", done: "proliferated onto" }),
  })),
  rule(effect, t`proliferate again`, () => ({ kind: "proliferate" })),
];
