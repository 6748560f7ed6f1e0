/** The questions of RulesGuru (https://rulesguru.org), read in place, and how `ask` does on them. */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { AskResult } from "../../src/ask/result.ts";
import { sharedPath } from "../support/shared-data.ts";

export interface JudgesQuestion {
  readonly id: string;
  readonly question: string;
  readonly answer: string;
  readonly verdict: "yes" | "no" | "impossible" | null;
  readonly rules: readonly string[];
  readonly cards: readonly string[];
}

export function judgesQuestions(): JudgesQuestion[] {
  return readFileSync(sharedPath("questions", "rulesguru.jsonl"), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** A third of them are only ever counted, and never read, so that they show how the grammar does on new questions. */
export function isSetAside({ id }: JudgesQuestion): boolean {
  return createHash("sha256").update(id).digest().readUInt32BE(0) % 3 === 0;
}

export function isAnswered({ status }: AskResult): boolean {
  return status === "answered" || status === "depends" || status === "impossible";
}

/** Undefined unless both give a verdict. */
export function agrees(row: JudgesQuestion, result: AskResult): boolean | undefined {
  const ours = result.status === "impossible" ? "impossible" : result.verdict;
  return row.verdict === null || ours === null ? undefined : row.verdict === ours;
}

/** Whether a rule that the judge cites is among the reasons, the letter aside. Undefined if the judge cites none. */
export function citesAlike(row: JudgesQuestion, result: AskResult): boolean | undefined {
  const bare = (rule: string): string => rule.replace(/[a-z]+$/, "");
  const ours = result.because.flatMap(({ rules }) => rules.map(bare));
  return row.rules.length === 0 ? undefined : row.rules.some((rule) => ours.includes(bare(rule)));
}
