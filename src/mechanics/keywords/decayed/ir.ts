import type { Ability } from "../../../ir/ability.ts";
import { triggered, withEffects } from "../../../ir/build.ts";
import { SELF } from "../../../ir/selector.ts";
import { ATTACKS, atNext } from "../../casting/costs/ir.ts";

/** 702.147a */
export const DECAYED: readonly Ability[] = [
  withEffects([{ kind: "cantBlock", affected: SELF }]),
  triggered(ATTACKS, atNext("end-combat", { kind: "sacrifice", objects: SELF }, "sacrifice it at end of combat")),
];
