import type { Ability } from "../../../ir/ability.ts";
import { allOf, type Filter } from "../../../ir/filter.ts";
import { YOU } from "../../../ir/selector.ts";
import type { Static } from "../../../ir/static.ts";
import type { CardType } from "../../../ir/terms.ts";
import { inZone, not, postModifier, rule, simpleKeyword, type Text, t } from "../../../oracle/index.ts";
import "./ir.ts";

const onStack = (node: Static): Ability[] => [{ kind: "static", text: "", zones: ["stack"], effects: [node] }];
const untapped = (type: CardType): Filter =>
  allOf(inZone("battlefield"), { kind: "type", type }, { kind: "controlledBy", player: YOU }, not({ kind: "tapped" }));
const IN_GRAVEYARD = allOf(inZone("graveyard"), { kind: "card" }, { kind: "ownedBy", player: YOU });

export const helpingToPay: Text = [
  simpleKeyword(
    "convoke",
    "702.51a",
    onStack({ kind: "helpsPay", helpers: untapped("Creature"), by: "tapping", colored: true }),
  ),
  simpleKeyword("improvise", "702.126a", onStack({ kind: "helpsPay", helpers: untapped("Artifact"), by: "tapping" })),
  simpleKeyword("delve", "702.66a", onStack({ kind: "helpsPay", helpers: IN_GRAVEYARD, by: "exiling" })),
  simpleKeyword("assist", "702.132a", onStack({ kind: "assisted" })),
  rule(postModifier, t`that convoked it|~`, () => ({ kind: "helpedPay" })),
];
