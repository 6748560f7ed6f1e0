/**
 * Runs the XMage cases of `../shared`, and compares them with the lists in `test/xmage`.
 *
 *   npm run xmage                    the totals; what did not pass goes to a file
 *   npm run xmage -- WORDS...        only the cases whose text has one of these ids, names or keywords
 *   npm run xmage -- --show ID...    their text and their explanation
 *   npm run xmage -- --update        rewrites the list of passing cases
 */
import { readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { answer, brief } from "../src/scenario/report/answer.ts";
import { PLAIN } from "../src/scenario/report/style.ts";
import type { ScenarioResult } from "../src/scenario/result.ts";
import { ROOT, sharedPath } from "../test/support/shared-data.ts";
import { runCases, standing, writePassingList } from "../test/xmage/ratchet.ts";

const { values: flags, positionals: words } = parseArgs({
  allowPositionals: true,
  options: { update: { type: "boolean" }, show: { type: "boolean" }, out: { type: "string" } },
});
if (flags.update && words.length > 0) {
  console.error("--update needs all the cases. Leave the words out.");
  process.exit(2);
}

function sourceText({ file, line }: ScenarioResult): string {
  const lines = readFileSync(sharedPath(file), "utf8").split("\n");
  const end = lines.indexOf("---", line);
  return lines.slice(line - 1, end < 0 ? undefined : end).join("\n");
}

function section(heading: string, results: readonly ScenarioResult[]): string[] {
  return results.length === 0 ? [] : [`# ${heading} (${results.length})`, ...results.map((each) => brief(each, PLAIN))];
}

const escaped = words.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replaceAll("'", "''?"));
const results = runCases(words.length > 0 ? new RegExp(escaped.join("|"), "i") : undefined);
const now = standing(results);
const report = [
  ...section("Passed before, and no longer", now.regressed),
  ...section("Listed as wrong, but passing", now.notWrong),
  ...section("Failing", now.failing),
  ...section("Unsupported", now.unsupported),
].join("\n");

if (flags.show) for (const result of results) console.log(`${sourceText(result)}\n\n${answer(result, PLAIN)}\n`);
else if (words.length > 0) console.log(report);
else {
  const out = flags.out ?? join(tmpdir(), `xmage-${basename(ROOT)}.txt`);
  writeFileSync(out, `${report}\n`);
  console.log(`The cases that did not pass are in ${out}.`);
}
const supported = results.length - now.unsupported.length;
console.log(
  `${results.length} cases, ${supported} supported: ${now.passed.length} pass, ${now.wrong.length} are listed as wrong, ` +
    `${now.failing.length} fail. ${now.regressed.length} passed before and no longer do.`,
);
if (flags.update) writePassingList(now.passed.flatMap(({ id }) => id ?? []));
const regressions = flags.update ? 0 : now.regressed.length;
process.exitCode = now.failing.length + now.notWrong.length + regressions > 0 ? 1 : 0;
