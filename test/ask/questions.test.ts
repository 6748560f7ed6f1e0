import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { runScenarios } from "../../src/scenario/run.ts";
import { askShared } from "../questions/ask-shared.ts";
import { describeShared, sharedCards } from "../support/shared.ts";
import { ROOT } from "../support/shared-data.ts";

const FOLDER = join(ROOT, "test", "ask");

for (const file of readdirSync(FOLDER).filter((name) => name.endsWith(".yaml"))) {
  describeShared(file, () => {
    for (const row of parse(readFileSync(join(FOLDER, file), "utf8"))) {
      it(row.ask, () => {
        const result = askShared(row.ask);
        expect(Object.keys(row).length, "a row expects something").toBeGreaterThan(1);
        expect(result.status, result.answer).toBe(row.status ?? "answered");
        if (row.verdict !== undefined) expect(result.verdict, result.answer).toBe(row.verdict);
        for (const words of [row.says ?? []].flat()) expect(result.answer).toContain(words);
        const rules = result.because.flatMap((reason) => reason.rules);
        expect(rules.length).toBeLessThanOrEqual(8);
        if (row.cites !== undefined) expect(rules).toContain(row.cites);
        if (result.status !== "answered" || result.scenario === null) return;
        const [played] = runScenarios(result.scenario, "asked", sharedCards());
        expect(played?.message ?? played?.status).toBe("passed");
      });
    }
  });
}
