import type { Amount } from "../../../ir/amount.ts";
import { allOf } from "../../../ir/filter.ts";
import { type Selector, YOU } from "../../../ir/selector.ts";
import {
  amount,
  each,
  inPlace,
  number,
  playerState,
  plural,
  rule,
  type Text,
  t,
  times,
} from "../../../oracle/index.ts";
import { countOf, simpleAmount } from "../../../oracle/nouns/amounts.ts";
import { compare } from "../../../oracle/nouns/conditions.ts";
/** By how much one number falls short of another, or leads the rest. */
export const margins: Text = [
  rule(amount, t`twice ${simpleAmount} minus ${number}`, (of, less) => ({
    kind: "atLeastZero",
    of: { kind: "sum", of: [times(2, of), -less] },
  })),
  rule(
    playerState,
    t`has|have at least ${number} fewer ${plural} in their graveyard than you do`,
    (gap, filter) => (player) => {
      const counted = (owner: Selector): Amount =>
        countOf(each(allOf(filter, inPlace({ zones: ["graveyard"], owner }))));
      return compare({ kind: "sum", of: [counted(player), gap] }, { comparison: "<=", amount: counted(YOU) });
    },
  ),
];
