import type { Ability } from "../../../ir/ability.ts";
import { IS_SELF } from "../../../ir/filter.ts";
/** 702.12b */
export const INDESTRUCTIBLE: readonly Ability[] = [
  { kind: "static", text: "", effects: [{ kind: "cant", event: { kind: "moves", object: IS_SELF, verb: "destroy" } }] },
];
