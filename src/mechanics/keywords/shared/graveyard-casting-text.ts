import type { Ability } from "../../../ir/ability.ts";
import { ofType } from "../../../ir/build.ts";
import type { Manner } from "../../../ir/casting.ts";
import type { Filter } from "../../../ir/filter.ts";
import { anyOf } from "../../../oracle/index.ts";
import { own } from "../../casting/costs/ir.ts";

const INSTANT_OR_SORCERY: Filter = anyOf(ofType("Instant"), ofType("Sorcery"));

/** 702.34a, 702.133a: only if the resulting spell is an instant or sorcery. */
export const onceMore = (manner: Manner): Ability[] => [
  own({ kind: "ownWay", from: ["graveyard"], spell: INSTANT_OR_SORCERY, manner: { ...manner, exile: "always" } }),
];
