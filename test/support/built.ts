import { execFileSync, type SpawnSyncReturns, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll } from "vitest";
import { ROOT } from "./shared-data.ts";

export interface BuiltCli {
  /** The program's file. */
  readonly path: string;
  run(args: readonly string[], options?: { env?: Record<string, string>; input?: string }): SpawnSyncReturns<string>;
}

/** Bundles the command line for one file of tests. It and its threads start much faster than from source. */
export function builtCli(): BuiltCli {
  // From here it finds the packages that are not bundled.
  const cache = join(ROOT, "node_modules", ".cache");
  mkdirSync(cache, { recursive: true });
  const folder = mkdtempSync(join(cache, "judgecall-test-"));
  const path = join(folder, "judgecall.js");
  beforeAll(() => void execFileSync(process.execPath, ["--import", "tsx", "scripts/bundle.ts", folder], { cwd: ROOT }));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return {
    path,
    run: (args, { env, input } = {}) =>
      spawnSync(process.execPath, [path, ...args], {
        cwd: ROOT,
        env: { ...process.env, ...env },
        input,
        encoding: "utf8",
      }),
  };
}
