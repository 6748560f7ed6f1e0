import { fits, fitsIfGiven } from "../../../engine/characteristics/evaluate/fits.ts";
import { inForce } from "../../../engine/characteristics/view.ts";
import { doing } from "../../../engine/characteristics/words/events.ts";
import { someone } from "../../../engine/characteristics/words/nouns.ts";
import { whole } from "../../../engine/characteristics/words/wording.ts";
import { affectedText } from "../../../engine/combat/statics.ts";
import type { Game } from "../../../engine/game.ts";
import { flatMap } from "../../../engine/lists.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { spellBodies } from "../../../engine/stack/objects.ts";
import { isObject, type ObjectId } from "../../../engine/state/ids.ts";
import { objectOf } from "../../../engine/state/read.ts";
import { each } from "../../../ir/build.ts";
import type { Filter } from "../../../ir/filter.ts";
import type { TargetSlot } from "../../../ir/instructions.ts";

function requires(filter: Filter, subtype: string): boolean {
  if (filter.kind === "and") return filter.of.some((part) => requires(part, subtype));
  if (filter.kind === "or") return filter.of.every((part) => requires(part, subtype));
  return filter.kind === "subtype" && filter.subtype === subtype;
}

function slotsOf(game: Game, id: ObjectId): readonly TargetSlot[] {
  const { ability, parts = [] } = objectOf(game, id).stack ?? {};
  // 700.2c: only the modes that were chosen count.
  if (parts.length > 0) return flatMap(parts, ({ instructions }) => instructions.targets);
  const bodies = ability ? [ability.body] : spellBodies(game, id);
  return flatMap(bodies, (body) => ("modes" in body ? flatMap(body.modes, ({ targets }) => targets) : body.targets));
}

export const targetShields = {
  filters: {
    canTargetOnly: {
      reads: ["anything"],
      test: ({ game }, { subtype }, id) => {
        const slots = isObject(id) ? slotsOf(game, id) : [];
        return slots.length > 0 && slots.every(({ filter }) => requires(filter, subtype));
      },
      words: (_ctx, { subtype }) => ["is", `able to target only a ${subtype}`],
    },
  },
  statics: {
    targetableDespite: {
      phrase: (ctx, { target, shield }) =>
        `${affectedText(ctx, each(target))} can be targeted as though it did not have ${shield}`,
    },
  },
  patterns: {
    targeted: {
      reads: ["anything"],
      on: () => ["target"],
      fit: (ctx, node, event) => {
        if (event.kind !== "target" || !fits(ctx, node.target, event.target)) return undefined;
        const { target, by, source, player } = event;
        if (
          !fitsIfGiven(ctx, node.player, player) ||
          !fitsIfGiven(ctx, node.by, by) ||
          !fitsIfGiven(ctx, node.source, source)
        )
          return undefined;
        const ignored =
          node.shield &&
          inForce(ctx.game, "targetableDespite").some(
            (effect) =>
              effect.node.shield === node.shield &&
              fits(effect.ctx, effect.node.target, target) &&
              fits(effect.ctx, effect.node.player, player),
          );
        return ignored ? undefined : { object: target, other: by, player };
      },
      words: (ctx, { target, by, source, player }) => {
        const whose = player ? whole` by what ${someone(ctx, player)} controls` : "";
        return [
          by || source ? undefined : someone(ctx, target),
          whole`be targeted${whose}`,
          whole`was targeted${whose}`,
        ];
      },
    },
    heldAttached: {
      reads: [],
      on: () => ["attach"],
      fit: (ctx, node, event) =>
        event.kind === "attach" && fits(ctx, node.host, event.host) && fits(ctx, node.object, event.object)
          ? { object: event.object, other: event.host }
          : undefined,
      words: (ctx, { object, host }) => doing(ctx, object, "be attached to", "was attached to", host),
    },
  },
} satisfies Mechanic;
