import type { Text } from "../../../oracle/index.ts";
import { preventionPaidFor } from "./text/paid-for.ts";
import "./ir.ts";
import { describedDamage } from "./text/described.ts";
import { changingDamage } from "./text/modifying.ts";
import { preventing } from "./text/preventing.ts";

export const prevention: Text = [describedDamage, preventing, changingDamage, preventionPaidFor];
