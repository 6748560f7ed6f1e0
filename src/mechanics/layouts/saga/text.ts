import type { Ability } from "../../../ir/ability.ts";
import {
  body,
  eventKind,
  line,
  NOTICE_ONLY,
  oneOf,
  phrase,
  rule,
  separated,
  type Text,
  t,
  words,
} from "../../../oracle/index.ts";
import { label } from "../../flow/text/labels.ts";
import "./ir.ts";

const chapter = words({ i: 1, ii: 2, iii: 3, iv: 4, v: 5, vi: 6, vii: 7 });

const titled = oneOf(
  body,
  phrase(t`${label} ${body}`, (labelled, does) => labelled && does),
);

export const saga: Text = [
  // 714.2c
  eventKind("chapter", NOTICE_ONLY),
  rule(line, t`${separated(chapter, ",")} — ${titled}`, (numbers, does) =>
    numbers.map(
      (number): Ability => ({
        kind: "triggered",
        text: "",
        rule: "714.2b",
        event: { kind: "chapter", number },
        body: does,
      }),
    ),
  ),
];
