import { effect, objects, rule, type Text, t } from "../../../oracle/index.ts";
import { manner } from "../../actions/move/destinations.ts";
import "./ir.ts";

export const flipCards: Text = [
  rule(effect, t`flip ${objects}`, (flipped) =>
    flipped.kind === "choose" ? undefined : { kind: "flipPermanent", objects: flipped },
  ),
  rule(manner, t`flipped`, () => ({ flipped: true })),
];
