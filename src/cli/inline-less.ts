import { setFlagsFromString } from "node:v8";

/**
 * The engine spreads its time over thousands of small functions. With V8's usual budget for inlining,
 * optimising them takes longer than it saves.
 */
const INLINE_LESS = "--max-inlined-bytecode-size-cumulative=200";

/** Only for commands that run long: V8 rejects code that was cached under other flags. */
export function inlineLess(): void {
  setFlagsFromString(INLINE_LESS);
}
