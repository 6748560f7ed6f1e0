import type { Instructions, Modal } from "../../ir/instructions.ts";
import { walk } from "../../ir/node.ts";
import type { Context } from "../context.ts";
import { legalTargets } from "../stack/targets.ts";
import type { Part } from "../state/object.ts";

const mindful = new WeakMap<object, boolean>();

/** Whether a piece of IR asks about the targets of a spell or ability. */
export function mindsTargets(tree: object | undefined): boolean {
  if (!tree) return false;
  let minds = mindful.get(tree);
  if (minds === undefined) {
    minds = false;
    walk(tree, (record) => {
      minds ||=
        "kind" in record ? ["targets", "targetCount", "target"].includes(String(record.kind)) : "targets" in record;
    });
    mindful.set(tree, minds);
  }
  return minds;
}

/** 601.5: sets of targets to try where the cost depends on them. Each is one target for the first use of the word. */
export function sampleParts(ctx: Context, bodies: readonly (Instructions | Modal)[]): Part[][] {
  const all = bodies.flatMap((body): readonly Instructions[] => ("modes" in body ? body.modes : [body]));
  return all.flatMap((instructions) => {
    const [slot] = instructions.targets;
    const picks = slot ? legalTargets(ctx, slot).map((id) => [id]) : [];
    return [...picks, ...(!slot || slot.min === 0 ? [[]] : [])].map((ids) => [
      { instructions, targets: [ids], division: [] },
    ]);
  });
}
