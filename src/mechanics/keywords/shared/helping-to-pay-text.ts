import type { Ability } from "../../../ir/ability.ts";
import { ofType, withEffects, YOU_CONTROL } from "../../../ir/build.ts";
import { allOf, type Filter } from "../../../ir/filter.ts";
import type { Static } from "../../../ir/static.ts";
import type { CardType } from "../../../ir/terms.ts";
import { inZone, not } from "../../../oracle/index.ts";

export const onStack = (node: Static): Ability[] => [withEffects([node], { zones: ["stack"] })];

export const untapped = (type: CardType): Filter =>
  allOf(inZone("battlefield"), ofType(type), YOU_CONTROL, not({ kind: "tapped" }));
