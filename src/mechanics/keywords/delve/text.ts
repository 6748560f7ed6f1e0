import { YOU_OWN } from "../../../ir/build.ts";
import { allOf } from "../../../ir/filter.ts";
import { inZone, simpleKeyword, type Text } from "../../../oracle/index.ts";
import { onStack } from "../shared/helping-to-pay-text.ts";

const IN_GRAVEYARD = allOf(inZone("graveyard"), { kind: "card" }, YOU_OWN);

export const delve: Text = simpleKeyword(
  "delve",
  { rules: ["702.66a", "702.66b"], changesPayment: true },
  onStack({ kind: "helpsPay", helpers: IN_GRAVEYARD, by: "exiling" }),
);
