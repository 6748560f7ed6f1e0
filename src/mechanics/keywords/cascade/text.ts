import {
  defineKeyword,
  digits,
  effect,
  eventKind,
  NOTICE_ONLY,
  numeral,
  outcome,
  participle,
  playerHappening,
  rule,
  simpleKeyword,
  type Text,
  t,
} from "../../../oracle/index.ts";
import { whenCast } from "../../casting/costs/ir.ts";
import "./ir.ts";

export const cascade: Text = [
  simpleKeyword("cascade", "702.85a", [whenCast({ kind: "cascade" })]),
  defineKeyword("ripple", "702.60a", t`ripple ${digits}`, (size) => [
    whenCast({ kind: "may", effect: { kind: "ripple", count: size } }),
  ]),
  rule(effect, t`discover(s) ${numeral}`, (manaValue) => ({ kind: "discover", manaValue })),
  outcome("discover", () => ({ done: "discovered" })),
  rule(participle, t`discovered`, () => "discovered"),
  rule(playerHappening, t`discover(s)`, () => (player) => ({ kind: "discovers", player })),
  eventKind("discovers", NOTICE_ONLY, ({ player }) => ({ player, amount: "mana value" })),
];
