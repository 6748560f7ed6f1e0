import { openRules } from "../../node/open.ts";
import { rulePage } from "../../search/pages/rule-page.ts";
import { ruleLines } from "../../search/pages/rule-text.ts";
import { jsonLine, terminalStyle, write } from "../output.ts";

export interface RuleFlags {
  readonly search?: boolean;
  readonly limit?: number;
  readonly json?: boolean;
}

export async function showRule(asked: string, { search, limit, json }: RuleFlags): Promise<void> {
  const page = rulePage(asked, openRules(), { search, limit });
  if (page.kind === "search" && page.total === 0) process.exitCode = 1;
  await write(json ? jsonLine(page) : ruleLines(page, terminalStyle()).join("\n"));
}
