/** What a click on an object shows. */

import type { CardSource } from "../cards/printed.ts";
import { whyIdle } from "../engine/reasons/why-not.ts";
import { exists, objectOf } from "../engine/state/read.ts";
import { sortAbilities } from "../engine/state/sorted-abilities.ts";
import { idleReason } from "../game/why-not.ts";
import { isToken } from "../scenario/prepare/card-list.ts";
import type { Reason } from "../scenario/result.ts";
import { derivationOf } from "../scenario/why.ts";
import { labelOf } from "../scenario/write/naming.ts";
import { type Looking, offersFor } from "./offers.ts";
import { PlayedScenario } from "./played-scenario.ts";
import type { Inspection, Place } from "./scene.ts";
import { hostsOf } from "./set-up/auras.ts";
import { withWaysOut } from "./ways-out.ts";

function setUpOf(played: PlayedScenario, origin: number): Inspection["setUp"] {
  const found = played.isWritten(origin) ? played.entryOf(origin) : undefined;
  if (!found) return undefined;
  const { player, list, entry } = found.entry;
  const { game } = played.start;
  const { attachedTo, counters, owner, base } = objectOf(game, origin);
  const hosts = list === "battlefield" ? new Set([...hostsOf(game, origin), attachedTo ?? []].flat()) : [];
  return {
    origin,
    player,
    list,
    tapped: entry.tapped,
    new: entry.new,
    faceDown: entry.faceDown,
    commander: entry.commander ?? list === "command",
    token: found.entry.isToken,
    isPrintedToken: isToken(found.entry.printed),
    bestowed: entry.bestowed,
    hasBestow: sortAbilities(base.abilities).keywords.some((keyword) => keyword.startsWith("bestow")),
    owner,
    damage: entry.damage,
    timesCast: entry.timesCast,
    damageDealt: game.state.players.map(({ name }) => entry.damageDealt?.[name] ?? 0),
    setAside: entry.setAside,
    counters,
    attachedTo,
    hosts: [...hosts].map((host) => ({ origin: host, label: labelOf(game, host) })),
  };
}

function lookingAt(place: Place, id: number, cards: CardSource): Looking | undefined {
  const played = PlayedScenario.of(place.text, cards);
  const at = played.clamp(place.at);
  const table = played.tableAt(at);
  const { game } = table;
  return game.state.zones.flat().includes(id) && exists(game, id) ? { played, at, table, id } : undefined;
}

/** Undefined if the object is not there at that point. */
export function inspect(place: Place, id: number, cards: CardSource): Inspection | undefined {
  const looking = lookingAt(place, id, cards);
  if (!looking) return undefined;
  const { game } = looking.table;
  const { nature, origin } = objectOf(game, id);
  const offers = withWaysOut(looking, offersFor(looking));
  return {
    id,
    offers,
    idle: offers.length === 0 ? idleReason(game, id) : undefined,
    why: nature === "ability" ? [] : derivationOf(game, id).reasons,
    setUp: setUpOf(looking.played, origin),
  };
}

/** Why each ability of the card has not triggered or applied so far, the most telling first. */
export function whyNothingHappened(place: Place, id: number, cards: CardSource): Reason[] {
  const game = lookingAt(place, id, cards)?.table.game;
  return game ? whyIdle(game, id).map(({ text, rules }) => ({ text, rules })) : [];
}
