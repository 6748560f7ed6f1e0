/** Which of an object's abilities can be linked to each other (607.1, 607.5). */

import type { Ability } from "../../../ir/ability.ts";
import type { Characteristics } from "../../../ir/card.ts";
import type { Effect } from "../../../ir/effect.ts";
import { walk } from "../../../ir/node.ts";
import type { Modification } from "../../../ir/static.ts";
import type { Context } from "../../context.ts";
import { copyContext } from "../../context.ts";
import type { Game } from "../../game.ts";
import { flatMap } from "../../lists.ts";
import type { Id, ObjectId, PlayerId } from "../../state/ids.ts";
import { isIn, objectOf } from "../../state/read.ts";
import { sortAbilities } from "../../state/sorted-abilities.ts";
import { markObject } from "../../state/write.ts";
import { copiableValuesOf } from "../view.ts";
import { follow, withOtherComponents } from "./select.ts";

declare module "../../state/object.ts" {
  interface ObjectMarks {
    /** The `linkOf` the ability that exiled it. */
    exileLink: string;
    /** The words of that ability. */
    exiledBy: string;
    /** The player who was told to exile it. */
    exiler: PlayerId;
    /** What other cards have brought to it by merging with it. Each one's abilities are linked only to each other. */
    mergedIn: readonly Characteristics[];
  }
}

declare module "../../../ir/card.ts" {
  interface Characteristics {
    /** Where an object has become a copy: when, and the abilities that came from the original (607.5). */
    readonly copied?: { readonly at: number; readonly abilities: readonly Ability[] } | undefined;
  }
}

const PRINTED = "printed";
const texts = new WeakMap<object, ReadonlySet<unknown>>();

function textsIn(tree: unknown): unknown[] {
  if (typeof tree !== "object" || tree === null) return [];
  return [...("text" in tree ? [tree.text] : []), ...flatMap(Object.values(tree), textsIn)];
}

/** 607.1a: an ability within another counts as printed too. */
function isPrintedOn(face: Pick<Characteristics, "abilities">, ability: Ability): boolean {
  const own = texts.get(face) ?? new Set(textsIn(face.abilities));
  texts.set(face, own);
  return "text" in ability && own.has(ability.text);
}

/** The card that an activated ability was borrowed from. Those of different cards were never a pair (607.5). */
function lenderOf(game: Game, ability: Ability | null): string | undefined {
  if (ability?.kind !== "activated") return undefined;
  if (ability.loan) return objectOf(game, ability.loan.lender).base.name;
  return game.state.objects.find(({ base }) => sortAbilities(base.abilities).activated.includes(ability))?.base.name;
}

/** When the resolved effect began by which it has the ability, if one did. */
function gainedAt(game: Game, id: ObjectId, ability: Ability): number | undefined {
  const gives = (change: Modification): boolean =>
    change.kind === "gainAbilities" && change.abilities.includes(ability);
  return game.state.effects.find(
    ({ node, affected }) => node.kind === "modify" && affected.includes(id) && node.changes.some(gives),
  )?.timestamp;
}

/** How the source came by the ability. Only abilities that it came by in the same way are linked. */
export function linkOf({ game, source, ability, grantor }: Context): string {
  if (grantor !== null && grantor !== source) return `granted by ${grantor} from ${lenderOf(game, ability)}`;
  const { base, card, marks } = objectOf(game, source);
  const merged = ability && marks.mergedIn?.findIndex((face) => isPrintedOn(face, ability));
  if (typeof merged === "number" && merged >= 0) return `merged ${merged}`;
  if (!ability) return PRINTED;
  const values = copiableValuesOf(game, source);
  const copied = values === base ? undefined : values.copied;
  // Each copy effect gives new abilities, even with the words of those that the object had.
  const isCopied = copied && isPrintedOn(copied, ability);
  if (!isCopied && [base, ...(card?.faces ?? [])].some((face) => isPrintedOn(face, ability))) return PRINTED;
  if (grantor === source && ability.kind === "activated" && !isPrintedOn(values, ability))
    return `borrowed from ${lenderOf(game, ability)} at ${gainedAt(game, source, ability)}`;
  return copied ? `copied at ${copied.at}` : PRINTED;
}

/** 607.2a, 607.2b */
export function markExiled(ctx: Context, arriving: ObjectId): void {
  const marks = {
    exiledWith: ctx.source,
    exiler: ctx.actor,
    exileLink: linkOf(ctx),
    exiledBy: ctx.ability?.text ?? "",
  };
  for (const card of withOtherComponents(ctx.game, arriving)) markObject(ctx.game, card, marks);
}

/** 607.2q: what is exiled for a spell's cost is linked to the card's abilities only if that cost is printed on it too. */
export function unlinkOthersCost(ctx: Context, cost: Effect, cards: readonly Id[]): void {
  const { game, source } = ctx;
  const exiled = cards.map((id) => follow(ctx, id)).filter((id) => isIn(game, id, "exile"));
  if (exiled.length === 0 || ctx.ability || objectOf(game, source).zone !== "stack") return;
  let isPrinted = false;
  walk(objectOf(game, source).base.abilities, (node) => {
    isPrinted ||= node === cost;
  });
  for (const card of isPrinted ? [] : exiled) markObject(game, card, { exileLink: "another object's cost" });
}

/** Whether what exiled the card is linked to this ability or, if another object exiled it, is that object's own. */
export function isLinkedExile(ctx: Context, card: ObjectId, by: readonly string[] | undefined): boolean {
  const { exiledWith, exileLink = PRINTED, exiledBy = "" } = objectOf(ctx.game, card).marks;
  if (exiledWith === undefined || (by && !by.includes(exiledBy))) return false;
  const isOwn = exiledWith === ctx.source;
  return exileLink === linkOf(isOwn ? ctx : copyContext(ctx, { source: exiledWith, grantor: null }));
}
