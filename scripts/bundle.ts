/**
 * Bundles the command line into `dist/bin`, or the folder that the first argument names. Node spends longer on finding,
 * linking and compiling several hundred small modules than on running a scenario.
 */

import { spawnSync } from "node:child_process";
import { chmodSync, copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { type BuildOptions, build } from "esbuild";
import { BUNDLE_OPTIONS } from "./bundle-options.ts";
import { BUNDLED_FINGERPRINTS } from "./fingerprints.ts";
import { bundledLicences } from "./licences.ts";

const outdir = process.argv[2] ?? "dist/bin";
const launcher = resolve(outdir, "judgecall.js");
// V8 tells a stale cache only by the length of its source.
rmSync(join(outdir, "bundle.cache"), { force: true });

const options = { ...BUNDLE_OPTIONS, outdir, define: BUNDLED_FINGERPRINTS, metafile: true } satisfies BuildOptions;
const builds = await Promise.all([
  // A script that `node:vm` runs has no `import()`.
  build({ ...options, entryPoints: { bundle: "src/cli/main.ts" }, supported: { "dynamic-import": false } }),
  build({ ...options, entryPoints: { thread: "src/cli/thread.ts" } }),
]);

const bundle = join(outdir, "bundle.js");
writeFileSync(bundle, readFileSync(bundle, "utf8").replace(/^#!.*/, ""));
copyFileSync("scripts/launcher.cjs", launcher);
chmodSync(launcher, 0o755);
writeFileSync(join(outdir, "package.json"), '{ "type": "commonjs" }\n');
writeFileSync(
  join(outdir, "THIRD-PARTY-LICENSES.txt"),
  bundledLicences(builds.flatMap(({ metafile }) => Object.keys(metafile.inputs))),
);
writeCodeCache();

/** Plays the examples on the starter set, and asks those that are questions, so that the cache holds the functions that both call. */
function writeCodeCache(): void {
  const examples = readdirSync("examples")
    .filter((name) => name.endsWith(".yaml"))
    .map((name) => join("examples", name));
  const code = `require(${JSON.stringify(launcher)}).writeCache()`;
  const env = { ...process.env, JUDGECALL_HOME: join(outdir, "no-data") };
  spawnSync(process.execPath, ["-e", code, "run", ...examples], { env, stdio: "ignore" });
  spawnSync(process.execPath, ["-e", code, "ask", "-"], { env, input: readFileSync("examples/questions.txt") });
}
