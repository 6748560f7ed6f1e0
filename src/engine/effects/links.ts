/** Which of an object's abilities can be linked to each other (607.1, 607.5). */

import type { Ability } from "../../ir/ability.ts";
import type { Characteristics } from "../../ir/card.ts";
import type { Context } from "../context.ts";
import { copyContext } from "../context.ts";
import { flatMap } from "../lists.ts";
import type { ObjectId } from "../state/ids.ts";
import { objectOf } from "../state/read.ts";
import { markObject } from "../state/write.ts";
import { copiableValuesOf } from "../view/view.ts";

declare module "../state/object.ts" {
  interface ObjectMarks {
    /** The `linkOf` the ability that exiled it. */
    exileLink: string;
  }
}

const PRINTED = "printed";
const texts = new WeakMap<Characteristics, ReadonlySet<unknown>>();

function textsIn(tree: unknown): unknown[] {
  if (typeof tree !== "object" || tree === null) return [];
  return [...("text" in tree ? [tree.text] : []), ...flatMap(Object.values(tree), textsIn)];
}

/** 607.1a: an ability within another counts as printed too. */
function isPrintedOn(face: Characteristics, ability: Ability): boolean {
  const own = texts.get(face) ?? new Set(textsIn(face.abilities));
  texts.set(face, own);
  return "text" in ability && own.has(ability.text);
}

/** How the source came by the ability. Only abilities that it came by in the same way are linked. */
export function linkOf({ game, source, ability, grantor }: Context): string {
  if (grantor !== null && grantor !== source) return `granted by ${grantor}`;
  const { base, card, faceDown } = objectOf(game, source);
  if (!ability || [base, ...(card?.faces ?? [])].some((face) => isPrintedOn(face, ability))) return PRINTED;
  const values = copiableValuesOf(game, source);
  if (grantor === source && ability.kind === "activated" && !isPrintedOn(values, ability)) return "borrowed";
  return values === base || values === faceDown ? PRINTED : `copied from ${values.name}`;
}

/** 607.2a, 607.2b */
export function markExiled(ctx: Context, arriving: ObjectId): void {
  markObject(ctx.game, arriving, { exiledWith: ctx.source, exileLink: linkOf(ctx) });
}

/** Whether what exiled the card is linked to this ability or, if another object exiled it, is that object's own. */
export function isLinkedExile(ctx: Context, card: ObjectId): boolean {
  const { exiledWith, exileLink = PRINTED } = objectOf(ctx.game, card).marks;
  if (exiledWith === undefined) return false;
  const isOwn = exiledWith === ctx.source;
  return exileLink === linkOf(isOwn ? ctx : copyContext(ctx, { source: exiledWith, grantor: null }));
}
