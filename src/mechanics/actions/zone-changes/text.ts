import type { Text } from "../../../oracle/index.ts";
import { asItResolves } from "./as-it-resolves.ts";
import { zoneEvents } from "./events.ts";
import { ownParts } from "./own-part.ts";
import { zoneReplacements } from "./replacements.ts";
import { thisWay } from "./this-way.ts";

export const zoneChanges: Text = [asItResolves, zoneEvents, zoneReplacements, thisWay, ownParts];
