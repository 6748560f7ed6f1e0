import { setFlagsFromString } from "node:v8";

const FLAGS = [
  // The time is spread over thousands of small functions. With the usual budgets, inlining them costs more than it saves.
  "--max-inlined-bytecode-size-cumulative=100",
  "--max-inlined-bytecode-size=60",
];

/** For commands that play many games or compile many cards, and no others: V8 rejects code that was cached under other flags. */
export function tuneForLongRun(): void {
  for (const flag of FLAGS) setFlagsFromString(flag);
}
