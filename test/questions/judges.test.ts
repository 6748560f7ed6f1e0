import { beforeAll, expect, it } from "vitest";
import { NO_REFERENCES } from "../../src/ask/references.ts";
import { describeShared } from "../support/shared.ts";
import { askShared } from "./ask-shared.ts";
import { judgesQuestions } from "./judges.ts";
import { named, outdatedList, rightList, type Standing, standing } from "./ratchet.ts";

describeShared("the judges' questions", () => {
  const listed = new Set([...rightList(), ...outdatedList()]);
  // The others are left to `npm run questions`: a question that is not answered takes the longest.
  const rows = judgesQuestions().filter(({ id }) => listed.has(id));
  let now: Standing;
  beforeAll(() => {
    now = standing(rows.map((row) => ({ row, result: askShared(row.question, { references: NO_REFERENCES }) })));
  }, 300_000);

  it("are still answered rightly if they have been", () => {
    expect(named(now.lost)).toEqual([]);
  });

  it("do not agree with a judge who is listed as outdated", () => {
    expect(named(now.notOutdated)).toEqual([]);
  });

  it("include every id that is listed", () => {
    expect(rows.length).toBe(listed.size);
  });
});
