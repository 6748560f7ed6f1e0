import { setFlagsFromString } from "node:v8";

/**
 * Has garbage collected sooner. Left alone, V8 lets the heap grow to several times what is in use, and an import makes
 * garbage of nearly all that it reads.
 */
export function spareMemory(): void {
  setFlagsFromString("--heap-growing-percent=30");
}
