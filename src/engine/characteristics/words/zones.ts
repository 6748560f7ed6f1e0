import type { Zone } from "../../../ir/terms.ts";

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
