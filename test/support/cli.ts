import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { ROOT } from "./shared-data.ts";

export interface CliOptions {
  readonly env?: Readonly<Record<string, string>>;
  readonly input?: string | Uint8Array;
}

export interface CliResult {
  readonly code: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

/** The program as `build-once.ts` has built it for these tests. */
export const CLI: string = join(process.env.JUDGECALL_TEST_BUILD ?? "dist", "bin", "judgecall.js");

/** Starts `judgecall` in the project's root, with standard input left open. */
export function startCli(args: readonly string[], env: CliOptions["env"] = {}): ChildProcessWithoutNullStreams {
  return spawn(process.execPath, [CLI, ...args], {
    cwd: ROOT,
    env: { ...process.env, ...env },
  });
}

export async function finished(child: ChildProcessWithoutNullStreams): Promise<CliResult> {
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (text: string) => {
      output[name] += text;
    });
  }
  await once(child, "close");
  return { code: child.exitCode, ...output };
}

export function runCli(args: readonly string[], { env, input }: CliOptions = {}): Promise<CliResult> {
  const child = startCli(args, env);
  child.stdin.end(input);
  return finished(child);
}
