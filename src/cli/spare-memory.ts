import { setFlagsFromString } from "node:v8";

/**
 * Has garbage collected once the heap has grown by this many percent. Left alone, V8 lets it grow to several times what
 * is in use.
 */
export function spareMemory(growth: number): void {
  setFlagsFromString(`--heap-growing-percent=${growth}`);
}
