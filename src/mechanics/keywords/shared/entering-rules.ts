import { counted, nameOf } from "../../../engine/characteristics/words/names.ts";
import type { Context, Outcome } from "../../../engine/context.ts";
import { beginEffects } from "../../../engine/effects/continuous.ts";
import { type Move, withCounters } from "../../../engine/events/move.ts";
import { canHappen } from "../../../engine/events/prohibitions.ts";
import type { ReplacementHandler } from "../../../engine/rulebook.ts";
import type { Ability } from "../../../ir/ability.ts";
import { gain, modify } from "../../../ir/build.ts";
import type { Duration } from "../../../ir/duration.ts";
import type { Selector } from "../../../ir/selector.ts";
import type { Replacement, ReplacementKinds } from "../../../ir/static.ts";
import { putEvent } from "../../actions/counters/verbs.ts";

export function grant(ctx: Context, affected: Selector, abilities: readonly Ability[], duration: Duration): Outcome {
  return beginEffects(ctx, modify(affected, gain(abilities)), duration);
}

/** A replacement that works out how many counters its permanent enters with. */
export function enteringWith<K extends keyof ReplacementKinds>(
  count: (ctx: Context, node: Replacement<K>, move: Move) => number,
  kindFor: (ctx: Context) => string = () => "+1/+1",
): ReplacementHandler<K> {
  return {
    changesCounters: true,
    explainsItself: true,
    apply: (ctx, node, event) => {
      if (event.kind !== "move") return [event];
      const [amount, counter] = [count(ctx, node, event), kindFor(ctx)];
      const counters = counted(amount, `${counter} counter`);
      ctx.game.log?.say(
        `Because of ${ctx.ability?.text.toLowerCase().replace(/\.$/, "")}, ${nameOf(ctx.game, event.arriving)} is to enter with ${counters}.`,
        ctx.ability?.rule,
        "614.1c",
      );
      return [withCounters(event, counter, amount)];
    },
  };
}

/** 614.17b: what can't happen can't be chosen. */
export const canGetCounters = (ctx: Context): boolean => canHappen(ctx.game, putEvent(ctx, ctx.source, "+1/+1", 1));
