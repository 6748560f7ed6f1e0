import { basename } from "node:path";
import { normalizeName } from "../../cards/names.ts";
import { openCards } from "../../node/open.ts";
import { readText } from "../../node/read-text.ts";
import { Store } from "../../node/store/store.ts";
import { type Reading, readScenarios } from "../../scenario/read/scenario.ts";
import { answer, brief, totalsLine } from "../../scenario/report/answer.ts";
import { exitCode, noTotals } from "../../scenario/result.ts";
import { runScenario } from "../../scenario/run.ts";
import { UserError } from "../../text/user-error.ts";
import { jsonLine, terminalStyle, write } from "../output.ts";
import { openQuoter } from "./quoter.ts";

export interface RunFlags {
  readonly json?: boolean;
  readonly rules?: boolean;
  readonly why?: string;
  readonly whyNot?: string;
  readonly explore?: boolean;
  readonly bound: number;
  readonly only?: string;
  readonly verbose?: boolean;
  readonly quiet?: boolean;
}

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

export async function runFiles(files: readonly string[], flags: RunFlags): Promise<void> {
  const store = new Store();
  const cards = openCards(store);
  const quoter = flags.rules ? await openQuoter(store) : undefined;
  const style = terminalStyle(flags.verbose);
  const options = { why: flags.why, whyNot: flags.whyNot, explore: flags.explore ? flags.bound : undefined };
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
