import { abilitiesOf } from "../../../engine/characteristics/abilities.ts";
import { quantity } from "../../../engine/characteristics/evaluate/amount.ts";
import { eventsThisTurn } from "../../../engine/characteristics/evaluate/history.ts";
import { select } from "../../../engine/characteristics/evaluate/select.ts";
import { inForce } from "../../../engine/characteristics/view.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import type { Context, Outcome } from "../../../engine/context.ts";
import { askWord } from "../../../engine/decisions/ask.ts";
import { byChance } from "../../../engine/decisions/chance.ts";
import { act } from "../../../engine/events/perform.ts";
import { mentions } from "../../../engine/mana/abilities.ts";
import { randomBelow } from "../../../engine/state/random.ts";
import { markGame } from "../../../engine/state/write.ts";
import type { Effect } from "../../../ir/effect.ts";
import type { FlipResult } from "./ir.ts";
import { secondChances, withinLimit } from "./throws.ts";

/** 705.2: nobody calls a coin of which only the side matters. A result that was fixed beforehand calls heads. */
function toss({ game, actor: player }: Context, isCalled: boolean): FlipResult {
  const [fixed, ...later] = game.state.marks.flips ?? [];
  if (fixed) markGame(game, { flips: later });
  const [heads, tails] = isCalled ? (["win", "lose"] as const) : (["heads", "tails"] as const);
  if (fixed) return fixed === "heads" || fixed === "win" ? heads : tails;
  const about = (): string => `${nameOf(game, player)}'s coin flip`;
  const options = [{ label: heads }, { label: tails }];
  const assumed = randomBelow(game.state, 2);
  const side = byChance<"option">(game, {
    kind: "option",
    purpose: "word",
    player,
    about,
    options,
    assumed,
    forced: false,
  });
  return side === 0 ? heads : tails;
}

export function flipCoins(ctx: Context, { amount, stopsAtLoss, for: whom }: Effect<"flipCoins">): Outcome {
  const entities = whom ? select(ctx, whom) : [];
  const { game, actor: player } = ctx;
  const text = ctx.ability ? { ...ctx.ability, kind: undefined } : abilitiesOf(game, ctx.source).spell;
  const isCalled = !mentions(text, ({ result }) => result === "heads" || result === "tails");
  const count = amount === "until one is lost" ? undefined : withinLimit(quantity(ctx, amount));
  const results: FlipResult[] = [];
  const isFirst = !eventsThisTurn(game.state.history, "flip").some((event) => event.player === player);
  const isRigged = isFirst && inForce(game, "winsFirstFlips").some((each) => each.ctx.controller === player);
  const areAtOnce = count !== undefined && !stopsAtLoss;
  while (count === undefined ? results.at(-1) !== "lose" : results.length < count) {
    if (stopsAtLoss && results.at(-1) === "lose") break;
    withinLimit(results.length);
    const tossed: FlipResult[] =
      isRigged && (areAtOnce || results.length === 0)
        ? [isCalled ? "win" : "heads"]
        : Array.from({ length: withinLimit(2 ** secondChances(ctx, "coins")) }, () => toss(ctx, isCalled));
    const options = (["win", "lose", "heads", "tails"] as const).filter((each) => tossed.includes(each));
    const result =
      options.length === 1 && options[0] ? options[0] : askWord(game, player, () => "which flip to keep", options);
    const whose = entities[results.length];
    const how = isCalled ? `and ${result}s the flip` : `which comes up ${result}`;
    game.log?.say(
      `${nameOf(game, player)} flips a coin${whose === undefined ? "" : ` for ${nameOf(game, whose)}`}, ${how}.`,
      "705.2",
    );
    act(ctx, [{ kind: "flip", player, result }]);
    results.push(result);
  }
  return { done: true, entities, amount: results.length, flips: results };
}
