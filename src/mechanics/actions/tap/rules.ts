import { eventsAlongside } from "../../../engine/characteristics/evaluate/alongside.ts";
import { fits, fitsIfGiven } from "../../../engine/characteristics/evaluate/fits.ts";
import { doing } from "../../../engine/characteristics/words/events.ts";
import { choiceText } from "../../../engine/characteristics/words/nouns.ts";
import type { Context } from "../../../engine/context.ts";
import { available, selectFor } from "../../../engine/decisions/choose.ts";
import type { GameEvent } from "../../../engine/events/event.ts";
import { canHappen } from "../../../engine/events/prohibitions.ts";
import { noteTapped } from "../../../engine/mana/ability-payments.ts";
import type { EffectHandler, Mechanic, PatternHandler } from "../../../engine/rulebook.ts";
import type { Id } from "../../../engine/state/ids.ts";
import { isIn, objectOf } from "../../../engine/state/read.ts";
import type { Filter } from "../../../ir/filter.ts";
import { isChoice } from "../../../ir/selector.ts";
import "./ir.ts";

/** 701.26 */
function verb(kind: "tap" | "untap"): EffectHandler<"tap" | "untap"> {
  const eventFor = (ctx: Context, object: Id): GameEvent => ({ kind, object, player: ctx.actor });
  const canChange = (ctx: Context, id: Id): boolean =>
    canHappen(ctx.game, eventFor(ctx, id)) &&
    !eventsAlongside(ctx, kind).some(({ object, player }) => object === id && player === ctx.actor);
  return {
    run: (ctx, { what }) => {
      const usable = (id: Id): boolean => (isChoice(what) ? canChange(ctx, id) : isIn(ctx.game, id, "battlefield"));
      const ids = selectFor(ctx, what, { usable, about: `what to ${kind}` });
      const changing = ids.filter((id) => objectOf(ctx.game, id).tapped !== (kind === "tap"));
      if (kind === "tap") noteTapped(ctx, changing);
      return { events: changing.map((id) => eventFor(ctx, id)) };
    },
    possible: (ctx, { what }) => available(ctx, what, (id) => canChange(ctx, id)),
    phrase: (ctx, { what }) => `${kind} ${choiceText(ctx, what)}`,
  };
}

/** Without the words "tapped" and "untapped", which say how it was before the event. */
function ofEitherStatus(filter: Filter): Filter {
  if (filter.kind !== "and") return filter;
  return { kind: "and", of: filter.of.filter((part) => (part.kind === "not" ? part.of : part).kind !== "tapped") };
}

function pattern(kind: "tap" | "untap"): PatternHandler<"becomesTapped" | "becomesUntapped"> {
  return {
    reads: [],
    on: () => [kind],
    words: (ctx, { object, player }) =>
      player
        ? doing(ctx, player, kind, `${kind}ped`, object)
        : doing(ctx, object, `become ${kind}ped`, `became ${kind}ped`),
    fit: (ctx, node, event) => {
      if ((event.kind !== "tap" && event.kind !== "untap") || event.kind !== kind) return undefined;
      const { object, player } = event;
      return fits(ctx, ofEitherStatus(node.object), object) && fitsIfGiven(ctx, node.player, player)
        ? { object, player }
        : undefined;
    },
  };
}

export const tapAndUntap = {
  effects: {
    tap: { ...verb("tap"), causes: "tap" },
    untap: { ...verb("untap"), causes: "untap" },
  },
  patterns: {
    becomesTapped: pattern("tap"),
    becomesUntapped: pattern("untap"),
  },
} satisfies Mechanic;
