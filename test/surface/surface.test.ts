import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv } from "ajv";
import { describe, expect, it } from "vitest";
import { parse, parseAllDocuments } from "yaml";
import { KEY_HELP } from "../../scripts/scenario-keys.ts";
import { scenarioJsonSchema } from "../../scripts/scenario-schema.ts";
import { SURFACE_FILES } from "../../scripts/surface-files.ts";
import { SCENARIO_GUIDE } from "../../src/mcp/scenario-guide.ts";
import { readScenarios } from "../../src/scenario/read/scenario.ts";
import { ROOT } from "../support/shared-data.ts";

const read = (path) => readFileSync(join(ROOT, path), "utf8").replaceAll("\r\n", "\n");

it.each(Object.entries(SURFACE_FILES))("%s is up to date", (path, make) => {
  expect(make(), 'If this breaks nobody, or is meant to, run "npm run surface".').toBe(read(path));
});

it("the MCP server tells a model of each key that bears on a game", () => {
  const untold = Object.keys(KEY_HELP).filter((key) => !new RegExp(`\\b${key}\\b`).test(SCENARIO_GUIDE));
  expect(untold.join(" ")).toBe("note loyalty defense colors color_indicator layout card_faces");
});

describe("the scenarios' JSON Schema", () => {
  const validate = new Ajv({ allowUnionTypes: true }).compile(scenarioJsonSchema());

  it("accepts each of the project's scenarios", () => {
    const files = ["src", "examples"].flatMap((folder) =>
      readdirSync(join(ROOT, folder), { recursive: true }).flatMap((name) =>
        name.endsWith(".yaml") ? join(folder, name) : [],
      ),
    );
    const all = files.flatMap((file) =>
      parseAllDocuments(read(file), { merge: true }).map((each) => ({ file, value: each.toJS() })),
    );
    const refused = all.filter(({ value }) => value && !validate(value));
    expect(refused.map(({ file, value }) => `${file}: ${value.title}`)).toEqual([]);
    expect(all.length).toBeGreaterThan(500);
  });

  it.each([
    "steps: []",
    "{players: {A: {hnad: [Shock]}, B: {}}}",
    "{players: {A: {life: many}, B: {}}}",
    "{players: {A: {}, B: {}}, format: modern}",
    "{players: {A: {}, B: {}}, steps: [resolve: some]}",
    "{players: {A: {}, B: {}}, steps: [{repeat: 2, steps: [expect: [{zone: deck}]]}]}",
  ])("refuses %s, as the reader does", (text) => {
    expect([validate(parse(text)), "problems" in [...readScenarios(text, "test")][0]]).toEqual([false, true]);
  });
});
