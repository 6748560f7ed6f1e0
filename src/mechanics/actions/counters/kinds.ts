import { select } from "../../../engine/characteristics/evaluate/select.ts";
import { listed, nameOf } from "../../../engine/characteristics/words/names.ts";
import type { Context, Outcome } from "../../../engine/context.ts";
import { DONE, NOT_DONE, remember } from "../../../engine/context.ts";
import { askWord } from "../../../engine/decisions/ask.ts";
import { numberByChance } from "../../../engine/decisions/chance.ts";
import { together } from "../../../engine/effects/rounds.ts";
import { flatMap } from "../../../engine/lists.ts";
import type { Handlers } from "../../../engine/rulebook.ts";
import { shuffled } from "../../../engine/state/random.ts";
import { counterCount, countersOn } from "../../../engine/state/read.ts";
import type { Selector } from "../../../ir/selector.ts";
import { THAT_KIND } from "./ir.ts";
/** Instructions that single out a kind of counter for later words to speak of. */

/** Undefined for "that kind" where none was chosen. */
export const kindMeant = (ctx: Context, counter: string): string | undefined =>
  counter === THAT_KIND ? ctx.memory[THAT_KIND]?.words?.[0] : counter;

export const kindsOn = (ctx: Context, on: Selector): string[] => [
  ...new Set(
    flatMap(select(ctx, on), (id) =>
      Object.keys(countersOn(ctx.game, id)).filter((kind) => counterCount(ctx.game, id, kind) > 0),
    ),
  ),
];

const asOutcome = (kind: string | undefined): Outcome =>
  kind === undefined ? NOT_DONE : { ...DONE, amount: 1, words: [kind] };

function keepKind(ctx: Context, kind: string | undefined): Outcome {
  if (kind)
    ctx.game.log?.say(`The kind of counter that is chosen for ${nameOf(ctx.game, ctx.source)} is ${kind}.`, "608.2d");
  remember(ctx, THAT_KIND, asOutcome(kind));
  return asOutcome(kind);
}

export const counterKinds: Pick<Handlers["effects"], "chooseCounterKind" | "drawCounterKind" | "forEachCounterKind"> = {
  chooseCounterKind: {
    run: (ctx, { on }) => {
      const kinds = kindsOn(ctx, on);
      const about = (): string => `a kind of counter for ${nameOf(ctx.game, ctx.source)}`;
      return keepKind(ctx, kinds.length > 0 ? askWord(ctx.game, ctx.actor, about, kinds) : undefined);
    },
    phrase: () => "choose a counter",
  },
  drawCounterKind: {
    run: (ctx, { lackedBy, kinds }) => {
      const { game } = ctx;
      const had = kindsOn(ctx, lackedBy);
      const left = kinds.filter((kind) => !had.includes(kind));
      const [drawn] = shuffled(
        game.state,
        left.map((_kind, at) => at + 1),
      );
      const about = (): string => `the place of the random kind among ${listed(left)}`;
      return keepKind(
        ctx,
        drawn ? left[numberByChance(game, ctx.actor, about, [1, left.length], drawn) - 1] : undefined,
      );
    },
    phrase: () => "choose a kind of counter at random",
  },
  forEachCounterKind: {
    run: (ctx, { on, effect }) =>
      together(
        ctx,
        effect,
        kindsOn(ctx, on).map((kind) => ({ [THAT_KIND]: asOutcome(kind) })),
      ),
    phrase: null,
  },
};
