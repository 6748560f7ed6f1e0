import { join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { TaskThreads } from "../src/node/threads/tasks.ts";
import { UserError } from "../src/text/user-error.ts";
import { ROOT } from "./support/shared-data.ts";

const entry = join(ROOT, "test/support/unruly-thread.mjs");
const threads = new TaskThreads("unruly", { threads: 1, megabytes: 64, waiting: 1, entry });
const run = (name, input?, options = {}) => threads.run(name, input, { seconds: 300, ...options });
afterAll(() => threads.close());

it("tells a refusal from a bug", async () => {
  const [refusal, bug] = await Promise.all(["refuse", "crash"].map((name) => run(name).catch((error) => error)));
  expect([refusal instanceof UserError, refusal.message]).toEqual([true, "Mend it."]);
  expect([bug instanceof UserError, bug.message]).toEqual([false, "A bug."]);
});

it("stops a task at its time limit, goes on to the one that waits, and refuses one too many", async () => {
  const [spun, doubled, extra] = await Promise.allSettled([
    run("spin", null, { seconds: 0.1 }),
    run("double", 2),
    run("double", 3),
  ]);
  expect([spun.reason.limit, doubled.value, extra.reason.limit]).toEqual(["time", 4, "queue"]);
});

it("stops a task at the limit of memory", async () => {
  await expect(run("hoard")).rejects.toMatchObject({ limit: "memory" });
  expect(await run("double", 4)).toBe(8);
});

it("stops a task that is called off", async () => {
  await expect(run("spin", null, { signal: AbortSignal.timeout(100) })).rejects.toMatchObject({ name: "TimeoutError" });
  expect(await run("double", 5)).toBe(10);
});
