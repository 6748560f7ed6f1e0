/** The XMage cases, and the two committed lists that say what is expected of each. Needs no test runner. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Reading, readScenarios } from "../../src/scenario/read/scenario.ts";
import type { ScenarioResult } from "../../src/scenario/result.ts";
import { runScenario } from "../../src/scenario/run.ts";
import { idsWithRules, readIds, writeIds } from "../support/id-lists.ts";
import { ROOT, sharedCards, sharedPath } from "../support/shared-data.ts";

const PASSING = join(ROOT, "test", "xmage", "passing.txt");
const WRONG = join(ROOT, "test", "xmage", "wrong");

/** At most this share of the cases whose cards are all supported may be listed as wrong. */
export const MOST_WRONG = 0.07;

function yamlFiles(folder: string): string[] {
  const names = readdirSync(folder).filter((name) => name.endsWith(".yaml"));
  return names.sort().map((name) => join(folder, name));
}

/** With `wanted`, only the cases whose text it matches. The others are not even parsed. */
export function* cases(wanted?: RegExp): Generator<Reading> {
  for (const file of yamlFiles(sharedPath("cases", "xmage"))) {
    const parts = readFileSync(file, "utf8").split(/^(?=---$)/m);
    if (wanted && !parts.some((part) => wanted.test(part))) continue;
    // The others give way to their line ends, so that messages keep their line numbers.
    const text = parts.map((part) => (!wanted || wanted.test(part) ? part : part.replace(/.+/g, ""))).join("");
    yield* readScenarios(text, file.slice(sharedPath().length + 1));
  }
}

export function runCases(wanted?: RegExp): ScenarioResult[] {
  return Array.from(cases(wanted), (reading) => runScenario(reading, sharedCards()));
}

export function passingList(): Set<string> {
  return readIds(PASSING);
}

export function writePassingList(ids: readonly string[]): void {
  writeIds(PASSING, ids);
}

/** The ids of the wrong cases.  */
export function wrongList(): Set<string> {
  return new Set(yamlFiles(WRONG).flatMap(idsWithRules));
}

export interface Standing {
  readonly passed: readonly ScenarioResult[];
  readonly unsupported: readonly ScenarioResult[];
  /** Supported, not passing, and listed as wrong. */
  readonly wrong: readonly ScenarioResult[];
  /** Supported, not passing, and not listed. */
  readonly failing: readonly ScenarioResult[];
  /** On the passing list, and not passing. */
  readonly regressed: readonly ScenarioResult[];
  /** Listed as wrong, and passing. */
  readonly notWrong: readonly ScenarioResult[];
}

export function standing(results: readonly ScenarioResult[]): Standing {
  const passing = passingList();
  const wrong = wrongList();
  const passed = results.filter(({ status }) => status === "passed");
  const faulty = results.filter(({ status }) => status === "failed" || status === "invalid");
  return {
    passed,
    unsupported: results.filter(({ status }) => status === "unsupported"),
    wrong: faulty.filter(({ id = "" }) => wrong.has(id)),
    failing: faulty.filter(({ id = "" }) => !wrong.has(id)),
    regressed: results.filter(({ id = "", status }) => status !== "passed" && passing.has(id)),
    notWrong: passed.filter(({ id = "" }) => wrong.has(id)),
  };
}
