import { type Effect, inOrder } from "../../../ir/effect.ts";
import { amend, clause, opt, phrase, rider, rule, type Text, t, words } from "../../../oracle/index.ts";
import { plain } from "../../flow/text/sentences.ts";
import "../attacking/ir.ts";

const soleBlock = words({
  "hadn't become blocked by another creature": "another creature",
  "had become blocked by only (~|that creature)": "anything else",
});
const unblocks = phrase(
  t`creatures it was blocking that ${soleBlock} this combat become unblocked`,
  (unblocksUnless) =>
    (before: Effect): Effect | undefined =>
      amend(before, "removeFromCombat", (found) => ({ ...found, unblocksUnless })),
);

/** 509.1h */
export const unblocking: Text = [
  rule(rider, t`${unblocks} ${opt(t`, then ${clause}`)}`, (change, next) => (before) => {
    const removal = change(before);
    return removal && next ? inOrder(removal, next) : removal;
  }),
  rule(plain, t`${clause}, ${clause}, and ${unblocks}`, (first, second, change) => {
    const last = change(second);
    return last && inOrder(first, last);
  }),
];
