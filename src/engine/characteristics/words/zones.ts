import type { Zone } from "../../../ir/terms.ts";
import { listed } from "./names.ts";

const PLACES: Readonly<Record<Zone, string>> = {
  battlefield: "on the battlefield",
  stack: "on the stack",
  exile: "in exile",
  command: "in the command zone",
  library: "in a library",
  hand: "in a hand",
  graveyard: "in a graveyard",
  outside: "outside the game",
};

export const whereIn = (zone: Zone): string => PLACES[zone];

export const ZONE_NAMES: Readonly<Record<Zone, string>> = {
  battlefield: "the battlefield",
  stack: "the stack",
  exile: "exile",
  command: "the command zone",
  library: "a library",
  hand: "a hand",
  graveyard: "a graveyard",
  outside: "outside the game",
};

export function zonesText(zones: readonly Zone[]): string {
  return listed(
    zones.map((zone) => ZONE_NAMES[zone]),
    "or",
  );
}
