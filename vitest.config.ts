import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  // The examples and the docs import the package by its name.
  resolve: { alias: { judgecall: fileURLToPath(new URL("src/node/library.ts", import.meta.url)) } },
  test: {
    include: ["src/**/*.test.ts", "test/**/*.test.ts"],
    maxWorkers: 2,
    // Time-outs only catch hangs. Speed is the benchmark's business.
    testTimeout: 600_000,
    hookTimeout: 600_000,
    // No test may depend on what the person who runs it has imported.
    env: { JUDGECALL_HOME: join(tmpdir(), `judgecall-test-no-data-${process.pid}`) },
  },
});
