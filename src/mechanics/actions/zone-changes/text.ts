import { thisWay } from "./this-way.ts";
import { zoneHistory } from "./history.ts";
import type { Text } from "../../../oracle/index.ts";
import { zoneEvents } from "./events.ts";
import { zoneReplacements } from "./replacements.ts";

export const zoneChanges: Text = [zoneEvents, zoneReplacements, zoneHistory, thisWay];
