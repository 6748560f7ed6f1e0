/** Choices in which what is chosen affects what else can be. */
import type { Condition } from "../../ir/condition.ts";
import type { Selector } from "../../ir/selector.ts";
import { holds, measureOf, quantity } from "../characteristics/evaluate/amount.ts";
import { everythingThatFits } from "../characteristics/evaluate/fits.ts";
import { type Context, copyContext, outcomeOf } from "../context.ts";
import { CouldNotTell } from "../could-not-tell.ts";
import { flatMap } from "../lists.ts";
import type { Id } from "../state/ids.ts";
import { subsets } from "../subsets.ts";

export type Allows = (ids: readonly Id[]) => boolean;

/** How many sets are tried in looking for one that goes together. */
const MOST_SETS = 20_000;

export const goTogether =
  (ctx: Context, together: Condition): Allows =>
  (ids) =>
    holds(copyContext(ctx, { memory: { ...ctx.memory, together: outcomeOf(ids) } }), together);

/** Up to `size` candidates that go together. It tries each as the first, and adds the others in order. */
export function mostAllowed(candidates: readonly Id[], size: number, allowed: Allows): readonly Id[] {
  let best: Id[] = [];
  for (let start = 0; start < candidates.length && best.length < size; start++) {
    const ids: Id[] = [];
    for (const id of candidates.slice(start)) if (ids.length < size && allowed([...ids, id])) ids.push(id);
    if (ids.length > best.length) best = ids;
  }
  return best;
}

/** For "with total power 12 or greater": the greatest first, since no other set of a size comes to more. */
function greatestFirst(ctx: Context, together: Condition | undefined, candidates: readonly Id[]): Id[] | undefined {
  const total = together?.kind === "compare" && together.comparison === ">=" ? together.left : undefined;
  if (typeof total !== "object" || total.kind !== "measured" || total.take !== "total") return undefined;
  const size = (id: Id): number => measureOf(ctx, total.measure, id) ?? 0;
  return candidates.toSorted((a, b) => size(b) - size(a));
}

/** The fewest candidates that make the choice in full, if any do. */
export function fewestAllowed(
  ctx: Context,
  node: Selector<"choose">,
  candidates: readonly Id[],
  allowed: Allows,
): readonly Id[] | undefined {
  const min = quantity(ctx, node.min);
  const max = Math.min(candidates.length, node.max === "any" ? Infinity : quantity(ctx, node.max));
  const quick = mostAllowed(candidates, min, allowed);
  if (quick.length === min && allowed(quick)) return quick;
  const ranked = greatestFirst(ctx, node.together, candidates);
  let tries = 0;
  for (let size = min; size <= max; size++) {
    for (const ids of ranked ? [ranked.slice(0, size)] : subsets(candidates, size)) {
      if (++tries > MOST_SETS) throw new CouldNotTell({ search: "choice", limit: MOST_SETS, unit: "sets" });
      if (allowed(ids)) return ids;
    }
  }
  return undefined;
}

/** "A Swamp and a Forest": whether each of the choices among these parts can have objects of its own. */
export function haveEnough(ctx: Context, parts: readonly Selector[], usable: (id: Id) => boolean): boolean {
  const places = flatMap(parts, (part): { candidates: Id[] }[] => {
    const choice = part.kind === "bind" ? part.of : part;
    if (choice.kind !== "choose") return [];
    const candidates = everythingThatFits(ctx, choice.filter).filter(usable);
    return Array.from({ length: Math.min(quantity(ctx, choice.min), candidates.length + 1) }, () => ({ candidates }));
  });
  const holders = new Map<Id, (typeof places)[number]>();
  const fill = (place: (typeof places)[number], seen: Set<Id>): boolean =>
    place.candidates.some((id) => {
      if (seen.has(id)) return false;
      seen.add(id);
      const holder = holders.get(id);
      if (holder && !fill(holder, seen)) return false;
      holders.set(id, place);
      return true;
    });
  return places.every((place) => fill(place, new Set()));
}
