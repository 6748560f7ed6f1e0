import type { Instructions, Modal } from "../../ir/instructions.ts";
import { kindsIn } from "../../ir/node.ts";
import { memoized } from "../../text/memoized.ts";
import type { Context } from "../context.ts";
import { copyContext } from "../context.ts";
import { flatMap } from "../lists.ts";
import { legalTargets } from "../stack/targets.ts";
import type { Id } from "../state/ids.ts";
import type { Part } from "../state/object.ts";

/** 601.5: sets of targets to try where the cost depends on them: none, each one alone, and all that there are at once. */
export function targetsToTry(ctx: Context, bodies: readonly (Instructions | Modal)[]): Part[][] {
  const all = flatMap(bodies, (body): readonly Instructions[] => ("modes" in body ? body.modes : [body]));
  return flatMap(all, (instructions) => {
    const legal: Id[][] = [];
    for (const slot of instructions.targets) legal.push(legalTargets(copyContext(ctx, { targets: legal }), slot));
    const none = legal.map((): Id[] => []);
    const singles = flatMap(legal, (ids, slot) => ids.map((id) => none.with(slot, [id])));
    return [none, ...singles, legal].map((targets) => [{ instructions, targets, division: [] }]);
  });
}

const ANNOUNCED: readonly string[] = ["x", "paid", "timesPaid", "chosenAsCast", "recall"];

const mentionsAnnouncement = memoized((tree: object): boolean => {
  const kinds = kindsIn(tree);
  return ANNOUNCED.some((kind) => kinds.has(kind));
});

/** Whether a piece of IR may ask about what was announced before the targets: X, or the costs that will be paid. */
export function dependsOnAnnouncement(tree: object | undefined): boolean {
  return tree !== undefined && mentionsAnnouncement(tree);
}

/** Whether X or an optional cost may decide what can be targeted, and so which modes can be chosen. */
export function targetsDependOnAnnouncement(body: Instructions | Modal): boolean {
  return "modes" in body ? body.modes.some(targetsDependOnAnnouncement) : dependsOnAnnouncement(body.targets);
}

export function hasModeCosts(body: Instructions | Modal): boolean {
  return "modes" in body && body.modes.some((mode) => mode.cost !== undefined);
}
