import { controllerOf } from "../characteristics/view.ts";
import { nameOf, namesOf } from "../characteristics/words/names.ts";
import type { Game } from "../game.ts";
import { flatMap } from "../lists.ts";
import type { Mechanic } from "../rulebook.ts";
import type { PlayerId } from "../state/ids.ts";
import { apnapOrder, areOpponents, opponentsOf, teamOf } from "../state/players.ts";
import { exists, objectOf, objectsIn } from "../state/read.ts";
import { updatePlayer, updateState } from "../state/write.ts";
import { becauseText } from "./event.ts";
import { moveEvent } from "./move.ts";
import { depart } from "./move-commit.ts";
import { commit, noticeChanges, perform } from "./perform.ts";

/** 800.4a */
function leaveGame(game: Game, players: readonly PlayerId[]): void {
  game.log?.say(`Everything that ${namesOf(game, players)} owned leaves the game.`, "800.4a");
  const owned = game.state.objects.filter((object) => object.presence === "present" && players.includes(object.owner));
  // 603.6c: a permanent that leaves with its owner does leave the battlefield.
  const leaving = owned.filter((object) => object.zone === "battlefield" && !object.phasedOut);
  commit(
    game,
    leaving.map((object) => moveEvent(game, object.id, "outside")),
  );
  for (const { id, nature, zone } of game.state.objects.slice()) {
    if (objectOf(game, id).presence !== "present") continue;
    const spellCopyOrAbility = zone === "stack" && nature !== "card" && players.includes(controllerOf(game, id));
    if (players.includes(objectOf(game, id).owner) || spellCopyOrAbility) depart(game, id, null);
  }
  const left = [...objectsIn(game, "battlefield"), ...objectsIn(game, "stack")].filter(
    (id) => !exists(game, controllerOf(game, id)),
  );
  perform(
    game,
    left.map((id) =>
      moveEvent(game, id, "exile", { because: { reason: "its controller has left the game", rule: "800.4a" } }),
    ),
  );
  noticeChanges(game);
}

export function endGame(game: Game, winners: readonly PlayerId[]): void {
  for (const player of winners) updatePlayer(game, player, { status: "won" });
  updateState(game, { over: true, priority: null });
}

/** 810.8a: players lose as a team. */
function lose(game: Game, players: readonly PlayerId[]): void {
  const losers = [...new Set(flatMap(players, (player) => teamOf(game, player)))];
  for (const player of losers) updatePlayer(game, player, { status: "lost" });
  const [first, ...others] = apnapOrder(game);
  if (first === undefined) {
    game.log?.say("Everyone lost at once, so the game is a draw.", "104.4a");
    endGame(game, []);
  } else if (others.some((other) => areOpponents(game, first, other))) {
    game.batch?.afterwards.push(() => leaveGame(game, losers));
  } else {
    const winners = teamOf(game, first);
    game.log?.sayOf(
      "winGame",
      `${namesOf(game, winners)} ${winners.length > 1 ? "win" : "wins"} the game.`,
      winners.length > 1 ? "104.2c" : "104.2a",
    );
    endGame(game, winners);
  }
}

export const endings = {
  events: {
    loseGame: {
      subject: (event) => event.player,
      occurs: (game, event) => !game.state.over && exists(game, event.player),
      would: () => "lose the game",
      commit: (game, events) => {
        for (const { player, because } of events) {
          game.log?.say(`${nameOf(game, player)} loses the game${becauseText(because)}.`, because?.rule ?? "104.3e");
          for (const teammate of teamOf(game, player).filter((each) => each !== player))
            game.log?.say(`${nameOf(game, teammate)} loses the game with their teammate.`, "810.8a");
        }
        lose(
          game,
          events.map((event) => event.player),
        );
      },
    },
    winGame: {
      subject: (event) => event.player,
      occurs: (game, event) => !game.state.over && exists(game, event.player),
      would: () => "win the game",
      commit: (game, [event]) => {
        if (!event) return;
        game.log?.sayOf("winGame", `${nameOf(game, event.player)} wins the game.`, "104.2b");
        for (const opponent of opponentsOf(game, event.player)) updatePlayer(game, opponent, { status: "lost" });
        endGame(game, teamOf(game, event.player));
      },
    },
  },
} satisfies Mechanic;
