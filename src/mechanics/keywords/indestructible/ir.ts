import type { Ability } from "../../../ir/ability.ts";
import { withEffects } from "../../../ir/build.ts";
import { IS_SELF } from "../../../ir/filter.ts";
/** 702.12b */
export const INDESTRUCTIBLE: readonly Ability[] = [
  withEffects([{ kind: "cant", event: { kind: "moves", object: IS_SELF, verb: "destroy" } }]),
];
