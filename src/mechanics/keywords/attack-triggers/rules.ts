import { hasKeyword } from "../../../engine/characteristics/abilities.ts";
import { selectPlayers } from "../../../engine/characteristics/evaluate/select.ts";
import { hasType, permanentsOf } from "../../../engine/characteristics/view.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { affecting } from "../../../engine/combat/effects.ts";
import { canBeAttacked } from "../../../engine/combat/state.ts";
import { type Context, type Outcome, outcomeOf, remember } from "../../../engine/context.ts";
import { askYesNo } from "../../../engine/decisions/ask.ts";
import { execute } from "../../../engine/effects/execute.ts";
import type { GameEvent } from "../../../engine/events/event.ts";
import type { Game } from "../../../engine/game.ts";
import { onlyWhen } from "../../../engine/hook-conditions.ts";
import { flatMap } from "../../../engine/lists.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { isPlayer } from "../../../engine/state/ids.ts";
import { apnapOrder, isActive, opponentsOf } from "../../../engine/state/players.ts";
import { playerOf } from "../../../engine/state/read.ts";
import type { Effect } from "../../../ir/effect.ts";
import { SELF } from "../../../ir/selector.ts";
import { DEFENDING_PLAYER } from "../../combat/attacking/ir.ts";

function createMyriad(ctx: Context): Outcome {
  const { game, controller: player } = ctx;
  const defending = selectPlayers(ctx, DEFENDING_PLAYER);
  const effects = flatMap(
    opponentsOf(game, player).filter((opponent) => !defending.includes(opponent)),
    (opponent): Effect[] => {
      const about = (): string =>
        `whether to have a copy of ${nameOf(game, ctx.source)} attack ${nameOf(game, opponent)}`;
      if (!askYesNo(game, { purpose: "may", player, about, rule: "702.116a" })) return [];
      const planeswalkers = permanentsOf(game, opponent).filter(
        (id) => hasType(game, id, "Planeswalker") && canBeAttacked(game, id),
      );
      const name = `attacked for ${opponent}`;
      remember(ctx, name, outcomeOf([opponent, ...planeswalkers]));
      return [
        {
          kind: "create",
          count: 1,
          tokens: [{ copyOf: SELF, except: [] }],
          tapped: true,
          attacking: { kind: "recall", name },
        },
      ];
    },
  );
  return effects.length > 0 ? execute(ctx, { kind: "simultaneously", effects }) : outcomeOf([]);
}

/** 702.105a */
function explainNoDethrone(game: Game, { attacker, defender }: GameEvent<"attack">): void {
  const most = Math.max(...apnapOrder(game).map((id) => playerOf(game, id).life));
  if (isPlayer(defender) && playerOf(game, defender).life === most) return;
  const reason = isPlayer(defender) ? "does not have the most life" : "is not a player";
  game.log?.didNot(
    `${nameOf(game, attacker)}'s dethrone does not trigger, because ${nameOf(game, defender)} ${reason}.`,
    "702.105a",
  );
}

export const attackTriggers = {
  statics: { boastsTwice: { phrase: null } },
  amounts: {
    boastsAllowed: {
      reads: ["anything"],
      value: ({ game, source }) =>
        affecting(game, "boastsTwice")(source).some(({ ctx }) => isActive(game, ctx.controller)) ? 2 : 1,
      words: null,
    },
  },
  effects: { createMyriad: { run: createMyriad, phrase: null } },
  hooks: {
    afterChanges: onlyWhen({ events: ["attack"] }, (game, batch) => {
      for (const event of (game.log && batch?.events) ?? []) {
        if (event.kind === "attack" && hasKeyword(game, event.attacker, "dethrone")) explainNoDethrone(game, event);
      }
    }),
  },
} satisfies Mechanic;
