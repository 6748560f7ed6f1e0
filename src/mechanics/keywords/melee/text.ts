import type { Amount } from "../../../ir/amount.ts";
import { IS_YOU, modify, timesThisTurn, triggered } from "../../../ir/build.ts";
import type { Effect } from "../../../ir/effect.ts";
import { SELF } from "../../../ir/selector.ts";
import { continuous, simpleKeyword, type Text } from "../../../oracle/index.ts";
import { ATTACKS } from "../../casting/costs/ir.ts";

/** Those who have left the game since count too. */
const OPPONENTS_ATTACKED: Amount = timesThisTurn({
  kind: "oneOrMore",
  of: { kind: "attacks", by: IS_YOU, defender: { kind: "player" }, thisCombat: true },
  per: "other",
});

const MELEE: Effect = continuous(
  modify(SELF, { kind: "boost", power: OPPONENTS_ATTACKED, toughness: OPPONENTS_ATTACKED }),
  { lasts: "this turn" },
);

export const melee: Text = simpleKeyword("melee", { rules: ["702.121a"], isTriggered: true }, [
  triggered(ATTACKS, MELEE),
]);
