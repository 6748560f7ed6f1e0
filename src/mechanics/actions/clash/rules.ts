import { fits } from "../../../engine/characteristics/evaluate/fits.ts";
import { selectPlayers } from "../../../engine/characteristics/evaluate/select.ts";
import { manaValueOf } from "../../../engine/characteristics/view.ts";
import { doing } from "../../../engine/characteristics/words/events.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { type Context, DONE, NOT_DONE, type Outcome } from "../../../engine/context.ts";
import { askWord } from "../../../engine/decisions/ask.ts";
import { act } from "../../../engine/events/perform.ts";
import { flatMap } from "../../../engine/lists.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { PlayerId } from "../../../engine/state/ids.ts";
import { apnapOrder } from "../../../engine/state/players.ts";
import { objectsIn, topOfLibrary } from "../../../engine/state/read.ts";
import { reorderLibrary } from "../../../engine/state/write.ts";
import type { Effect } from "../../../ir/effect.ts";
import { NOTICE_OF_PLAYER } from "../../triggers/simple-events.ts";
import { reveal } from "../reveal/rules.ts";
import "./ir.ts";

declare module "../../../engine/events/event.ts" {
  interface EventKinds {
    clash: { player: PlayerId; won: boolean };
  }
}

/** 701.30 */
function run(ctx: Context, node: Effect<"clash">): Outcome {
  const { game, actor } = ctx;
  const rivals = selectPlayers(ctx, node.opponent);
  const clashing = apnapOrder(game).filter((player) => player === actor || rivals.includes(player));
  const shown = flatMap(clashing, (player) =>
    topOfLibrary(game, player, 1).map((card) => ({ player, card, value: manaValueOf(game, card) })),
  );
  const winner = shown.find((one) => shown.every((other) => other === one || other.value < one.value))?.player;
  for (const { player, card, value } of shown) {
    game.log?.say(
      `${nameOf(game, player)} clashes, and reveals ${nameOf(game, card)} with mana value ${value}.`,
      "701.30a",
    );
    reveal(game, player, [card]);
  }
  for (const { player, card } of shown) {
    if (askWord(game, player, () => `where ${nameOf(game, card)} goes`, ["top", "bottom"]) === "top") continue;
    reorderLibrary(game, player, [card, ...objectsIn(game, "library", player).slice(0, -1)]);
    game.log?.say(`${nameOf(game, player)} puts ${nameOf(game, card)} on the bottom of their library.`, "701.30c");
  }
  game.log?.say(`${winner === undefined ? "Nobody" : nameOf(game, winner)} wins the clash.`, "701.30d");
  act(
    ctx,
    clashing.map((player) => ({ kind: "clash", player, won: player === winner })),
  );
  return winner === actor ? DONE : NOT_DONE;
}

export const clash = {
  effects: { clash: { run, phrase: () => "clash" } },
  events: { clash: NOTICE_OF_PLAYER },
  patterns: {
    clashes: {
      reads: [],
      on: () => ["clash"],
      fit: (ctx, node, event) =>
        event.kind === "clash" && (event.won || !node.wins) && fits(ctx, node.player, event.player)
          ? { player: event.player, amount: Number(event.won) }
          : undefined,
      words: (ctx, { player, wins }) =>
        wins ? doing(ctx, player, "win a clash", "won a clash") : doing(ctx, player, "clash", "clashed"),
    },
  },
} satisfies Mechanic;
