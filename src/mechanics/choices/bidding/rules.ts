import { includes } from "../../../engine/characteristics/evaluate/fits.ts";
import { select } from "../../../engine/characteristics/evaluate/select.ts";
import { nameOf, namesOf } from "../../../engine/characteristics/words/names.ts";
import type { Context, Outcome } from "../../../engine/context.ts";
import { recall } from "../../../engine/context.ts";
import { askNumber, askYesNo } from "../../../engine/decisions/ask.ts";
import { LimitReached } from "../../../engine/illegal.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { PlayerId } from "../../../engine/state/ids.ts";
import { playersFrom } from "../../../engine/state/players.ts";
import type { Effect } from "../../../ir/effect.ts";
import "./ir.ts";

/** A bid is no payment, so it may be more than the player's life total. */
function auction(ctx: Context, node: Effect<"auction">): Outcome {
  const { game, actor } = ctx;
  const prize = (): string => (node.for ? namesOf(game, select(ctx, node.for)) : nameOf(game, ctx.source));
  const bid = (player: PlayerId, min: number, max: number): number => {
    const size = askNumber(game, {
      purpose: "number",
      player,
      about: () => `how much life to bid for ${prize()}`,
      min,
      max,
    });
    game.log?.say(`${nameOf(game, player)} bids ${size} life for ${prize()}.`, "608.2d");
    return size;
  };
  let leader = actor;
  let high = node.opening === "any" ? bid(actor, 0, Infinity) : bid(actor, node.opening, node.opening);
  const raises = (player: PlayerId): boolean =>
    askYesNo(game, { purpose: "may", player, about: () => `whether to top the bid of ${high} life`, assumed: false });
  for (let bids = 1; bids <= MOST_BIDS; bids++) {
    const next = playersFrom(game, leader).find(
      (player) => player !== leader && (!node.among || includes(ctx, node.among, player)) && raises(player),
    );
    if (next === undefined) return { done: true, entities: [leader], amount: high };
    high = bid(next, high + 1, Infinity);
    leader = next;
  }
  throw new LimitReached(`An auction has no more than ${MOST_BIDS} bids.`);
}

const MOST_BIDS = 1000;

export const bidding = {
  effects: { auction: { run: auction, phrase: null } },
  selectors: {
    highBidder: {
      reads: ["anything"],
      select: (ctx, { made }) => (made.kind === "did" ? recall(ctx, made.name).entities : []),
    },
  },
} satisfies Mechanic;
