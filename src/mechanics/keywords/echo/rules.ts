import { holds } from "../../../engine/characteristics/evaluate/amount.ts";
import { fits } from "../../../engine/characteristics/evaluate/fits.ts";
import { inForce, permanentsOf } from "../../../engine/characteristics/view.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { fact } from "../../../engine/characteristics/words/wording.ts";
import type { Context } from "../../../engine/context.ts";
import { DONE, type Outcome } from "../../../engine/context.ts";
import { execute } from "../../../engine/effects/execute.ts";
import { perform } from "../../../engine/events/perform.ts";
import type { Game } from "../../../engine/game.ts";
import { onlyWhen } from "../../../engine/hook-conditions.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { ObjectId, PlayerId } from "../../../engine/state/ids.ts";
import { TURN_MARKS } from "../../../engine/state/parts.ts";
import { activePlayers } from "../../../engine/state/players.ts";
import { objectOf, playerOf } from "../../../engine/state/read.ts";
import { markPlayer } from "../../../engine/state/write.ts";
import type { Effect } from "../../../ir/effect.ts";
import { SELF } from "../../../ir/selector.ts";
import "./ir.ts";

declare module "../../../engine/state/state.ts" {
  interface PlayerMarks {
    /** What the player has controlled ever since the upkeep that is under way began, and since the one before it. */
    heldSinceThisUpkeep: readonly ObjectId[];
    heldSinceLastUpkeep: readonly ObjectId[];
  }
}

function echoIsDue({ game, source, controller }: Context): boolean {
  const held = playerOf(game, controller).marks.heldSinceLastUpkeep;
  if (held) return !held.includes(source);
  // Before the player's first upkeep, only what the game was set up with has been there long enough.
  const { origin, nature, defaultController } = objectOf(game, source);
  return origin !== source || nature !== "card" || defaultController !== controller;
}

function forget(game: Game, player: PlayerId, object: ObjectId): void {
  const { heldSinceThisUpkeep: now, heldSinceLastUpkeep: last } = playerOf(game, player).marks;
  if (now) markPlayer(game, player, { heldSinceThisUpkeep: now.filter((id) => id !== object) });
  if (last) markPlayer(game, player, { heldSinceLastUpkeep: last.filter((id) => id !== object) });
}

function payEcho(ctx: Context, { cost }: Effect<"echo">): Outcome {
  const { game, source: object, controller: player } = ctx;
  const others = inForce(game, "otherEchoCost").filter(
    (effect) => effect.ctx.controller === player && fits(effect.ctx, effect.node.of, object),
  );
  const isPaid = [...others.map(({ node }) => node.cost), cost].some(
    (each) => execute(ctx, { kind: "may", effect: { kind: "pay", cost: each } }).done,
  );
  if (!isPaid) return execute(ctx, { kind: "sacrifice", objects: SELF });
  perform(game, [{ kind: "upkeepPaid", object, player, keyword: "echo" }]);
  return DONE;
}

export const echo = {
  effects: { echo: { run: payEcho, phrase: null } },
  statics: { otherEchoCost: { phrase: null } },
  conditions: {
    echoIsDue: {
      reads: ["anything"],
      holds: echoIsDue,
      words: (ctx, node) =>
        fact(
          `${nameOf(ctx.game, ctx.source)} came under its controller's control ${holds(ctx, node) ? "since" : "before"} their last upkeep began`,
        ),
    },
  },
  hooks: {
    stepBegins: onlyWhen({ steps: ["upkeep"] }, (game) => {
      for (const player of activePlayers(game))
        markPlayer(game, player, { heldSinceThisUpkeep: permanentsOf(game, player) }, TURN_MARKS);
    }),
    stepEnds: onlyWhen({ steps: ["upkeep"] }, (game) => {
      for (const player of activePlayers(game)) {
        markPlayer(
          game,
          player,
          { heldSinceLastUpkeep: playerOf(game, player).marks.heldSinceThisUpkeep ?? [] },
          TURN_MARKS,
        );
      }
    }),
    afterChanges: onlyWhen({ events: ["controlChange"] }, (game, batch) => {
      for (const event of batch?.events ?? [])
        if (event.kind === "controlChange") forget(game, event.from, event.object);
    }),
  },
} satisfies Mechanic;
