import { cardName, condition, effect, rule, singular, type Text, t } from "../../../oracle/index.ts";
import "./ir.ts";

export const meld: Text = [
  rule(condition, t`you both own and control ~ and a ${singular}`, (counterpart) => ({
    kind: "hasMeldPair",
    counterpart,
  })),
  rule(effect, t`exile them, then meld them into ${cardName}`, (into) => ({ kind: "meld", into })),
];
