import type { Text } from "../../../oracle/index.ts";
import { zoneEvents } from "./events.ts";

export const zoneChanges: Text = [zoneEvents];
