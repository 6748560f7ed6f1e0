import type { Text } from "../../oracle/declarations.ts";
import { aspects } from "./aspects.ts";
import { castingVerbs } from "./casting.ts";
import { combatVerbs } from "./combat.ts";
import { lifeVerbs } from "./life.ts";
import { stackVerbs } from "./stack.ts";
import { stateVerbs } from "./states.ts";
import { zoneVerbs } from "./zones.ts";

// biome-ignore format: one family a line, so that additions merge
export const VERBS: Text = [
  aspects,
  castingVerbs,
  combatVerbs,
  lifeVerbs,
  stackVerbs,
  stateVerbs,
  zoneVerbs,
];
