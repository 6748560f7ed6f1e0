/** The keywords that change what comes of damage. */
import { IS_SELF } from "../../../ir/filter.ts";
import {
  anything,
  defineKeyword,
  digits,
  opt,
  rule,
  simpleKeyword,
  staticSentence,
  type Text,
  t,
  words,
} from "../../../oracle/index.ts";
import "./ir.ts";

export const damageResults: Text = [
  simpleKeyword("deathtouch", "702.2a"),
  simpleKeyword("lifelink", "702.15a"),
  simpleKeyword("infect", "702.90a"),
  simpleKeyword("wither", "702.80a"),
  simpleKeyword("indestructible", "702.12b", [
    {
      kind: "static",
      text: "",
      effects: [{ kind: "cant", event: { kind: "moves", object: IS_SELF, verb: "destroy" } }],
    },
  ]),
  defineKeyword("toxic", "702.164a", t`toxic ${digits}`, (amount) => [
    { kind: "static", text: "", effects: [{ kind: "toxic", amount }] },
  ]),
  rule(
    staticSentence,
    t`all damage is dealt ${opt(t`to ${anything}`)} as though its source had ${words({ infect: "infect", wither: "wither" })}`,
    (to, keyword) => [{ kind: "damageAsThough", keyword, ...(to ? { to } : {}) }],
  ),
];
