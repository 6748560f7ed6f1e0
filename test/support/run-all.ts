import { readFileSync } from "node:fs";
import { relative } from "node:path";
import { describe, expect, it } from "vitest";
import type { CardSource } from "../../src/cards/printed.ts";
import { readScenarios } from "../../src/scenario/read/scenario.ts";
import type { ScenarioResult } from "../../src/scenario/result.ts";
import { runScenario } from "../../src/scenario/run.ts";
import { ROOT } from "./shared-data.ts";

/** In sentences. A game of thousands of tokens or rounds takes many minutes without the caches. */
const LONGEST_UNCACHED = 2000;

/** A sentence's objects can include a namesake that a refusal named just before, and caches spare some refusals. */
const comparable = (result: ScenarioResult) => ({
  ...result,
  events: result.events.map(({ objects, ...rest }) => rest),
});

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
          if (result.events.length <= LONGEST_UNCACHED)
            expect(comparable(runScenario(reading, cards(), { usesCaches: false }))).toEqual(comparable(result));
        });
      }
    });
  }
}
