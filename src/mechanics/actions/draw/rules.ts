import { quantity } from "../../../engine/characteristics/evaluate/amount.ts";
import { fits } from "../../../engine/characteristics/evaluate/fits.ts";
import { eventsThisTurn } from "../../../engine/characteristics/evaluate/history.ts";
import { indexOf } from "../../../engine/characteristics/view.ts";
import { doing } from "../../../engine/characteristics/words/events.ts";
import { counted } from "../../../engine/characteristics/words/names.ts";
import { someone } from "../../../engine/characteristics/words/nouns.ts";
import { fact } from "../../../engine/characteristics/words/wording.ts";
import { outcomeOf, recall } from "../../../engine/context.ts";
import { askNumber } from "../../../engine/decisions/ask.ts";
import { after, NO_EVENTS } from "../../../engine/effects/stages.ts";
import type { GameEvent } from "../../../engine/events/event.ts";
import { cardDrawn, drawCards } from "../../../engine/events/library.ts";
import { prohibition } from "../../../engine/events/prohibitions.ts";
import { ASSUMING_AGENT, forkGame, type Game } from "../../../engine/game.ts";
import { withFields } from "../../../engine/lists.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { PlayerId } from "../../../engine/state/ids.ts";
import { isActive } from "../../../engine/state/players.ts";
import type { History } from "../../../engine/state/state.ts";
import "./ir.ts";

function isFirstInDrawStep(game: Game, draw: GameEvent<"draw">): boolean {
  if (game.state.turn.step !== "draw" || !isActive(game, draw.player)) return false;
  for (let moment = game.state.history; moment; moment = moment.earlier) {
    if (moment.events.some((event) => event !== draw && event.kind === "draw" && event.player === draw.player))
      return false;
    if (moment.events.some((event) => event.kind === "stepBegins")) break;
  }
  return true;
}

/** 121.2b, 121.3: an empty library is no obstacle, but a limit on the number of draws is. */
function canDraw(game: Game, player: PlayerId, count: number): boolean {
  if (prohibition(game, { kind: "draw", player })) return false;
  if (count < 2 || !indexOf(game).prohibitions.has("draw")) return true;
  const trial = forkGame(game, ASSUMING_AGENT);
  drawCards(trial, player, count - 1);
  return !prohibition(trial, { kind: "draw", player });
}

declare module "../../../engine/context.ts" {
  interface Outcome {
    /** The draws that came of it, whatever replaced them. */
    readonly drawn?: number;
  }
}

function drawsSince(game: Game, player: PlayerId, start: History | null): number {
  let count = 0;
  for (let moment = game.state.history; moment && moment !== start; moment = moment.earlier)
    for (const event of moment.events) if (event.kind === "draw" && event.player === player) count++;
  return count;
}

export const drawing = {
  effects: {
    draw: {
      causes: "draw",
      run: (ctx, node) => {
        const { game, actor: player } = ctx;
        const max = quantity(ctx, node.count);
        const about = (): string => "how many cards to draw";
        const count = node.upTo ? askNumber(game, { purpose: "number", player, about, min: 0, max }) : max;
        // 121.7: draws are no part of other events, and come after them.
        return after(NO_EVENTS, () => {
          const { history } = game.state;
          const cards = drawCards(game, player, count);
          // "That many" is the number that the instruction names, whatever became of the draws.
          return withFields(outcomeOf(cards, count), { done: count > 0, drawn: drawsSince(game, player, history) });
        });
      },
      oneAtATime: true,
      possible: (ctx, node) => canDraw(ctx.game, ctx.actor, node.upTo ? 1 : quantity(ctx, node.count)),
      phrase: (ctx, node) => `draw ${counted(quantity(ctx, node.count), "card")}`,
    },
  },
  amounts: {
    cardsDrawn: {
      reads: ["anything"],
      value: (ctx, { name }) => recall(ctx, name).drawn ?? 0,
      words: () => fact("the number of cards drawn"),
    },
  },
  selectors: {
    lastDrawn: {
      reads: ["history"],
      select: ({ game, actor }) => {
        const draw = eventsThisTurn(game.state.history, "draw").find(({ player }) => player === actor);
        const card = draw && cardDrawn(draw);
        return card === undefined ? [] : [card];
      },
    },
  },
  statics: { drawsFromBottom: { phrase: null } },
  patterns: {
    drawsSeveral: {
      reads: [],
      on: () => ["drawSeveral"],
      fit: (ctx, { player, least }, event) =>
        event.kind === "drawSeveral" && event.amount >= least && fits(ctx, player, event.player)
          ? { player: event.player, amount: event.amount }
          : undefined,
      words: (ctx, { player, least }) =>
        doing(ctx, player, `draw ${least} or more cards at once`, `drew ${least} or more cards at once`),
    },
    draws: {
      reads: ["history"],
      on: () => ["draw"],
      fit: (ctx, node, event) => {
        if (event.kind !== "draw" || !fits(ctx, node.player, event.player)) return undefined;
        if (node.exceptFirstInDrawStep && isFirstInDrawStep(ctx.game, event)) return undefined;
        if (node.onlyFirstInDrawStep && !isFirstInDrawStep(ctx.game, event)) return undefined;
        return { player: event.player, object: cardDrawn(event) };
      },
      words: (ctx, { player, exceptFirstInDrawStep }) => [
        exceptFirstInDrawStep ? undefined : someone(ctx, player),
        "draw a card",
        "drew a card",
      ],
      qualifiers: (_ctx, node) => [
        {
          without: { ...node, exceptFirstInDrawStep: undefined },
          fact: fact("that was the first card of the player's draw step", "504.1"),
        },
      ],
    },
  },
} satisfies Mechanic;
