import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

/** These replace a module, and so need all the others loaded afresh. */
const WITH_MOCKS = ["src/node/store/store.test.ts", "test/fields-read.test.ts"];

// The examples and the docs import the package by its name.
const resolve = { alias: { judgecall: fileURLToPath(new URL("src/node/library.ts", import.meta.url)) } };

const common = {
  // Games and the parser make much short-lived garbage.
  execArgv: ["--max-semi-space-size=64"],
  // Time-outs only catch hangs. Speed is the benchmark's business.
  testTimeout: 600_000,
  hookTimeout: 600_000,
  // No test may depend on what the person who runs it has imported.
  env: { JUDGECALL_HOME: join(tmpdir(), `judgecall-test-no-data-${process.pid}`) },
};

export default defineConfig({
  test: {
    globalSetup: "test/support/build-once.ts",
    projects: [
      // A worker loads and warms up the engine once, and keeps the cards that it has compiled.
      {
        resolve,
        test: { ...common, name: "shared", include: ["{src,test}/**/*.test.ts"], exclude: WITH_MOCKS, isolate: false },
      },
      { resolve, test: { ...common, name: "isolated", include: WITH_MOCKS } },
    ],
    maxWorkers: 2,
  },
});
