import type { Text } from "../../../oracle/index.ts";
import { excessDamage } from "./text/excess.ts";
import { recipients } from "./text/recipients.ts";
import { damageResults } from "./text/results.ts";
import "./ir.ts";
import { dealingDamage } from "./text/dealing.ts";
import { damageEvents } from "./text/events.ts";
import { damageHistory } from "./text/history.ts";

export const damage: Text = [dealingDamage, damageResults, damageEvents, damageHistory, recipients, excessDamage];
