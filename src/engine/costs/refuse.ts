import { type Refusal, refuse } from "../illegal.ts";

/** Refuses the action in progress for all these reasons, each told once, if there are any. */
export function refuseIfAny(reasons: readonly Refusal[]): void {
  if (reasons.length === 0) return;
  const [first, ...more] = reasons.filter(
    (each, at) => reasons.findIndex(({ reason }) => reason === each.reason) === at,
  );
  if (first) refuse(first, ...more);
}
