import type { Ability } from "../../../ir/ability.ts";
import { SELF } from "../../../ir/selector.ts";
import { ATTACKS, atNext, whenever } from "../shared/attacking.ts";

/** 702.147a */
export const DECAYED: readonly Ability[] = [
  { kind: "static", text: "", effects: [{ kind: "cantBlock", affected: SELF }] },
  whenever(ATTACKS, atNext("end-combat", { kind: "sacrifice", objects: SELF }, "sacrifice it at end of combat")),
];
