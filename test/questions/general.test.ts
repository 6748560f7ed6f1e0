import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { rulePage } from "../../src/search/pages/rule-page.ts";
import { describeShared } from "../support/shared.ts";
import { ROOT } from "../support/shared-data.ts";
import { askShared, sharedReferences } from "./ask-shared.ts";

const rows = parse(readFileSync(join(ROOT, "test", "questions", "general.yaml"), "utf8"), { schema: "failsafe" });

describeShared("a general question", () => {
  it.each(Object.entries(rows))("%s", (question, wanted) => {
    const { status, answer, because } = askShared(question);
    const asked = because.flatMap(({ rules }) => rules).slice(0, 3);
    const searched = rulePage(question, sharedReferences().rules(), { search: true, limit: 3 }).matches;
    expect(["reference", "answered"], answer).toContain(status);
    for (const found of [asked, searched.map(({ number }) => number)])
      expect(
        found.filter((number) => wanted.includes(number)),
        `${found}`,
      ).not.toEqual([]);
  });
});
