import type { Text } from "../../../oracle/index.ts";
import { permissions } from "./text/permissions.ts";
import { whileResolving } from "./text/resolving.ts";
import { timing } from "./text/timing.ts";

export const playing: Text = [permissions, whileResolving, timing];
