// A thread's entry whose tasks misbehave.
import { register } from "tsx/esm/api";

register();
const { taskRunner } = await import("../../src/node/threads/job.ts");
const { UserError } = await import("../../src/text/user-error.ts");

export default taskRunner({
  unruly: async () => ({
    double: (number) => number * 2,
    refuse() {
      throw new UserError("Mend it.");
    },
    crash() {
      throw new TypeError("A bug.");
    },
    spin() {
      for (;;);
    },
    hoard() {
      for (const kept = []; ; ) kept.push(new Array(10_000).fill(kept));
    },
  }),
});
