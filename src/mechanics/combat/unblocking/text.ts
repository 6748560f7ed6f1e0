import { type Effect, inOrder } from "../../../ir/effect.ts";
import { amend, clause, rider, rule, type Text, t, words } from "../../../oracle/index.ts";
import { plain } from "../../flow/text/sentences.ts";
import "./ir.ts";

const freed = words({
  "creatures it was blocking that had become blocked by only (~|that creature) this combat become unblocked": true,
});
const unblock = (before: Effect): Effect | undefined =>
  amend(before, "removeFromCombat", ({ of }) => ({ kind: "removeBlocker", of }));

/** 509.1h */
export const unblocking: Text = [
  rule(rider, t`${freed}`, (_freed) => unblock),
  rule(plain, t`${clause}, ${clause}, and ${freed}`, (first, second, _freed) => {
    const last = unblock(second);
    return last && inOrder(first, last);
  }),
];
