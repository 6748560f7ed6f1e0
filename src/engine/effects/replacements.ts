import type { Effect } from "../../ir/effect.ts";
import { quantity } from "../characteristics/evaluate/amount.ts";
import { counted, nameOf, sourceOf } from "../characteristics/words/names.ts";
import type { Context } from "../context.ts";
import { contextOf, type Frame, frameOf } from "../context.ts";
import { withCounters } from "../events/move.ts";
import { routinely } from "../explanation.ts";
import type { Game } from "../game.ts";
import type { Mechanic } from "../rulebook.ts";
import type { ObjectId } from "../state/ids.ts";
import { markGame, updateObject } from "../state/write.ts";
import { followAsItEnters } from "./as-it-enters.ts";
import { execute } from "./execute.ts";
import { insteadOf } from "./instead.ts";

declare module "../state/state.ts" {
  interface GameMarks {
    /** What is still to be done for having skipped a step or a turn. */
    afterSkipping: readonly { readonly frame: Frame; readonly effect: Effect }[] | undefined;
  }
}

/** 614.10b: it is the first thing that happens in the next step that does occur. */
export function actAfterSkipping(game: Game): void {
  const due = game.state.marks.afterSkipping;
  if (!due) return;
  markGame(game, { afterSkipping: undefined });
  for (const { frame, effect } of due) {
    const ctx = contextOf(game, frame);
    game.log?.say(`The rest of ${sourceOf(ctx)} happens now, before anything else.`, "614.10b");
    execute(ctx, effect);
  }
}

function entering(ctx: Context, id: ObjectId): string {
  const name = nameOf(ctx.game, id);
  return ctx.source === id ? `${name} is to enter` : `${sourceOf(ctx)} makes ${name} enter`;
}

export const replacements = {
  replacements: {
    instead: {
      apply: (ctx, { effect }, event) => {
        if (event.kind !== "turnBegins" && event.kind !== "stepBegins") return [insteadOf(event, ctx, effect)];
        const { game } = ctx;
        markGame(game, { afterSkipping: [...(game.state.marks.afterSkipping ?? []), { frame: frameOf(ctx), effect }] });
        return [];
      },
    },
    skip: { apply: () => [] },
    first: {
      explainsItself: true,
      apply: (ctx, node, event) => {
        routinely(ctx.game, ["614.1c"], () =>
          ctx.game.log?.say(
            `${sourceOf(ctx)} applies first.`,
            event.kind === "move" ? "614.1c" : "614.1a",
            ctx.ability?.rule,
          ),
        );
        if (event.kind === "move" && event.to === "battlefield")
          return [followAsItEnters(ctx, node.effect, event).move];
        execute(ctx, node.effect);
        return [event];
      },
    },
    entersTapped: {
      explainsItself: true,
      applies: (_ctx, _node, event) => event.kind === "move" && event.to === "battlefield",
      apply: (ctx, _node, event) => {
        if (event.kind !== "move") return [event];
        const { game } = ctx;
        updateObject(game, event.arriving, { tapped: true });
        game.log?.say(`${entering(ctx, event.arriving)} tapped.`, "614.1d", ctx.ability?.rule);
        return [event];
      },
    },
    entersWithCounters: {
      changesCounters: true,
      explainsItself: true,
      applies: (_ctx, _node, event) => event.kind === "move" && event.to === "battlefield",
      apply: (ctx, node, event) => {
        if (event.kind !== "move") return [event];
        const amount = quantity(ctx, node.amount);
        ctx.game.log?.say(
          `${entering(ctx, event.arriving)} with ${counted(amount, `${node.counter} counter`)}.`,
          "614.1c",
          ctx.ability?.rule,
        );
        return [withCounters(event, node.counter, amount)];
      },
    },
  },
  statics: { modify: { phrase: null }, cant: { phrase: null } },
} satisfies Mechanic;
