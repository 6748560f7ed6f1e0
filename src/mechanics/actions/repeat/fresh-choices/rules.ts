import { everythingThatFits } from "../../../../engine/characteristics/evaluate/fits.ts";
import { nameOf } from "../../../../engine/characteristics/words/names.ts";
import { type Context, type Outcome, outcomeOf } from "../../../../engine/context.ts";
import { askOne } from "../../../../engine/decisions/ask.ts";
import { whoChooses } from "../../../../engine/decisions/chooser.ts";
import { execute } from "../../../../engine/effects/execute.ts";
import type { Mechanic } from "../../../../engine/rulebook.ts";
import type { Id } from "../../../../engine/state/ids.ts";
import type { Effect } from "../../../../ir/effect.ts";
import "./ir.ts";

/** Once nothing is left to choose, to pay again would change nothing. */
function chooseAfresh(ctx: Context, { chooser, of, cost }: Effect<"chooseAfresh">): Outcome {
  const { game } = ctx;
  const chosen: Id[] = [];
  const left = (): Id[] => everythingThatFits(ctx, of).filter((id) => !chosen.includes(id));
  do {
    const player = whoChooses(ctx, chooser);
    const card =
      player === undefined ? undefined : askOne(game, player, () => `a card for ${nameOf(game, ctx.source)}`, left());
    if (player === undefined || card === undefined) break;
    game.log?.say(`${nameOf(game, player)} chooses ${nameOf(game, card)}.`, "608.2d");
    chosen.push(card);
  } while (left().length > 0 && execute(ctx, { kind: "may", effect: { kind: "pay", cost } }).done);
  return outcomeOf(chosen.slice(-1));
}

export const freshChoices = { effects: { chooseAfresh: { run: chooseAfresh, phrase: null } } } satisfies Mechanic;
