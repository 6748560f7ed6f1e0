import { expect } from "vitest";
import { type CliOptions, runCli } from "./cli.ts";
import { temporaryFile } from "./temporary.ts";

const RED = "24 Mountain\n12 Lightning Bolt\n24 Raging Goblin";
export const GREEN = "24 Forest\n24 Grizzly Bears\n12 Giant Growth";
export const decks = (): string[] => [temporaryFile("red.txt", RED), temporaryFile("green.txt", GREEN)];

/** The JSON of a run that succeeds, less what differs from run to run. */
export async function sim(args: readonly string[], options?: CliOptions): Promise<object> {
  const { code, stdout, stderr } = await runCli(["sim", ...args, "--json"], options);
  expect(code, stderr).toBe(0);
  const { cpuSeconds, ...result } = JSON.parse(stdout);
  expect(cpuSeconds).toBeGreaterThan(0);
  return result;
}
