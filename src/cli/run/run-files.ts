import { basename } from "node:path";
import { normalizeName } from "../../cards/names.ts";
import { openCards, openRules } from "../../node/open.ts";
import { readText } from "../../node/read-text.ts";
import { type Reading, readScenarios } from "../../scenario/read/scenario.ts";
import { answer, brief, totalsLine } from "../../scenario/report/answer.ts";
import type { QuotedRule } from "../../scenario/report/cited-rules.ts";
import type { Style } from "../../scenario/report/style.ts";
import { exitCode, noTotals, type ScenarioResult } from "../../scenario/result.ts";
import { runScenario } from "../../scenario/run.ts";
import { UserError } from "../../text/user-error.ts";
import { paint, printWarning } from "../output.ts";

export interface RunFlags {
  readonly json?: boolean;
  readonly rules?: boolean;
  readonly why?: string;
  readonly explore?: boolean;
  readonly bound: number;
  readonly only?: string;
  readonly verbose?: boolean;
  readonly quiet?: boolean;
}

/** Longer lines are hard to read, however wide the terminal. */
const WIDEST = 110;

/** A file that can't be read is one invalid scenario, so that the others still run. */
function* readings(files: readonly string[]): Generator<Reading> {
  for (const file of files) {
    let text: string;
    try {
      text = readText(file);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      yield { title: basename(file), file, line: 0, problems: [{ line: 0, message: error.message }] };
      continue;
    }
    yield* readScenarios(text, file === "-" ? "standard input" : file);
  }
}

function isWanted({ id, title, line }: Reading, only: string | undefined): boolean {
  return only === undefined || line === 0 || id === only || normalizeName(title).includes(normalizeName(only));
}

interface Quoter {
  quote(result: ScenarioResult): QuotedRule[];
  lines(rules: readonly QuotedRule[], style: Style): string[];
}

async function openQuoter(): Promise<Quoter | undefined> {
  const edition = openRules();
  if (!edition) {
    printWarning('There are no rules to quote. Run "judgecall data update", or "judgecall data import --rules FILE".');
    return undefined;
  }
  const { ruleLines, ruleQuoter } = await import("../../scenario/report/cited-rules.ts");
  const quote = ruleQuoter(edition);
  return {
    quote: ({ events, why = [] }) => quote([...events, ...why.flatMap(({ reasons }) => reasons)]),
    lines: ruleLines,
  };
}

/** Waits for a slow reader, and lets a closed pipe end the run. */
function write(text: string): Promise<void> {
  return new Promise((resolve) => process.stdout.write(`${text}\n`, () => resolve()));
}

/** JSON escapes most control characters, but not all that a terminal obeys. */
function jsonLine(value: unknown): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(/[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g, escaped);
}

export async function runFiles(files: readonly string[], flags: RunFlags): Promise<void> {
  const cards = openCards();
  const quoter = flags.rules ? await openQuoter() : undefined;
  const { isTTY, columns } = process.stdout;
  const width = isTTY && columns > 40 ? Math.min(columns, WIDEST) : Number.POSITIVE_INFINITY;
  const style: Style = { paint, width, verbose: flags.verbose };
  const options = { why: flags.why, explore: flags.explore ? flags.bound : undefined };
  const totals = noTotals();
  let count = 0;
  for (const reading of readings(files)) {
    if (!isWanted(reading, flags.only)) continue;
    const { stack, ...result } = runScenario(reading, cards, options);
    totals[result.status] += 1;
    count += 1;
    process.exitCode = Math.max(Number(process.exitCode ?? 0), exitCode(result.status));
    if (stack && process.env.JUDGECALL_DEBUG) process.stderr.write(`${stack}\n`);
    if (flags.quiet && result.status === "passed") continue;
    const told = result.events.filter(({ routine }) => !routine || flags.verbose || flags.json);
    const citedRules = quoter?.quote({ ...result, events: told });
    if (flags.json) await write(jsonLine({ ...result, citedRules }));
    else if (flags.quiet) await write(brief(result, style));
    else await write((count > 1 ? "\n" : "") + answer(result, style, [quoter?.lines(citedRules ?? [], style) ?? []]));
  }
  if (count === 0) throw new UserError(`No scenario has the id "${flags.only}", or that text in its title.`);
  if (!flags.json && (flags.quiet || count > 1)) await write((flags.quiet ? "" : "\n") + totalsLine(totals));
}
