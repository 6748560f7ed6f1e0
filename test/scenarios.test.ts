import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { describe, expect, it } from "vitest";
import { cardList } from "../src/cards/names.ts";
import type { CardSource } from "../src/cards/printed.ts";
import { starterCards } from "../src/cards/starter.ts";
import { readScenarios } from "../src/scenario/read/scenario.ts";
import { runScenario } from "../src/scenario/run.ts";
import { describeShared, sharedCards, sharedPath } from "./support/shared.ts";
import { ROOT } from "./support/shared-data.ts";

function scenarioFiles(folder: string): string[] {
  const names = readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" });
  return names.filter((name) => name.endsWith(".yaml")).map((name) => join(ROOT, folder, name));
}

function runAll(files: readonly string[], cards: () => CardSource): void {
  for (const file of files.toSorted()) {
    const name = relative(ROOT, file);
    describe(name, () => {
      for (const reading of readScenarios(readFileSync(file, "utf8"), name)) {
        it(reading.title, () => {
          const { status, message, checks } = runScenario(reading, cards());
          expect(message ?? status).toBe("passed");
          expect(checks.length, "a scenario that is a test checks something").toBeGreaterThan(0);
        });
      }
    });
  }
}

describe("the examples, on the starter set alone", () => {
  const starter = cardList(starterCards);
  runAll(scenarioFiles("examples"), () => starter);
});

describeShared("the examples, on the real cards", () => runAll(scenarioFiles("examples"), sharedCards));
describeShared("the core cases", () => runAll([sharedPath("cases", "core.yaml")], sharedCards));
describeShared("the cases about reasons", () => runAll([sharedPath("cases", "reasons.yaml")], sharedCards));
describeShared("the scenarios beside the code", () => runAll(scenarioFiles("src"), sharedCards));
