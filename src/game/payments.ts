/** What a whole game does about a payment that takes more than tapping, besides asking how to make it. */
import type { Match } from "./match.ts";
import { advance, begin, inputCount, inputsOf, type Position, rewind } from "./position.ts";
import { type Input, isAside } from "./record.ts";

/**
 * The position before the player took on the cost that they are asked to pay: before they began the action (733.1), or
 * else before they agreed to the cost. Undefined if they had no say.
 */
export function beforeTheCost(position: Position): Position | undefined {
  const start = inputCount(position.checkpoint);
  const own = inputsOf(position, start).flatMap((input, at) => {
    const before = rewind(position, start + at);
    const isPass = typeof input === "object" && "kind" in input && input.kind === "pass";
    const isOwn = before.pending?.decider === position.pending?.decider;
    return isOwn && !isPass && !isAside(input) ? before : [];
  });
  const action = own.find(({ pending }) => pending?.decision === null);
  return action ?? own.findLast(({ pending }) => pending?.decision?.kind === "yesNo") ?? own.at(-1);
}

/** A game that was played with automatic payments, as one in which those were the answers and the next are asked. */
export function withPaymentsChosen(position: Position): Position {
  const { match, deal, reader } = position;
  if (match.setup.choosesPayments) return position;
  const choosing: Match = { ...match, setup: { ...match.setup, choosesPayments: true } };
  const inputs = inputsOf(position).values();
  return advance(begin({ match: choosing, deal, reader }), [], (_game, { decision }): Input | undefined =>
    decision?.kind === "payment" ? decision.assumed : inputs.next().value,
  );
}
