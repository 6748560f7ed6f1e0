/**
 * Asks the judges' questions of `../shared`, and prints how many are answered and how well.
 *
 *   npm run questions                  the figures, with the third that is set aside apart
 *   npm run questions -- --open        only the other two thirds
 *   npm run questions -- --update      also rewrites the list of right answers
 *   npm run questions -- --out FILE    also writes each of those with its answer and the judge's, a JSON object a line
 *   npm run questions -- ID|TEXT...    shows those, or any other question, in full; --debug adds how each was staged
 */

import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { compileCard } from "../src/compile/compile.ts";
import { askShared } from "../test/questions/ask-shared.ts";
import { debugLines } from "../test/questions/debug.ts";
import { agrees, citesAlike, isAnswered, isSetAside, judgesQuestions } from "../test/questions/judges.ts";
import { named, standing, writeRightList } from "../test/questions/ratchet.ts";
import { sharedCards } from "../test/support/shared-data.ts";

const { values: flags, positionals: ids } = parseArgs({
  allowPositionals: true,
  options: {
    debug: { type: "boolean" },
    open: { type: "boolean" },
    out: { type: "string" },
    update: { type: "boolean" },
  },
});
if (flags.update && (flags.open || ids.length > 0)) {
  console.error("--update needs all the questions.");
  process.exit(2);
}
const cards = sharedCards();
const isSupported = (name: string): boolean => {
  const card = cards.find(name);
  return card !== undefined && compileCard(card).ok;
};

const typed = ids
  .filter((id) => id.includes(" "))
  .map((question) => ({ id: "", question, answer: "", verdict: null, rules: [], cards: [] }));
const listed = judgesQuestions().filter((row) =>
  ids.length > 0 ? ids.includes(row.id) && !isSetAside(row) : !flags.open || !isSetAside(row),
);
const rows = [...listed, ...typed].map((row) => {
  const start = performance.now();
  const result = askShared(row.question);
  return { row, result, milliseconds: performance.now() - start, isSupported: row.cards.every(isSupported) };
});

function share(what: string, tests: readonly (boolean | undefined)[]): string {
  const [held, all] = [tests.filter(Boolean).length, tests.filter((each) => each !== undefined).length];
  return `  ${what}: ${held} of ${all} (${all === 0 ? "-" : ((100 * held) / all).toFixed(1)}%)`;
}

function report(heading: string, some: typeof rows): void {
  if (some.length === 0) return;
  const answered = some.filter(({ result }) => isAnswered(result));
  const times = some.map(({ milliseconds }) => milliseconds).sort((a, b) => a - b);
  console.log(`${heading} (${some.length})`);
  console.log(
    share(
      "Answered, of those whose cards are all supported",
      some.filter((each) => each.isSupported).map(({ result }) => isAnswered(result)),
    ),
  );
  console.log(
    share(
      "Answered, of all",
      some.map(({ result }) => isAnswered(result)),
    ),
  );
  console.log(
    share(
      "The verdict agrees",
      answered.map(({ row, result }) => agrees(row, result)),
    ),
  );
  console.log(
    share(
      "A rule of the judge's is cited",
      answered.map(({ row, result }) => citesAlike(row, result)),
    ),
  );
  console.log(
    `  Time: ${times[times.length >> 1]?.toFixed(0)} ms at the median, ${times.at(-1)?.toFixed(0)} ms at most`,
  );
}

const open = rows.filter(({ row }) => !isSetAside(row));
if (ids.length > 0) {
  for (const { row, result } of rows) {
    console.log(
      `${row.id} ${row.question}\nJudge: ${row.answer} [${row.rules.join(", ")}]\n${result.status}: ${result.answer}`,
    );
    for (const { text, rules } of result.because) console.log(`  ${text} [${rules.join(", ")}]`);
    console.log(`${result.assumed.join(" ")}\n${result.scenario ?? ""}`);
    if (flags.debug) console.log(`${debugLines(row.question, cards).join("\n")}\n`);
  }
} else {
  report("The questions that the grammar was written with", open);
  report(
    "The third that is set aside",
    rows.filter(({ row }) => isSetAside(row)),
  );
  if (!flags.open) report("All", rows);
  const now = standing(rows);
  const faults = {
    "The verdict differs, and the judge is not listed as outdated": now.differing,
    "Listed as outdated, but agreed with": now.notOutdated,
    "Answered rightly before, and no longer": now.lost,
  };
  for (const [fault, some] of Object.entries(faults))
    if (some.length > 0) console.log(`${fault}: ${named(some).join(" ")}`);
  if (flags.update) writeRightList(now);
  const mendable = now.differing.filter(({ row }) => !isSetAside(row));
  process.exitCode = mendable.length + now.notOutdated.length + (flags.update ? 0 : now.lost.length) > 0 ? 1 : 0;
  console.log("The questions are RulesGuru's (https://rulesguru.org).");
}
if (flags.out) {
  const lines = open.map(({ row, result: { events: _, ...result }, ...rest }) =>
    JSON.stringify({ ...result, ...rest, id: row.id, judge: row }),
  );
  writeFileSync(flags.out, `${lines.join("\n")}\n`);
}
