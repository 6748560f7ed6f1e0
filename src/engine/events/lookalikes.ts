/** Events that players often take a zone change for, and why it is not those. */

import { controllerOf, hasType } from "../characteristics/view.ts";
import { nameOf } from "../characteristics/words/names.ts";
import type { Lookalike } from "../characteristics/words/wording.ts";
import { fact } from "../characteristics/words/wording.ts";
import type { Game } from "../game.ts";
import type { ObjectId } from "../state/ids.ts";
import { NO_COUNTERS } from "../state/object.ts";
import { objectOf } from "../state/read.ts";
import type { Move } from "./move.ts";

/** The event by which this permanent would have entered, had it done so just now. */
export function asIfEntering(game: Game, id: ObjectId): Move {
  const player = controllerOf(game, id);
  const place = { from: null, to: "battlefield", position: 0, counters: NO_COUNTERS } as const;
  return { kind: "move", object: id, arriving: id, verb: "put", player, cause: null, ...place };
}

function likeEntering(game: Game, { object, arriving, from, verb }: Move): Lookalike[] {
  const name = nameOf(game, arriving);
  const player = controllerOf(game, arriving);
  const { tapped, marks } = objectOf(game, arriving);
  const found: Lookalike[] = [];
  if (tapped) {
    const why = fact(`${name} entered tapped, and so never became tapped`, "603.2e");
    found.push({ event: { kind: "tap", object: arriving, player }, fact: why });
  }
  if (marks.attack && marks.attack.defender !== null) {
    const attack = { attacker: arriving, defender: marks.attack.defender };
    const why = fact(`${name} entered attacking, and was never declared as an attacker`, "508.3a", "508.4");
    found.push({ event: { kind: "attack", ...attack, player, declaration: [attack], combat: 0 }, fact: why });
  }
  if (verb === "put" && from !== null && hasType(game, arriving, "Land")) {
    const why = fact(`${name} was put onto the battlefield, which is not playing it`, "305.4");
    found.push({ event: { kind: "playLand", card: object, land: arriving, player, from }, fact: why });
  }
  return found;
}

export function likeMove(game: Game, event: Move): Lookalike[] {
  if (event.to === "battlefield") return likeEntering(game, event);
  if (event.from !== "library" || event.to !== "hand" || event.verb === "draw") return [];
  const player = objectOf(game, event.object).owner;
  const why = fact(`${nameOf(game, player)} put a card into their hand without drawing it`, "121.5");
  return [{ event: { kind: "draw", player }, fact: why }];
}
