import { PARTY_TYPES } from "../../../ir/subtypes.ts";
import { perEach, playerState, rule, type Text, t, whose } from "../../../oracle/index.ts";
import "./ir.ts";

export const party: Text = [
  rule(perEach, t`creature(s) in ${whose} party`, (player) => ({ kind: "party", player })),
  // 700.8c
  rule(playerState, t`has|have a full party`, () => (player) => ({
    kind: "compare",
    left: { kind: "party", player },
    comparison: "=",
    right: PARTY_TYPES.length,
  })),
];
