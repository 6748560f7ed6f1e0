import type { Agent, Answer, Decision, DecisionKind } from "../decisions/ask.ts";
import type { Id } from "../state/ids.ts";

/** An agent for trying a payment out, which picks the objects that it prefers, and of those the last first. */
export function preferring(prefers: (id: Id) => boolean): Agent {
  const answers: { [K in DecisionKind]?: (decision: Decision<K>) => Answer<K> } = {
    entities: ({ candidates, assumed }) =>
      candidates
        .toReversed()
        .sort((a, b) => Number(prefers(b)) - Number(prefers(a)))
        .slice(0, assumed.length),
  };
  return { decide: (_game, decision) => answers[decision.kind]?.(decision) };
}
