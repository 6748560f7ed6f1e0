import type { Game } from "../game.ts";
import { type Context, type Outcome, recall, remember } from "../context.ts";
import { informative } from "../evaluate/select.ts";
import { copiableValuesOf } from "../view/view.ts";
import type { ObjectId } from "../state/ids.ts";
import { objectOf } from "../state/read.ts";
import { markObject } from "../state/write.ts";

/** What later words call a choice: "the chosen color", "the chosen player". */
export type Slot = "color" | "type" | "name" | "number" | "option" | "player" | "object";

declare module "../state/object.ts" {
  interface ObjectMarks {
    /** 607.2d. `as` is what the object was a copy of, if anything, since another card's abilities are not linked. */
    chosen: Readonly<Partial<Record<Slot, { readonly choice: Outcome; readonly as: string }>>>;
  }
}

function copiedName(game: Game, id: ObjectId): string {
  const { base, faceDown } = objectOf(game, id);
  const values = copiableValuesOf(game, id);
  return values === base || values === faceDown ? "" : values.name;
}

/** Keeps a choice for the rest of this ability, and for the abilities that are linked to it. */
export function keepChoice(ctx: Context, slot: Slot, choice: Outcome): void {
  const { game, source } = ctx;
  const name = `chosen ${slot}`;
  const byPlayer = ctx.distributed ? { ...ctx.memory[name]?.byPlayer, [ctx.actor]: choice } : undefined;
  const words = Object.values(byPlayer ?? { choice }).flatMap(({ word }) => word ?? []);
  remember(ctx, name, { ...choice, byPlayer, word: words.join(WORD_BREAK) });
  const { presence, marks } = objectOf(game, source);
  if (presence === "gone") return;
  markObject(game, source, { chosen: { ...marks.chosen, [slot]: { choice, as: copiedName(game, source) } } });
}

/** Stands between the words of an outcome, where several were chosen. */
export const WORD_BREAK = "\n";

function markedOn(ctx: Context, id: ObjectId | null, slot: Slot): Outcome | undefined {
  const kept = id === null ? undefined : objectOf(ctx.game, id).marks.chosen?.[slot];
  return id !== null && kept?.as === copiedName(ctx.game, id) ? kept.choice : undefined;
}

/** Undefined if no such choice was made, and then what refers to it does nothing (607.5a). */
export function choiceFor(ctx: Context, slot: Slot): Outcome | undefined {
  const name = `chosen ${slot}`;
  if (name in ctx.memory) return recall(ctx, name);
  return (
    markedOn(ctx, ctx.grantor, slot) ??
    markedOn(ctx, ctx.source, slot) ??
    markedOn(ctx, informative(ctx, ctx.source), slot)
  );
}

export function chosenWords(ctx: Context, slot: Slot): readonly string[] {
  const word = choiceFor(ctx, slot)?.word;
  return word ? word.split(WORD_BREAK) : [];
}
