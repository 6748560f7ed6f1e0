import { allOf } from "../../../ir/filter.ts";
import { YOU } from "../../../ir/selector.ts";
import { inZone, simpleKeyword, type Text } from "../../../oracle/index.ts";
import { onStack } from "../shared/helping-to-pay-text.ts";

const IN_GRAVEYARD = allOf(inZone("graveyard"), { kind: "card" }, { kind: "ownedBy", player: YOU });

export const delve: Text = simpleKeyword(
  "delve",
  { rules: ["702.66a", "702.66b"], changesPayment: true },
  onStack({ kind: "helpsPay", helpers: IN_GRAVEYARD, by: "exiling" }),
);
