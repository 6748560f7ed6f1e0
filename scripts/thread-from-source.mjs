// A worker thread does not inherit the TypeScript loader of the program that starts it.
import { register } from "tsx/esm/api";

register();
export default (await import("../src/cli/thread.ts")).default;
