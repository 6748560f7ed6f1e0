import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { parse } from "yaml";
import type { ExplainedEvent } from "../../src/game/told.ts";
import { runScenarios } from "../../src/scenario/run.ts";
import { askShared } from "../questions/ask-shared.ts";
import { describeShared, sharedCards } from "../support/shared.ts";
import { ROOT } from "../support/shared-data.ts";

const FOLDER = join(ROOT, "test", "ask");

/** What happens, without the choices, which a scenario gives where the question left them to be assumed. */
const course = (events: readonly ExplainedEvent[]) =>
  events
    .filter(({ text, routine, assumed }) => !routine && !assumed && !/ chooses | is not legal\. /.test(text))
    .map(({ text }) => text);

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
        for (const words of [row.lacks ?? []].flat()) expect(result.answer).not.toContain(words);
        if (row.answer !== undefined) expect(result.answer).toBe(row.answer);
        if (row.first !== undefined) expect(result.because[0]?.rules).toContain(row.first);
        if (row.assumes !== undefined) expect(result.assumed).toEqual(row.assumes);
        if (row.writes !== undefined) expect(result.scenario).toContain(row.writes);
        if (result.events.length === 0 || result.scenario === null) return;
        const [played] = runScenarios(result.scenario, "asked", sharedCards());
        expect(played?.message ?? played?.status).toBe("passed");
        const asked = course(result.events);
        expect(course(played?.events ?? []).slice(0, asked.length)).toEqual(asked);
      });
    }
  });
}
