import { readFileSync } from "node:fs";
import { relative } from "node:path";
import { describe, expect, it } from "vitest";
import type { CardSource } from "../../src/cards/printed.ts";
import { readScenarios } from "../../src/scenario/read/scenario.ts";
import { runScenario } from "../../src/scenario/run.ts";
import { ROOT } from "./shared-data.ts";

/** Makes a test of each scenario in these files. It must pass, and go word for word the same without the engine's caches. */
export function runAll(files: readonly string[], cards: () => CardSource): void {
  for (const file of files.toSorted()) {
    const name = relative(ROOT, file);
    describe(name, () => {
      for (const reading of readScenarios(readFileSync(file, "utf8"), name)) {
        it(reading.title, () => {
          const result = runScenario(reading, cards());
          const { status, message, checks } = result;
          expect(message ?? status).toBe("passed");
          expect(checks.length, "a scenario that is a test checks something").toBeGreaterThan(0);
          expect(runScenario(reading, cards(), { usesCaches: false })).toEqual(result);
        });
      }
    });
  }
}
