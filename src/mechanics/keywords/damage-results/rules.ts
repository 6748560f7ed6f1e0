import type { Mechanic } from "../../../engine/rulebook.ts";
import "./ir.ts";

/** The damage event reads these itself (120.3). */
export const damageResults = { statics: { toxic: {}, damageAsThough: {} } } satisfies Mechanic;
