/** What a clause takes for granted: a spell that kills something was cast, and a creature that is unblocked attacked. */

import type { Clause } from "../../../meaning.ts";
import { attackerHit, itAttacked, sourceDied, theyMet, watcherDied, wentToGraveyard } from "./events.ts";
import type { Implication } from "./implication.ts";
import { fighterIsThere, firstIsThere, hostWasThere, itWasTapped, victimIsThere, victimsAreThere } from "./presence.ts";
import {
  answeredWasCast,
  causeWasCast,
  justArrived,
  newcomerWasCast,
  objectWasCast,
  triggerWasCaused,
} from "./spells.ts";

type Standing = "told" | "whether" | "can" | "shown";

const IMPLICATIONS: Readonly<Record<Standing, readonly Implication[]>> = {
  told: [hostWasThere, answeredWasCast, triggerWasCaused, objectWasCast, firstIsThere, itAttacked, attackerHit],
  whether: [
    sourceDied,
    theyMet,
    victimsAreThere,
    itWasTapped,
    causeWasCast,
    newcomerWasCast,
    watcherDied,
    victimIsThere,
  ],
  shown: [itWasTapped, victimIsThere],
  can: [answeredWasCast, triggerWasCaused, wentToGraveyard, justArrived, fighterIsThere],
};

export function impliedBy(said: Clause, told: readonly Clause[], standing: Standing): Clause[] {
  for (const implication of IMPLICATIONS[standing]) {
    const implied = implication(said, told);
    if (implied) return implied;
  }
  return [];
}
