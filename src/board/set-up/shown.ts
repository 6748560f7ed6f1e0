/** What the controls of the set-up show. */
import { fullNameOf, nameOf, plainNameOf } from "../../engine/characteristics/words/names.ts";
import { manaText } from "../../scenario/play/act.ts";
import type { PlayedScenario } from "../played-scenario.ts";
import type { GameSetUp, Seat } from "../scene.ts";
import { waitingAuras } from "./auras.ts";
import { startOf } from "./start.ts";
import { inOrder } from "./timestamps.ts";

export function gameSetUpOf(played: PlayedScenario): GameSetUp {
  const { scenario } = played.prepared;
  const { format, players, mana, openingHands = false, timeOfDay, flips, rolls, seed, stack = [] } = scenario;
  const { game, names } = played.start;
  return {
    ...{ format, openingHands, timeOfDay, flips, rolls, seed },
    isManaAssumed: mana === "enough" || players.every((player) => player.mana === "enough"),
    start: startOf(played),
    monarch: names.player(game, scenario.monarch),
    initiative: names.player(game, scenario.initiative),
    stack: stack.map(({ card, by, verb }) => {
      const holder = nameOf(game, names.player(game, by) ?? game.state.turn.active);
      return verb === "cast" ? `${holder}'s ${card}` : `An ability of ${card}`;
    }),
    order: inOrder(played).map((origin) => ({ origin, label: fullNameOf(game, origin) })),
  };
}

export function seatsOf(played: PlayedScenario): Seat[] {
  const waiting = waitingAuras(played);
  return played.prepared.scenario.players.map(({ life, counters, mana, emblems, castThisTurn }, player) => ({
    ...{ life, counters, emblems },
    mana: mana === undefined || mana === "enough" ? "" : manaText(mana),
    castThisTurn: typeof castThisTurn === "number" ? castThisTurn : castThisTurn?.length,
    waiting: waiting
      .filter((origin) => played.entryOf(origin)?.entry.player === player)
      .map((origin) => ({ origin, label: plainNameOf(played.start.game, origin) })),
  }));
}
