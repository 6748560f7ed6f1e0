/** The committed lists of cases that pass, and of cases whose expectation is at fault. */
import { readFileSync, writeFileSync } from "node:fs";
import { parse } from "yaml";
import { isRuleNumber } from "../../src/rules/citation.ts";

export function readIds(file: string): Set<string> {
  return new Set(readFileSync(file, "utf8").split(/\s+/).filter(Boolean));
}

export function writeIds(file: string, ids: readonly string[]): void {
  writeFileSync(file, `${ids.toSorted().join("\n")}\n`);
}

/** Each line of the file is `ID: {rule: NUMBER, reason: TEXT}`. */
export function idsWithRules(file: string): string[] {
  const entries: Record<string, Record<string, string>> = parse(readFileSync(file, "utf8"), { schema: "failsafe" });
  return Object.entries(entries || {}).map(([id, { rule = "", reason = "", ...rest }]) => {
    if (isRuleNumber(rule) && reason !== "" && Object.keys(rest).length === 0) return id;
    throw new Error(`${file}: ${id} needs {rule: NUMBER, reason: "TEXT"}, with a number that the rules have.`);
  });
}
