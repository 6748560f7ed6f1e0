// A worker thread does not inherit the TypeScript loader of the program that starts it.
import { register } from "tsx/esm/api";

register();
const tasks = await import("../src/cli/thread.ts");
export default Object.assign((task) => tasks.default(task), tasks);
