import { selectPlayers } from "../../../engine/characteristics/evaluate/select.ts";
import { nameOf, namesOf } from "../../../engine/characteristics/words/names.ts";
import { outcomeOf } from "../../../engine/context.ts";
import type { Game } from "../../../engine/game.ts";
import { onlyWhen } from "../../../engine/hook-conditions.ts";
import { flatMap } from "../../../engine/lists.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { PlayerId } from "../../../engine/state/ids.ts";
import { isActive, teamOf } from "../../../engine/state/players.ts";
import { exists } from "../../../engine/state/read.ts";
import { markGame } from "../../../engine/state/write.ts";
import { addTurn } from "../../../engine/turn/steps.ts";
import "./ir.ts";

export interface PendingControl {
  readonly player: PlayerId;
  readonly by: PlayerId;
  readonly extraTurn: boolean;
}

declare module "../../../engine/state/state.ts" {
  interface GameMarks {
    /** 723.1b: these wait for the next turn that the player really takes. */
    pendingControl: readonly PendingControl[];
  }
}

/** 723.1: the last turn's control ends, and any that was waiting for this turn begins. */
function beginTurn(game: Game, pending: readonly PendingControl[]): void {
  const due = pending.filter(({ player }) => isActive(game, player));
  // 723.1a: a later one overwrites an earlier. 805.8: to control a player is to control their team.
  const pairs = flatMap(due, ({ player, by }) =>
    exists(game, by) ? teamOf(game, player).map((member) => [member, by] as const) : [],
  );
  markGame(game, {
    playerControllers: Object.fromEntries(pairs),
    pendingControl: pending.filter((each) => !due.includes(each)),
  });
  for (const [player, by] of new Map(pairs))
    game.log?.say(`${nameOf(game, by)} makes ${nameOf(game, player)}'s choices this turn.`, "723.5");
  for (const { player, extraTurn } of due) if (extraTurn) addTurn(game, player);
}

export const controllingPlayers = {
  effects: {
    controlPlayer: {
      run: (ctx, node) => {
        const { game, actor: by } = ctx;
        const players = selectPlayers(ctx, node.player);
        const added = players.map((player) => ({ player, by, extraTurn: node.extraTurn ?? false }));
        markGame(game, { pendingControl: [...(game.state.marks.pendingControl ?? []), ...added] });
        game.log?.say(`${nameOf(game, by)} will control ${namesOf(game, players)} during their next turn.`, "723.1");
        return outcomeOf(players);
      },
      phrase: null,
    },
  },
  hooks: {
    afterChanges: onlyWhen({ marks: ["pendingControl"] }, (game, batch) => {
      const { pendingControl, playerControllers = {} } = game.state.marks;
      if (!pendingControl || !batch) return;
      if (batch.events.some((event) => event.kind === "turnBegins")) beginTurn(game, pendingControl);
      // 800.4a
      else if (Object.values(playerControllers).some((by) => !exists(game, by)))
        markGame(game, { playerControllers: {} });
    }),
  },
} satisfies Mechanic;
