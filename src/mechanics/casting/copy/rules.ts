import { type Context, outcomeOf } from "../../../engine/context.ts";
import { quantity } from "../../../engine/evaluate/amount.ts";
import { fits } from "../../../engine/evaluate/fits.ts";
import { inspect } from "../../../engine/evaluate/select.ts";
import { nameOf } from "../../../engine/explain.ts";
import { LimitReached } from "../../../engine/illegal.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { announceCopy, copyCard, offerNewTargets, putCopyOnStack } from "../../../engine/stack/copy.ts";
import { isObject, type ObjectId } from "../../../engine/state/ids.ts";
import { exists, objectOf } from "../../../engine/state/read.ts";
import { copiedValues } from "../../../engine/view/copy.ts";
import type { Effect } from "../../../ir/effect.ts";
import "./ir.ts";

const MOST_COPIES = 10_000;

function copyOnce(ctx: Context, node: Effect<"copySpell">, original: ObjectId): ObjectId[] {
  const { game, actor } = ctx;
  const { stack, zone } = objectOf(game, original);
  if (!stack) return zone === "battlefield" || !exists(game, original) ? [] : [copyCard(game, original, actor)];
  const copy = putCopyOnStack(game, original, actor, node.except && copiedValues(ctx, original, node.except));
  game.log?.say(`${nameOf(game, actor)} puts a copy of ${nameOf(game, original)} on the stack.`, "707.10");
  if (node.newTargets) offerNewTargets(game, copy, actor);
  announceCopy(game, copy, actor);
  return [copy];
}

export const copySpells = {
  effects: {
    copySpell: {
      run: (ctx, node) => {
        const count = quantity(ctx, node.count);
        if (count > MOST_COPIES) throw new LimitReached(`${count} copies would pass the limit of ${MOST_COPIES}.`);
        // A spell that has left the stack is copied as it last was (608.2h), and a card as it is now.
        const originals = inspect(ctx, node.object).filter(isObject);
        return outcomeOf(
          originals.flatMap((id) => Array.from({ length: count }, () => copyOnce(ctx, node, id)).flat()),
        );
      },
      phrase: () => "copy it",
    },
  },
  events: { copied: { subject: (event) => event.copy, commit: () => undefined } },
  patterns: {
    copies: {
      on: () => ["copied"],
      fit: (ctx, node, event) =>
        event.kind === "copied" && fits(ctx, node.player, event.player) && fits(ctx, node.spell, event.copy)
          ? { player: event.player, object: event.copy }
          : undefined,
    },
  },
} satisfies Mechanic;
