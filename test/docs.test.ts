/** What the docs, the examples and the help tell a reader to run. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { format } from "node:util";
import { Command } from "commander";
import { describe, expect, it, vi } from "vitest";
import { allCommands } from "../scripts/surface-files.ts";
import { ask, explain, explainAnswer, runScenarios, starterCards } from "../src/library/index.ts";
import { describeShared, sharedCards } from "./support/shared.ts";
import { firstMissing, programs, snippets } from "./support/snippets.ts";
import { temporaryFolder } from "./support/temporary.ts";

async function printedBy(file) {
  const lines = [];
  const log = vi.spyOn(console, "log").mockImplementation((...values) => lines.push(format(...values)));
  await import(file).finally(() => log.mockRestore());
  return lines.join("\n");
}

it.each(programs())("the program at $page:$line prints what is shown", async ({ code, language, output }) => {
  const file = join(temporaryFolder(), `snippet.m${language}`);
  writeFileSync(file, code);
  expect(output).toBeDefined();
  const printed = await printedBy(file);
  expect(firstMissing(output, printed), printed).toBeUndefined();
});

const scenarios = snippets().filter(({ language, code }) => language === "yaml" && /^players:/m.test(code));

it.each(scenarios.filter(({ page }) => page === "README.md"))(
  "the scenario at $page:$line needs no data",
  ({ code, output }) => {
    const [result] = runScenarios(code, starterCards());
    expect([result.status, firstMissing(output, explain(result))]).toEqual(["passed", undefined]);
  },
);

it("the README opens with the question that npm start answers", () => {
  const [{ code, output }] = snippets();
  const [, question] = code.match(/^judgecall ask "(.*)"$/m);
  expect(JSON.parse(readFileSync("package.json", "utf8")).scripts.start).toContain(question);
  const printed = explainAnswer(ask(question, starterCards()));
  expect(firstMissing(output, printed), printed).toBeUndefined();
});

describeShared("the scenarios of the docs", () => {
  it.each(scenarios)("$page:$line passes", ({ code }) => {
    expect(runScenarios(code, sharedCards()).flatMap(({ message }) => message ?? [])).toEqual([]);
  });
});

describe("command lines", () => {
  /** Reads each line that starts the program, and does none of the work. */
  function parseAll(text) {
    const lines = text.match(/(?<=^\s*(?:\$ )?)judgecall .*/gm) ?? [];
    for (const line of lines) {
      const program = new Command("judgecall").exitOverride().configureOutput({ writeOut() {}, writeErr() {} });
      for (const [, command] of allCommands(program)) command.action(() => {});
      const typed = line.match(/(?:"[^"]*"|'[^']*'|\S)+/g);
      const end = typed.findIndex((word) => /^[#|<>&]/.test(word));
      const words = typed.slice(1, end < 0 ? undefined : end).map((word) => word.replace(/^(["'])(.*)\1$/, "$2"));
      expect(() => program.parse(words, { from: "user" }), line).not.toThrow();
    }
    return lines;
  }

  it.each(allCommands())("%s --help has an example that it accepts", (name, command) => {
    let help = "";
    command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
    expect(parseAll(help.split(/^Examples?:/m)[1] ?? "").some((line) => line.startsWith(name))).toBe(true);
  });

  it("in the docs are accepted", () => {
    const shell = snippets().filter(({ language }) => language === "sh");
    expect(shell.flatMap(({ code }) => parseAll(code)).length).toBeGreaterThan(0);
  });
});
