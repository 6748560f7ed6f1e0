import { beforeAll, expect, it } from "vitest";
import { brief } from "../../src/scenario/report/answer.ts";
import { PLAIN } from "../../src/scenario/report/style.ts";
import type { ScenarioResult } from "../../src/scenario/result.ts";
import { describeShared } from "../support/shared.ts";
import { MOST_WRONG, passingList, runCases, type Standing, standing, wrongList } from "./ratchet.ts";

describeShared("the XMage cases", () => {
  let results: ScenarioResult[];
  let now: Standing;
  const lines = (some: readonly ScenarioResult[]) => some.map((result) => brief(result, PLAIN));
  beforeAll(() => {
    results = runCases();
    now = standing(results);
  });

  it("still pass if they have passed", () => {
    expect(lines(now.regressed)).toEqual([]);
  });

  it("pass or are listed as wrong, if their cards are supported", () => {
    expect(lines(now.failing)).toEqual([]);
  });

  it("do not pass if they are listed as wrong", () => {
    expect(lines(now.notWrong)).toEqual([]);
  });

  it("are seldom listed as wrong", () => {
    expect(now.wrong.length).toBeLessThanOrEqual((results.length - now.unsupported.length) * MOST_WRONG);
  });

  it("include every id that is listed", () => {
    const ids = new Set(results.map(({ id }) => id));
    expect([...passingList(), ...wrongList()].filter((id) => !ids.has(id))).toEqual([]);
  });
});
