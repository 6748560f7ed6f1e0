import { nameOf } from "../../../engine/characteristics/words/names.ts";
import type { Context } from "../../../engine/context.ts";
import { askEntities, askOne } from "../../../engine/decisions/ask.ts";
import type { Proposal } from "../../../engine/effects/execute.ts";
import { lifeChangeTo } from "../../../engine/events/life.ts";
import { prohibition } from "../../../engine/events/prohibitions.ts";
import type { Game } from "../../../engine/game.ts";
import type { Id, PlayerId } from "../../../engine/state/ids.ts";
import { apnapOrder, teamOf } from "../../../engine/state/players.ts";
import { playerOf } from "../../../engine/state/read.ts";

/** 119.7, 119.8 */
function canReceive(game: Game, player: PlayerId, giver: PlayerId): boolean {
  const change = lifeChangeTo(game, player, playerOf(game, giver).life);
  return change.amount === 0 || !prohibition(game, change);
}

const without = (players: readonly PlayerId[], one: Id | undefined): PlayerId[] => players.filter((id) => id !== one);

/** The givers whose total `player` can get, so that each of the `later` players can still get one of the others. */
function giversFor(game: Game, player: PlayerId, later: readonly PlayerId[], givers: readonly PlayerId[]): PlayerId[] {
  const [next, ...rest] = later;
  return givers.filter(
    (giver) =>
      canReceive(game, player, giver) &&
      (next === undefined || giversFor(game, next, rest, without(givers, giver)).length > 0),
  );
}

/** 810.9f: only one member of each team is affected. */
function oneOfEachTeam({ game, actor }: Context): PlayerId[] {
  return apnapOrder(game).flatMap((player) => {
    const team = teamOf(game, player);
    if (team[0] !== player) return [];
    const chosen = team.length > 1 ? askOne(game, actor, () => "who is affected for the team", team) : player;
    return team.filter((id) => id === chosen);
  });
}

/** Each total goes whole to one player. A player who keeps their own is left out of it. */
export function redistributeLife(ctx: Context): Proposal {
  const { game, actor } = ctx;
  const players = oneOfEachTeam(ctx);
  let givers = players;
  const events = players.map((player, index) => {
    const candidates = giversFor(game, player, players.slice(index + 1), givers);
    const [answer] = askEntities(game, {
      purpose: "choose",
      player: actor,
      about: () => `whose life total ${nameOf(game, player)} gets`,
      candidates,
      min: 1,
      max: 1,
      assumed: candidates.includes(player) ? [player] : candidates.slice(0, 1),
    });
    const giver = candidates.find((id) => id === answer) ?? player;
    givers = without(givers, giver);
    const result = giver === player ? "keeps their" : `gets ${nameOf(game, giver)}'s`;
    game.log?.say(`${nameOf(game, player)} ${result} life total.`, "119.7", "119.8");
    return lifeChangeTo(game, player, playerOf(game, giver).life);
  });
  return { events };
}
