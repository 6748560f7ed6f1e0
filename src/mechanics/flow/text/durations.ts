import type { Duration } from "../../../ir/duration.ts";
import type { Effect } from "../../../ir/effect.ts";
import { contains, isKind, UNSTATED } from "../../../oracle/index.ts";
import { rewriteSome } from "../../../oracle/tree.ts";

const isGranted = (node: object): boolean => "abilities" in node;

export const lacksDuration = (effect: Effect): boolean =>
  contains(effect, (node) => (isGranted(node) ? "skip" : node.duration === UNSTATED));

const hasDuration = (effect: Effect): boolean =>
  contains(effect, (node) =>
    isGranted(node) ? "skip" : node.duration !== undefined && node.duration !== UNSTATED && node.kind !== "delayed",
  );

/** Gives the duration to every part that has none. Undefined if there is no such part. */
export function lasting(effect: Effect, duration: Duration): Effect | undefined {
  if (contains(effect, (node) => (isGranted(node) || node.kind === "delayed" ? "skip" : node.kind === "play")))
    return undefined;
  return rewriteSome(effect, (node) => (Object.is(node, UNSTATED) ? duration : isGranted(node) ? node : undefined));
}

/** In "A and B until end of turn", the duration may be A's too. The reading in which it is not is dropped. */
export function leavesOneOut(conjuncts: readonly Effect[]): boolean {
  const first = conjuncts.findIndex(lacksDuration);
  return first >= 0 && conjuncts.slice(first + 1).some(hasDuration);
}

/** The duration of an instruction's first continuous effect, if it states one. */
export function durationOf(effect: Effect): Duration | undefined {
  let found: Duration | undefined;
  contains(effect, (node) => {
    if (isKind<Effect<"continuous">>(node, "continuous") && node.duration !== UNSTATED) found ??= node.duration;
    return isGranted(node) && "skip";
  });
  return found;
}
