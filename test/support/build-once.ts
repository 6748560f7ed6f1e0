/** Builds the command line and the web app before any test. From source, each start of either takes seconds. */
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";

export default function buildOnce(): () => void {
  // From here the program finds the packages that are not bundled.
  const cache = join(process.cwd(), "node_modules", ".cache");
  mkdirSync(cache, { recursive: true });
  const folder = mkdtempSync(join(cache, "judgecall-test-"));
  execFileSync(process.execPath, ["--import", "tsx", "scripts/bundle.ts", join(folder, "bin")]);
  execFileSync(process.execPath, ["--import", "tsx", "scripts/build-web.ts", join(folder, "web")]);
  process.env.JUDGECALL_TEST_BUILD = folder;
  return () => rmSync(folder, { recursive: true, force: true });
}
