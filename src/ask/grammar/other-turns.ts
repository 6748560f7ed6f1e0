/** Turns that are told only as earlier or later. The nearest one is taken. */
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { SUBJECT } from "../meaning.ts";
import { time } from "./categories.ts";

export const otherTurns: Text = [
  rule(time, t`on|in|during a later|future|subsequent turn`, () => ({ kind: "turn", whose: SUBJECT, next: true })),
  rule(time, t`on|in|during a earlier|previous|prior turn`, () => ({ kind: "last turn", whose: SUBJECT })),
];
