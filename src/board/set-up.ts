/** What the controls of the set-up show. */
import { fullNameOf, nameOf, plainNameOf } from "../engine/characteristics/words/names.ts";
import { manaText } from "../scenario/play/act.ts";
import { waitingAuras } from "./auras.ts";
import type { GameSetUp, Seat } from "./scene.ts";
import type { Sitting } from "./sitting.ts";
import { startOf } from "./start.ts";
import { inOrder } from "./timestamps.ts";

export function gameSetUpOf(sitting: Sitting): GameSetUp {
  const { scenario } = sitting.prepared;
  const { format, players, mana, openingHands = false, timeOfDay, flips, rolls, seed, stack = [] } = scenario;
  const { game, names } = sitting.start;
  return {
    ...{ format, openingHands, timeOfDay, flips, rolls, seed },
    isManaAssumed: mana === "enough" || players.every((player) => player.mana === "enough"),
    start: startOf(sitting),
    monarch: names.player(game, scenario.monarch),
    initiative: names.player(game, scenario.initiative),
    stack: stack.map(({ card, by, verb }) => {
      const holder = nameOf(game, names.player(game, by) ?? game.state.turn.active);
      return verb === "cast" ? `${holder}'s ${card}` : `An ability of ${card}`;
    }),
    order: inOrder(sitting).map((origin) => ({ origin, label: fullNameOf(game, origin) })),
  };
}

export function seatsOf(sitting: Sitting): Seat[] {
  const waiting = waitingAuras(sitting);
  return sitting.prepared.scenario.players.map(({ life, counters, mana, emblems, castThisTurn }, player) => ({
    ...{ life, counters, emblems },
    mana: mana === undefined || mana === "enough" ? "" : manaText(mana),
    castThisTurn: typeof castThisTurn === "number" ? castThisTurn : castThisTurn?.length,
    waiting: waiting
      .filter((origin) => sitting.entryOf(origin)?.entry.player === player)
      .map((origin) => ({ origin, label: plainNameOf(sitting.start.game, origin) })),
  }));
}
