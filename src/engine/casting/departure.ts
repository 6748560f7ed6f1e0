/** A cast is supposed with the card still where it was. These tell where its leaving (601.2a) may change the targets. */

import type { Instructions, Modal } from "../../ir/instructions.ts";
import type { Zone } from "../../ir/terms.ts";
import { domainOf } from "../characteristics/evaluate/fits.ts";
import { descriptionsIn } from "../characteristics/layers/reads.ts";
import { viewOf } from "../characteristics/view.ts";
import type { Game } from "../game.ts";
import { partOfZone } from "../state/parts.ts";

/** Whether it counts or looks for cards in that zone. */
function looksInto(part: object, zone: Zone): boolean {
  return descriptionsIn(part).some((filter) => domainOf(filter).includes(zone));
}

/** Whether what some object is may turn on the cards in that zone, as a power that is a hand's size does. */
export function looksTurnOn(game: Game, zone: Zone): boolean {
  const { reads, effects } = viewOf(game);
  if ((reads & partOfZone(zone)) === 0) return false;
  return effects.some(
    ({ node, ability }) =>
      looksInto(node.changes, zone) || (ability?.condition !== undefined && looksInto(ability.condition, zone)),
  );
}

export function targetsMindDeparture(game: Game, body: Instructions | Modal, zone: Zone): boolean {
  if ("modes" in body) return body.modes.some((mode) => targetsMindDeparture(game, mode, zone));
  return body.targets.length > 0 && (looksTurnOn(game, zone) || looksInto(body.targets, zone));
}
