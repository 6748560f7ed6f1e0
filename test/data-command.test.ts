import { spawn } from "node:child_process";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it, vi } from "vitest";
import { openCards } from "../src/node/open.ts";
import { CLI, finished, runCli, startCli } from "./support/cli.ts";
import { dataServer } from "./support/data-server.ts";
import { inventedCard, jsonLines } from "./support/invented-data.ts";
import { storedIn, temporaryFile, temporaryFolder } from "./support/temporary.ts";

const IMPORT = ["data", "import", "--cards", "-"];

async function homeWithOldCard() {
  const env = { JUDGECALL_HOME: temporaryFolder() };
  expect((await runCli(IMPORT, { env, input: jsonLines(inventedCard("Old")) })).stdout).toContain("Imported 1 card.");
  return env;
}

it("updates from overridden addresses, then shows counts, dates and damage", async () => {
  const { bulkUrl, rulesUrl } = await dataServer();
  const env = { JUDGECALL_HOME: temporaryFolder(), JUDGECALL_BULK_URL: bulkUrl, JUDGECALL_RULES_URL: rulesUrl };
  expect((await runCli(["data", "update"], { env })).code).toBe(0);
  expect(readdirSync(join(env.JUDGECALL_HOME, "search"), { recursive: true }).join()).toContain("facts");
  writeFileSync(join(env.JUDGECALL_HOME, "rulings.store"), "");
  const { code, stdout } = await runCli(["data", "status"], { env });
  expect(stdout).toMatch(/Cards: +2 cards.*\nRulings: .* is damaged.*\nRules: +4 rules, effective 2031-03-04/);
  expect(code).toBe(1);
});

it("keeps the old data when killed, and clears the remains next time", async () => {
  const env = await homeWithOldCard();
  const child = startCli(IMPORT, env);
  await vi.waitUntil(() => storedIn(env.JUDGECALL_HOME).length === 2, { timeout: 120_000 });
  child.kill("SIGKILL");
  await finished(child);
  expect(openCards(env.JUDGECALL_HOME).find("Old")?.name).toBe("Old");
  await runCli(IMPORT, { env, input: jsonLines(inventedCard("New")) });
  expect(storedIn(env.JUDGECALL_HOME)).toEqual(["cards.store"]);
});

it.runIf(process.platform !== "win32")("keeps the old data when a write fails part of the way", async () => {
  const env = await homeWithOldCard();
  const cards = temporaryFile("cards", jsonLines(...Array.from({ length: 30_000 }, (_, n) => inventedCard(`N${n}`))));
  // A limit on the size of files stands in for a full disk.
  const script = 'ulimit -f 2000; exec "$0" "$1" data import --cards "$2"';
  const { code, stderr } = await finished(
    spawn("sh", ["-c", script, process.execPath, CLI, cards], { env: { ...process.env, ...env } }),
  );
  expect([code, stderr]).toEqual([2, expect.stringMatching(/^error: Cannot write to the data folder .*\n$/)]);
  expect(openCards(env.JUDGECALL_HOME).find("Old")?.name).toBe("Old");
  expect(storedIn(env.JUDGECALL_HOME)).toEqual(["cards.store"]);
});

it.each([
  [["data", "import"], /^error: Nothing to import.*\n$/],
  [["data", "import", "--rules", "no\u001bsuch.txt"], /^error: Cannot read nosuch.txt: there is no such file.*\n$/],
  [["dtaa"], /Did you mean data/],
])("answers %j with a message and exit code 2", async (args, message) => {
  const result = await runCli(args, { env: { JUDGECALL_HOME: temporaryFolder() } });
  expect(result).toEqual({ code: 2, stdout: "", stderr: expect.stringMatching(message) });
});

it("ends quietly when its reader has gone", async () => {
  const child = startCli(["data", "status"]);
  child.stdout.destroy();
  expect(await finished(child)).toMatchObject({ code: 0, stderr: "" });
});

it("works as a bundle, away from node_modules, and has the package's version", async () => {
  const folder = temporaryFolder();
  const env = { ...process.env, JUDGECALL_HOME: temporaryFolder() };
  const node = (...args: string[]) => finished(spawn(process.execPath, args, { env }));
  cpSync(dirname(CLI), folder, { recursive: true });
  const bin = join(folder, "judgecall.js");
  expect((await node(bin, "--version")).stdout.trim()).toBe(JSON.parse(readFileSync("package.json", "utf8")).version);
  await node(bin, "data", "import", "--cards", temporaryFile("cards", jsonLines(inventedCard("Newt"))));
  expect(JSON.parse((await node(bin, "data", "status", "--json")).stdout).cards).toMatchObject({ count: 1 });
});
