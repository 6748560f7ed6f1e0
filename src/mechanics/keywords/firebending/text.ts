import { amount, defineKeyword, digits, type Text, t, worded } from "../../../oracle/index.ts";

const FIREBEND = "Until end of combat, you don't lose this mana as steps and phases end.";

export const firebending: Text = [
  defineKeyword(
    "firebending",
    "702.189a",
    t`firebending ${digits}`,
    (n) => `Whenever ~ attacks, add ${n} {R}. ${FIREBEND}`,
  ),
  defineKeyword(
    "firebending",
    "702.189a",
    t`firebending x, where x is ${worded(amount)}`,
    ({ text }) =>
      `Whenever ~ attacks, add an amount of {R} equal to ${text.replace(/^[A-Z][^']*'s /, "~'s ").replace(/\.$/, "")}. ${FIREBEND}`,
  ),
];
