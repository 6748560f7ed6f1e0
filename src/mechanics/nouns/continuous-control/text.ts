import { allOf, type Filter } from "../../../ir/filter.ts";
import { SELF, type Selector, YOU } from "../../../ir/selector.ts";
import { condition, postModifier, rule, type Text, t } from "../../../oracle/index.ts";
import { controlledBy } from "../../../oracle/nouns/modifiers.ts";

const heldBy = (player: Selector): Filter => allOf(controlledBy(player), { kind: "settledIn" });

/** 302.6 */
export const continuousControl: Text = [
  rule(postModifier, t`the active player has controlled continuously since the beginning of the turn`, () =>
    heldBy({ kind: "activePlayer" }),
  ),
  rule(condition, t`you've controlled ~ continuously since the beginning of your most recent turn`, () => ({
    kind: "fits",
    subject: SELF,
    filter: heldBy(YOU),
  })),
];
