import { allOf } from "../../../ir/filter.ts";
import { inZone } from "../../../oracle/index.ts";

export const CREATURE = allOf(inZone("battlefield"), { kind: "type", type: "Creature" });
