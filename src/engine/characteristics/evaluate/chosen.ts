import type { Ability } from "../../../ir/ability.ts";
import type { Effect } from "../../../ir/effect.ts";
import { isKind, walk } from "../../../ir/node.ts";
import { type Context, copyContext, type Outcome, recall, remember } from "../../context.ts";
import { flatMap } from "../../lists.ts";
import type { ObjectId } from "../../state/ids.ts";
import { objectOf } from "../../state/read.ts";
import { markObject } from "../../state/write.ts";
import { linkOf } from "./links.ts";
import { objectToAskAbout } from "./select.ts";

/** What later words call a choice: "the chosen color", "the chosen player". */
export type Slot = "color" | "type" | "name" | "number" | "option" | "player" | "object";

const USED = ", and used";

declare module "../../state/object.ts" {
  interface ObjectMarks {
    /** 607.2d, by slot and by the `linkOf` the ability that made the choice. */
    chosen: Readonly<Record<string, Outcome>>;
  }
}

/** Whether the ability goes on to other instructions, for which the choice may have been made (607.1c). */
function goesOnAfter(ability: Ability | null, choice: Effect): boolean {
  let goesOn = false;
  walk(ability, (node) => {
    if (!isKind<Effect<"sequence">>(node, "sequence") || node.effects.at(-1)?.kind === choice.kind) return;
    walk(node.effects.slice(0, -1), (earlier) => {
      goesOn ||= earlier === choice;
    });
  });
  return goesOn;
}

/**
 * Keeps a choice for the rest of this ability, and for the abilities that are linked to it. One that an ability makes for
 * its own use does not take the place of one that is made only for other abilities to refer to.
 */
export function keepChoice(ctx: Context, node: Effect, slot: Slot, choice: Outcome): void {
  const { game, source } = ctx;
  const name = `chosen ${slot}`;
  const byPlayer = ctx.distributed ? { ...ctx.memory[name]?.byPlayer, [ctx.actor]: choice } : undefined;
  const words = flatMap(Object.values(byPlayer ?? { choice }), (each) => each.words ?? []);
  remember(ctx, name, { ...choice, byPlayer, words });
  const { presence, marks } = objectOf(game, source);
  if (presence === "gone") return;
  const key = `${slot} ${linkOf(ctx)}${goesOnAfter(ctx.ability, node) ? USED : ""}`;
  markObject(game, source, {
    chosen: { ...marks.chosen, [key]: byPlayer && words.length > 0 ? { ...choice, words, byPlayer } : choice },
  });
}

function markedOn(ctx: Context, id: ObjectId | null, slot: Slot): Outcome | undefined {
  const kept = id === null ? undefined : objectOf(ctx.game, id).marks.chosen;
  if (id === null || !kept) return undefined;
  const key = `${slot} ${linkOf(copyContext(ctx, { source: id }))}`;
  return kept[key] ?? kept[key + USED];
}

/** Undefined if no such choice was made, and then what refers to it does nothing (607.5a). */
export function choiceFor(ctx: Context, slot: Slot): Outcome | undefined {
  const name = `chosen ${slot}`;
  if (name in ctx.memory) return recall(ctx, name);
  return (
    markedOn(ctx, ctx.grantor, slot) ??
    markedOn(ctx, ctx.source, slot) ??
    markedOn(ctx, objectToAskAbout(ctx, ctx.source), slot)
  );
}

export function chosenWords(ctx: Context, slot: Slot): readonly string[] {
  return choiceFor(ctx, slot)?.words ?? [];
}
