import type { Effect } from "../../../ir/effect.ts";
import {
  defineKeyword,
  digits,
  numeral,
  participle,
  phrase,
  rule,
  simpleKeyword,
  type Text,
  t,
} from "../../../oracle/index.ts";
import { playerAction } from "../../actions/keyword-action/text.ts";
import { whenCast } from "../../casting/costs/ir.ts";
import "./ir.ts";

export const cascade: Text = [
  simpleKeyword("cascade", "702.85a", [whenCast({ kind: "cascade" })]),
  defineKeyword("ripple", "702.60a", t`ripple ${digits}`, (size) => [
    whenCast({ kind: "may", effect: { kind: "ripple", count: size } }),
  ]),
  playerAction(
    "discover",
    phrase(t`${numeral}`, (manaValue): Effect => ({ kind: "discover", manaValue })),
  ),
  rule(participle, t`discovered`, () => "discovered"),
];
