import { anything, opt, rule, simpleKeyword, staticSentence, type Text, t, words } from "../../../oracle/index.ts";
import "./ir.ts";

export const infect: Text = [
  simpleKeyword("infect", { rules: ["702.90a", "702.90b", "702.90c", "122.1f"], changesDamage: true }),
  rule(
    staticSentence,
    t`all damage is dealt ${opt(t`to ${anything}`)} as though its source had ${words({ infect: "infect", wither: "wither" })}`,
    (to, keyword) => [{ kind: "damageAsThough", keyword, ...(to ? { to } : {}) }],
  ),
];
