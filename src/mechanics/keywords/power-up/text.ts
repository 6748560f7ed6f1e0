import type { Amount } from "../../../ir/amount.ts";
import { happenedThisTurn } from "../../../ir/build.ts";
import { IS_SELF } from "../../../ir/filter.ts";
import { SELF } from "../../../ir/selector.ts";
import type { Text } from "../../../oracle/index.ts";
import { beforeAbility, ONCE } from "../shared/activation-text.ts";

const IF_NEW: Amount = {
  kind: "depending",
  condition: happenedThisTurn({ kind: "enters", object: IS_SELF }),
  ifSo: 1,
  otherwise: 0,
};

export const powerUp: Text = beforeAbility("power-up", ["702.193a", "702.193b"], ({ costChanges = [] }) => ({
  limit: ONCE,
  costChanges: [...costChanges, { change: "less", mana: [], manaCostOf: SELF, times: IF_NEW }],
}));
