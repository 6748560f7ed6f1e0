import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, sep } from "node:path";
import { UserError } from "../text/user-error.ts";

/** By path from the app's root, with forward slashes. */
export type AppFiles = ReadonlyMap<string, Uint8Array<ArrayBuffer>>;

/** The built app lies beside the built program. Run from source, the program builds it afresh. */
export function appFiles(): AppFiles {
  const program = dirname(realpathSync(process.argv[1] ?? "."));
  const built = join(program, "..", "web");
  if (existsSync(join(built, "index.html"))) return readAll(built);
  const root = join(program, "..", "..");
  const script = join(root, "scripts", "build-web.ts");
  if (!existsSync(script)) throw new UserError(`The web app is missing from ${built}. Install judgecall again.`);
  const folder = mkdtempSync(join(tmpdir(), "judgecall-web-"));
  try {
    execFileSync(process.execPath, ["--import", "tsx", script, folder], { cwd: root });
    return readAll(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function readAll(folder: string): AppFiles {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return new Map(
    paths
      .sort()
      .filter((path) => statSync(join(folder, path)).isFile())
      .map((path) => [path.replaceAll(sep, "/"), readFileSync(join(folder, path))]),
  );
}
