import type { Text } from "../../../oracle/index.ts";
import { alternativeCosts } from "./text/alternative-costs.ts";
import { permissions } from "./text/permissions.ts";
import { whileResolving } from "./text/resolving.ts";
import { castThisWay } from "./text/this-way.ts";
import { timing } from "./text/timing.ts";

export const playing: Text = [permissions, whileResolving, timing, castThisWay, alternativeCosts];
