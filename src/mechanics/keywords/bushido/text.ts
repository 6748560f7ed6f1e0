import { amount, defineKeyword, digits, objects, perEach, rule, type Text, t, worded } from "../../../oracle/index.ts";
import { measured } from "../../../oracle/nouns/amounts.ts";
import "./ir.ts";

export const bushido: Text = [
  defineKeyword(
    "bushido",
    { rules: ["702.45a"], isTriggered: true },
    t`bushido ${digits}`,
    (n) => `Whenever ~ blocks or becomes blocked, ~ gets +${n}/+${n} until end of turn.`,
  ),
  defineKeyword(
    "bushido",
    "702.45a",
    t`bushido x, where x is ${worded(amount)}`,
    ({ text }) => `Whenever ~ blocks or becomes blocked, ~ gets +X/+X until end of turn, where X is ${text}.`,
  ),
  rule(perEach, t`point of bushido ${objects} has`, (of) => measured({ kind: "bushido" }, of)),
];
