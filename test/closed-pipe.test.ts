import { spawn } from "node:child_process";
import { expect, it } from "vitest";
import { CLI, finished } from "./support/cli.ts";
import { ROOT } from "./support/shared-data.ts";

it.each([
  ["--help", ""],
  ["run - --verbose", "players: {A: {}, B: {}}\nsteps: [at: turn 9]\n---\n".repeat(20)],
  ["card Shock", ""],
  ["search --syntax", ""],
  ["compile Shock", ""],
  ["deck -", "60 Forest"],
  ["sim - --goldfish --games 2 --workers 2", "40 Forest"],
  ["data status", ""],
  ["mcp", '{"jsonrpc": "2.0", "id": 1, "method": "tools/list"}\n'],
])("judgecall %s ends quietly when its reader has gone, as after | head", async (line, input) => {
  const child = spawn(process.execPath, [CLI, ...line.split(" ")], { cwd: ROOT });
  child.stdout.destroy();
  child.stdin.end(input);
  expect(await finished(child)).toEqual({ code: 0, stdout: "", stderr: "" });
});
